import picture from "../../../art/avatars/owl.svg";
import type { Cover } from "../../kit/contract";
import { t } from "../../kit/ui/text";
import type { EchoSettings } from "./messages";

export const cover: Cover<EchoSettings> = {
  cover: picture,
  title: () => t("echo"),
  trial: { rounds: 1 },
};
