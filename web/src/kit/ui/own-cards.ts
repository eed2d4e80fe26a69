import type { AnyGame } from "../../net/protocol";
import { count, t } from "./text";

/** The warning, once the room's own cards will not last. */
export function ownCardsLeft(game: AnyGame | null): string | false {
  const left = game?.own_cards_left;
  return left !== undefined && (left ? count("own.left", left) : t("own.none_left"));
}
