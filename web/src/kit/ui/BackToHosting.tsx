import { boot } from "../../net/boot";
import { lastHosted } from "../../net/storage";
import { t } from "./text";

const AN_EVENING = 12 * 3600_000;

/** The way back to the last room that this browser hosted with guests in it. */
export function BackToHosting() {
  const hosted = lastHosted.get();
  if (!hosted || hosted.code === boot.code || hosted.at < Date.now() - AN_EVENING) return null;
  return (
    <a class="button right" href={`tv/${hosted.code}`}>
      {t("home.back_to_tv", { code: hosted.code })}
    </a>
  );
}
