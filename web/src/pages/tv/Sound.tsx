import { useEffect, useState } from "preact/hooks";
import { plugIn } from "../../kit/sound";
import { SILENCE, Speakers, type Volumes } from "../../kit/sound/speakers";
import { IconButton } from "../../kit/ui/Button";
import { useBriefly } from "../../kit/ui/clock";
import { Sheet } from "../../kit/ui/Sheet";
import { t } from "../../kit/ui/text";
import { volumes as kept, muted } from "../../net/storage";

const USUAL: Volumes = { music: 0.7, effects: 0.9, voice: 1 };
const HINT_IN_A_GAME = 8000; // After that it would be in the way.
const NAMES = Object.keys(USUAL) as (keyof Volumes)[];

// Without this, an iPhone's silent switch mutes the TV that it is mirrored to.
const { audioSession } = navigator as { audioSession?: { type: string } };
if (audioSession) audioSession.type = "playback";
const audio = new AudioContext({ latencyHint: "balanced" });
const speakers = new Speakers(audio);
plugIn(speakers);
setInterval(() => speakers.playOn(), 100);

/** The buttons that switch the sound and set its volumes. */
export function Sound() {
  const [isMuted, setIsMuted] = useState(muted.get() ?? false);
  const [volumes, setVolumes] = useState({ ...USUAL, ...kept.get() });
  const [isUnlocked, setIsUnlocked] = useState(false);
  const [isOpen, setIsOpen] = useState(false);
  const hint = useBriefly(HINT_IN_A_GAME) ? "sound-hint" : "sound-hint stale";

  useEffect(() => {
    // Most browsers allow sound only after a click or a key, but a cast receiver never gets one.
    const unlock = () => audio.resume().then(() => setIsUnlocked(true));
    unlock();
    // iOS may interrupt it at any time.
    for (const event of ["click", "keydown"]) addEventListener(event, unlock);
  }, []);

  useEffect(() => {
    speakers.setVolumes(isMuted ? SILENCE : volumes);
    muted.set(isMuted);
    kept.set(volumes);
  }, [isMuted, volumes]);

  const set = (name: keyof Volumes, volume: number) => {
    setVolumes({ ...volumes, [name]: volume });
    setIsMuted(false);
  };
  const isOn = isUnlocked && !isMuted;
  return (
    <>
      <IconButton
        icon={isOn ? "sound" : "mute"}
        label={t(isOn ? "tv.mute" : "tv.unmute")}
        onClick={() => setIsMuted(isOn)}
      />
      {!isUnlocked && !isMuted && <p class={hint}>{t("tv.sound_hint")}</p>}
      <IconButton icon="sliders" label={t("tv.volumes")} onClick={() => setIsOpen(true)} />
      {isOpen && (
        <Sheet title={t("tv.volumes")} onClose={() => setIsOpen(false)}>
          {NAMES.map((name) => (
            <label key={name} class="volume">
              {t(`tv.volume.${name}`)}
              <input
                type="range"
                max={1}
                step={0.1}
                value={volumes[name]}
                onInput={(event) => set(name, event.currentTarget.valueAsNumber)}
                onChange={() => name === "effects" && speakers.cue("right")}
              />
            </label>
          ))}
        </Sheet>
      )}
    </>
  );
}
