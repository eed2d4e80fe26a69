import { count, t } from "../../kit/ui/text";
import type { In, Room } from "./view";

/** How a board ended, in one line. */
export function verdict(game: In<"answer">, room: Room): string {
  if (game.slipped) return t("tadaaam.slipped", { name: room.name(game.slipped) });
  if (!game.finders.length) return t("tadaaam.nobody");
  return count("tadaaam.found", game.finders.length, { names: room.names(game.finders, 2) });
}
