import confetti from "canvas-confetti";
import { useEffect, useRef } from "preact/hooks";
import trophy from "../../../art/trophy.svg";
import type { AnyGame } from "../../net/protocol";
import type { Box } from "../contract";
import { useRoom } from "../room";
import { useCue } from "../sound";
import { Avatar } from "../ui/Avatar";
import { ranking, whoWon } from "../ui/ranking";
import "./podium.css";
import { Headline } from "./Stage";

/** The end of any game: the three best scores above nothing, each with everyone who has it. */
export function Podium({ box }: { box: Box }) {
  const room = useRoom();
  const { scores } = room.view.game as AnyGame;
  const ranked = ranking(scores).filter(({ score }) => score > 0);
  const places = [...new Set(ranked.map(({ place }) => place))].slice(0, 3);
  useCue("fanfare");
  return (
    <section class="podium">
      <Confetti />
      <Headline>{whoWon(room)}</Headline>
      <ol class="steps">
        {places.map((place, step) => {
          const here = ranked.filter((entry) => entry.place === place);
          return (
            <li key={place} class={`step-${step + 1}`}>
              <div class={`standing ${here.length > 4 ? "crowd" : here.length > 1 ? "group" : ""}`}>
                {here.map(({ id }) => (
                  <Avatar key={id} player={room.player(id)} />
                ))}
              </div>
              <div class="step paper stack centred">
                {step === 0 ? <img src={trophy} alt="1" /> : <h2>{place}</h2>}
                <b>
                  {room.names(
                    here.map(({ id }) => id),
                    2,
                  )}
                </b>
                <span>{box.score(here[0]?.score ?? 0)}</span>
              </div>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

function Confetti() {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    // A canvas of our own and no worker, which the content security policy would refuse.
    const options = { resize: true, disableForReducedMotion: true };
    const fire = confetti.create(canvas.current as HTMLCanvasElement, options);
    const burst = {
      particleCount: 90,
      spread: 70,
      startVelocity: innerHeight / 14,
      scalar: innerHeight / 600,
    };
    fire({ ...burst, angle: 60, origin: { x: 0, y: 0.9 } });
    fire({ ...burst, angle: 120, origin: { x: 1, y: 0.9 } });
    return () => fire.reset();
  }, []);
  return <canvas class="confetti" ref={canvas} />;
}
