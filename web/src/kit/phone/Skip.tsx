import { useRoom } from "../room";
import { Button } from "../ui/Button";
import { useBriefly, useHasPassed } from "../ui/clock";
import { t } from "../ui/text";
import { Hold } from "./Hold";

const PATIENCE = 15_000;

/** Offered after a while to the captain, and to everyone when the captain holds things up.
    While the game is held, the way on is to end that. */
export function Skip({ atOnce, onSkip }: { atOnce?: boolean; onSkip?(): void }) {
  const room = useRoom();
  const { game, phase_id, paused } = room.view;
  const hasBegun = useHasPassed(game?.opening_ends ?? 0);
  const isEarly =
    (useBriefly(PATIENCE, `${phase_id} ${game?.phase} ${hasBegun}`) || !hasBegun) && !atOnce;
  const slow = game?.waiting_for ?? [];
  const maySkip = game?.skippers.includes(room.me);
  if (game?.auto?.hold && !atOnce) return <Hold />;
  if (game?.auto?.moves_on_at && !atOnce) return null; // The game will not wait for long.
  if (isEarly || paused || !maySkip || slow.includes(room.me)) return null;
  const skip = () => {
    room.act({ kind: "skip" });
    onSkip?.();
  };
  return (
    <Button look="quiet" onClick={skip}>
      {t("menu.skip", { names: room.names(slow, 2) })}
    </Button>
  );
}
