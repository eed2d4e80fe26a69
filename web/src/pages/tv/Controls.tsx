import { useEffect, useState } from "preact/hooks";
import { setMuted, switchSoundOn } from "../../kit/sound";
import { addresses } from "../../kit/ui/address";
import { IconButton } from "../../kit/ui/Button";
import { t } from "../../kit/ui/text";
import { boot } from "../../net/boot";
import { muted } from "../../net/storage";

declare const PresentationRequest: new (url: string) => { start(): Promise<unknown> };

/** Sound, full screen and casting. The game itself is run from the phones. */
export function Controls({ takeOver }: { takeOver?(): void }) {
  const [isMuted, setIsMuted] = useState(muted.get() ?? false);
  const [isUnlocked, setIsUnlocked] = useState(false);
  const [address] = addresses();

  useEffect(() => {
    // Browsers allow sound only after a click or a key, and iOS may interrupt it at any time.
    let audio: AudioContext | undefined;
    const unlock = () => {
      audio ??= switchSoundOn();
      audio.resume().then(() => setIsUnlocked(true));
    };
    if (navigator.userActivation?.hasBeenActive !== false) unlock();
    for (const event of ["click", "keydown"]) addEventListener(event, unlock);
  }, []);

  useEffect(() => {
    setMuted(isMuted);
    muted.set(isMuted);
  }, [isMuted, isUnlocked]);

  const isOn = isUnlocked && !isMuted;
  return (
    <nav class="controls">
      {takeOver && <IconButton icon="key" label={t("tv.host_here")} onClick={takeOver} />}
      <IconButton
        icon={isOn ? "sound" : "mute"}
        label={t(isOn ? "tv.mute" : "tv.unmute")}
        onClick={() => setIsMuted(isOn)}
      />
      {document.fullscreenEnabled && (
        <IconButton icon="fullscreen" label={t("tv.fullscreen")} onClick={toggleFullscreen} />
      )}
      {"PresentationRequest" in window && address && (
        <IconButton
          icon="cast"
          label={t("tv.cast")}
          onClick={() => cast(`${address}/tv/${boot.code}`)}
        />
      )}
    </nav>
  );
}

function toggleFullscreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

async function cast(url: string) {
  try {
    await new PresentationRequest(url).start();
  } catch {
    // Closing the browser's own chooser is reported as an error.
  }
}
