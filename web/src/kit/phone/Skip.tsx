import { useRoom } from "../room";
import { Button } from "../ui/Button";
import { useBriefly } from "../ui/clock";
import { t } from "../ui/text";

const PATIENCE = 15_000;

/** Offered after a while to the captain, and to everyone when the captain holds things up. */
export function Skip({ atOnce, onSkip }: { atOnce?: boolean; onSkip?(): void }) {
  const room = useRoom();
  const { game, phase_id, paused } = room.view;
  const isEarly = useBriefly(PATIENCE, `${phase_id} ${game?.phase}`) && !atOnce;
  const slow = game?.waiting_for ?? [];
  const maySkip = game?.skippers.includes(room.me);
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
