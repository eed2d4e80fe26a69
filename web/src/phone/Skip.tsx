import { Button } from "../ui/Button";
import { useBriefly } from "../ui/clock";
import { useRoom } from "../ui/room";
import { t } from "../ui/text";

const PATIENCE = 15_000;

/** Offered after a while to the captain, and to everyone when the captain holds things up. */
export function Skip({ atOnce, onSkip }: { atOnce?: boolean; onSkip?(): void }) {
  const room = useRoom();
  const { game, phase_id, paused } = room.view;
  const isEarly = useBriefly(PATIENCE, `${phase_id} ${game?.phase}`) && !atOnce;
  const slow = game?.waiting_for ?? [];
  const maySkip = room.isCaptain || (room.seat && game?.anyone_may_skip);
  if (isEarly || paused || !maySkip || !slow.length || slow.includes(room.me)) return null;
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
