import { GAMES } from "../../games/phone";
import { Toggle } from "../../kit/phone/controls";
import { useRoom } from "../../kit/room";
import { type Key, t } from "../../kit/ui/text";
import type { Player } from "../../net/protocol";

const NEEDS = Object.values(GAMES).flatMap((game) => Object.entries(game.needs ?? {}));

/** What the games should know of a player. With `own`, only what players set for themselves. */
export function Needs({ player, own }: { player: Player; own?: boolean }) {
  const { act } = useRoom();
  return (
    <>
      {NEEDS.filter(([, setter]) => !own || setter === "player").map(([need]) => (
        <Toggle
          key={need}
          label={t(`need.${need}` as Key)}
          on={player.needs.includes(need)}
          onChange={(on) => act({ kind: "need", player: player.id, need, on })}
        />
      ))}
    </>
  );
}
