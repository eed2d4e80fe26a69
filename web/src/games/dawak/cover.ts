import picture from "../../../art/dawak.svg";
import type { Cover } from "../../kit/contract";
import { t } from "../../kit/ui/text";
import type { DawakSettings } from "./messages";

export const cover: Cover<DawakSettings> = {
  cover: picture,
  title: () => t("dawak"),
  trial: { cards_to_win: 3 },
};
