import type { ComponentChild } from "preact";
import { useRoom } from "../room";
import { Who } from "../ui/Avatar";
import { ranking } from "../ui/ranking";

interface Props {
  scores: Record<string, number>;
  unit(score: number): ComponentChild;
}

/** The top of the list and my own place, which is all that fits. */
export function Places({ scores, unit }: Props) {
  const room = useRoom();
  const places = ranking(scores).filter(({ id }, i) => i < 3 || id === room.me);
  return (
    <ol class="paper places">
      {places.map(({ id, place, score }) => (
        <li key={id} class={id === room.me ? "mine" : ""}>
          <b>{place}</b>
          <Who player={room.player(id)} />
          <span>{unit(score)}</span>
        </li>
      ))}
    </ol>
  );
}
