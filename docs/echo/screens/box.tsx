import pencil from "../../../art/pencil.svg";
import trophy from "../../../art/trophy.svg";
import type { Box } from "../../kit/contract";
import { count, t } from "../../kit/ui/text";
import { cover } from "./cover";
import type { EchoSettings } from "./messages";

const lessons = () => [
  { picture: <img src={cover.cover} alt="" />, text: t("echo.lesson.word") },
  { picture: <img src={pencil} alt="" />, text: t("echo.lesson.type") },
  { picture: <img src={trophy} alt="" />, text: t("echo.lesson.agree") },
];

export const box: Box<EchoSettings> = {
  ...cover,
  tagline: () => t("echo.tagline"),
  score: (n) => count("points", n),
  lessons,
  opening: lessons,
};
