import type { SettingsProps } from "../../../kit/contract";
import { Chips, Choice, type Option, Stepper, Toggle, toggled } from "../../../kit/phone/controls";
import { t } from "../../../kit/ui/text";
import { type DawakSettings, SETTINGS } from "../messages";
import { useRoom } from "../view";

const CATEGORIES = SETTINGS.categories.options;
const TIME_CAPS = [10, 15, 20, 30, 45, 60];

export function CardsToWin({ settings, change }: SettingsProps<DawakSettings>) {
  return (
    <Stepper
      label={t("dawak.cards_to_win")}
      value={settings.cards_to_win}
      {...SETTINGS.cards_to_win}
      onChange={(n) => change({ cards_to_win: n })}
    />
  );
}

export function Settings({ settings, change }: SettingsProps<DawakSettings>) {
  const { players, host_page } = useRoom().view;
  const people = players.map(({ id, name }): Option<string | null> => [id, name]);
  const hostPage: Option<string>[] =
    host_page || settings.quizmaster === "host" ? [["host", t("dawak.host_page")]] : [];
  const caps = TIME_CAPS.map((n): Option<number | null> => [n, t("dawak.minutes", { n })]);
  const toggleCategory = (category: (typeof CATEGORIES)[number]) => {
    const categories = toggled(settings.categories, category);
    if (categories.length) change({ categories });
  };
  return (
    <>
      <CardsToWin settings={settings} change={change} />
      <Choice
        label={t("dawak.quizmaster")}
        options={[[null, t("dawak.take_turns")], ...hostPage, ...people]}
        value={settings.quizmaster}
        onChange={(quizmaster) => change({ quizmaster })}
      />
      {!settings.quizmaster && (
        <Choice
          label={t("dawak.first_moderator")}
          options={[[null, t("dawak.by_lot")], ...people]}
          value={settings.first_moderator}
          onChange={(id) => change({ first_moderator: id })}
        />
      )}
      <Choice
        label={t("dawak.time_cap")}
        options={[[null, t("dawak.no_cap")], ...caps]}
        value={settings.time_cap}
        onChange={(minutes) => change({ time_cap: minutes })}
      />
      <Toggle
        label={t("dawak.room_tasks")}
        on={settings.room_tasks}
        onChange={(on) => change({ room_tasks: on })}
      />
      <Toggle
        label={t("dawak.singing")}
        on={settings.singing}
        onChange={(singing) => change({ singing })}
      />
      <Toggle
        label={t("dawak.listen_only")}
        on={settings.listen_only}
        onChange={(on) => change({ listen_only: on })}
      />
      <Chips
        label={t("dawak.categories")}
        options={CATEGORIES.map((category) => [category, t(`topic.${category}`)])}
        chosen={settings.categories}
        onChange={toggleCategory}
      />
    </>
  );
}
