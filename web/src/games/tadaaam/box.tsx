import bad from "../../../art/half-bad.svg";
import good from "../../../art/half-good.svg";
import type { Box } from "../../kit/contract";
import { Icon } from "../../kit/ui/Icon";
import { count, t } from "../../kit/ui/text";
import { cover } from "./cover";
import type { TadaaamSettings } from "./messages";
import { opening } from "./opening";
import "./tadaaam.css";

export const box: Box<TadaaamSettings> = {
  ...cover,
  tagline: () => t("tadaaam.tagline"),
  score: (n) => count("points", n),
  opening,
  lessons: () => [
    { picture: <Example isGood />, text: t("tadaaam.lesson.half") },
    { picture: <Example isGood={false} />, text: t("tadaaam.lesson.not") },
    { picture: <img src={cover.cover} alt="" />, text: t("tadaaam.lesson.guess") },
  ],
};

/** A good half, or a bad one. */
export function Example({ isGood, mirrored }: { isGood: boolean; mirrored?: boolean }) {
  return (
    <span class={`example ${isGood ? "good" : "bad"} ${mirrored ? "mirrored" : ""}`}>
      <img src={isGood ? good : bad} alt={t(isGood ? "tadaaam.good_half" : "tadaaam.bad_half")} />
      <Icon name={isGood ? "check" : "close"} />
    </span>
  );
}
