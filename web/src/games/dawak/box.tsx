import cover from "../../../art/dawak.svg";
import mime from "../../../art/tasks/mime.svg";
import trophy from "../../../art/trophy.svg";
import type { DawakSettings } from "../../net/messages";
import { count, t } from "../../ui/text";
import type { Box } from "../contract";
import { opening } from "./opening";
import "./dawak.css";

export const box: Box<DawakSettings> = {
  cover,
  title: () => t("dawak"),
  tagline: () => t("dawak.tagline"),
  score: (n) => count("cards", n),
  opening,
  lessons: () => [
    { picture: <img src={cover} alt="" />, text: t("dawak.lesson.punch") },
    { picture: <img src={trophy} alt="" />, text: t("dawak.lesson.cards") },
    { picture: <img src={mime} alt="" />, text: t("dawak.lesson.tasks") },
  ],
};
