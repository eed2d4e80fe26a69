import { useRef } from "preact/hooks";
import { useCue } from "../../kit/sound";
import { Avatar } from "../../kit/ui/Avatar";
import { Countdown } from "../../kit/ui/Countdown";
import { useHasPassed } from "../../kit/ui/clock";
import { Fit } from "../../kit/ui/Fit";
import { onLanding, useRawTouch } from "../../kit/ui/touch";
import { Figure } from "./Figure";
import { type In, useRoom } from "./view";

interface Props {
  game: In<"snatch">;
  /** Without it the figures can only be watched. */
  onGrab?(figure: string, at: number): void;
}

/** The nine figures. They appear by the game clock, so at the same moment on every phone. */
export function Ring({ game, onGrab }: Props) {
  const room = useRoom();
  const ring = useRef<HTMLDivElement>(null);
  const isOpen = useHasPassed(game.opens_at);
  useRawTouch(ring);
  useCue(isOpen && "pop", Object.keys(game.holders).length);
  const reaching = room.pending.flatMap(({ action }) =>
    action.kind === "grab" ? [action.figure] : [],
  );
  return (
    <Fit ratio={1}>
      <div class="ring" ref={ring}>
        <div class="hub">
          <Countdown until={isOpen ? game.ends_at : game.opens_at} urgent={isOpen ? 0 : 3} />
        </div>
        {game.ring.map((figure, place) => {
          const angle = (2 * Math.PI * place) / game.ring.length;
          const style = {
            left: `${50 + 37 * Math.sin(angle)}%`,
            top: `${50.5 - 37 * Math.cos(angle)}%`,
          };
          const holder = game.holders[figure] ?? (reaching.includes(figure) ? room.me : null);
          if (!isOpen || holder) {
            return (
              <div key={figure} class="plinth empty" style={style}>
                <Avatar player={room.player(holder)} />
              </div>
            );
          }
          return (
            <button
              key={figure}
              type="button"
              class="plinth"
              style={style}
              disabled={!onGrab}
              {...onLanding((at) => onGrab?.(figure, at))}
            >
              <Figure id={figure} />
            </button>
          );
        })}
      </div>
    </Fit>
  );
}
