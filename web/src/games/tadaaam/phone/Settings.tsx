import type { TadaaamSettings } from "../../../net/messages";
import { Chips, Stepper, Toggle, toggled } from "../../../phone/controls";
import { useRoom } from "../../../ui/room";
import { type Key, t } from "../../../ui/text";
import type { SettingsProps } from "../../contract";
import { HANDICAPS } from "../handicaps";

const LEVELS = ["easy", "normal", "hard"] as const;
const WAYS = ["typed", "shouted"] as const;

export function Presets({ settings, change }: SettingsProps<TadaaamSettings>) {
  const presets = useRoom().view.plan?.presets ?? {};
  const names = Object.keys(presets);
  return (
    <Chips
      unlabelled
      label={t("presets")}
      options={names.map((name) => [name, t(`preset.${name}` as Key)])}
      chosen={names.filter((name) => JSON.stringify(presets[name]) === JSON.stringify(settings))}
      onChange={(name) => change(presets[name] ?? {})}
    />
  );
}

export function Settings({ settings, change }: SettingsProps<TadaaamSettings>) {
  const { wheel } = settings;
  return (
    <>
      <Chips
        label={t("level")}
        options={LEVELS.map((level) => [level, t(`level.${level}`)])}
        chosen={[settings.level]}
        onChange={(level) => change({ level })}
      />
      <Stepper
        label={t("turns")}
        value={settings.turns}
        min={1}
        max={10}
        onChange={(turns) => change({ turns })}
      />
      <Chips
        label={t("tadaaam.guessing")}
        options={WAYS.map((way) => [way, t(`tadaaam.guessing.${way}`)])}
        chosen={[settings.guessing]}
        onChange={(guessing) => change({ guessing })}
      />
      <Toggle
        label={t("tadaaam.untimed")}
        on={settings.untimed}
        onChange={(untimed) => change({ untimed })}
      />
      <Toggle
        label={t("tadaaam.free_words")}
        on={settings.free_words}
        onChange={(on) => change({ free_words: on })}
      />
      <Toggle
        label={t("sombrero")}
        hint={t("sombrero.hint")}
        on={settings.sombrero}
        onChange={(sombrero) => change({ sombrero })}
      />
      <Toggle
        label={t("tadaaam.wheel")}
        hint={t("tadaaam.wheel.hint")}
        on={wheel.length > 0}
        onChange={(on) => change({ wheel: on ? HANDICAPS : [] })}
      />
      {wheel.length > 0 && (
        <Chips
          unlabelled
          label={t("tadaaam.wheel")}
          options={HANDICAPS.map((handicap) => [handicap, t(`handicap.${handicap}`)])}
          chosen={wheel}
          onChange={(handicap) => change({ wheel: toggled(wheel, handicap) })}
        />
      )}
    </>
  );
}
