import type { ComponentChildren } from "preact";
import type { Player } from "../net/protocol";
import { Avatar } from "../ui/Avatar";
import { Button } from "../ui/Button";
import { useBriefly } from "../ui/clock";
import { useRoom } from "../ui/room";
import { t } from "../ui/text";

interface Props {
  /** One line that says what to do now. */
  say: ComponentChildren;
  /** What goes under the thumb. */
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

export function Screen({ say, actions, children }: Props) {
  return (
    <main class="screen">
      <h1 class="say" aria-live="polite">
        {say}
      </h1>
      <div class="subject">{children}</div>
      <div class="actions stack">{actions}</div>
    </main>
  );
}

/** A screen with nothing to do but look up. */
export function Waiting({ say, player, actions, children }: Props & { player?: Player }) {
  return (
    <Screen
      say={say}
      actions={
        <>
          {actions}
          <Skip />
        </>
      }
    >
      <div class="waiting stack centred">
        <Avatar player={player} />
        {children}
      </div>
    </Screen>
  );
}

const PATIENCE = 15_000;

/** Offered after a while to the captain, and to everyone when the captain holds things up. */
export function Skip({ atOnce, onSkip }: { atOnce?: boolean; onSkip?(): void }) {
  const room = useRoom();
  const { game, captain, phase_id, paused } = room.view;
  const isEarly = useBriefly(PATIENCE, `${phase_id} ${game?.phase}`) && !atOnce;
  const slow = game?.waiting_for ?? [];
  const captainHoldsUp = `${slow}` === captain || !room.player(captain)?.connected;
  const maySkip = room.isCaptain || (room.seat && captainHoldsUp);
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
