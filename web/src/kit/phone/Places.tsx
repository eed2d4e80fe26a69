import type { ComponentChild } from "preact";
import { useRoom } from "../room";
import { Who } from "../ui/Avatar";
import { ranking } from "../ui/ranking";
import { t } from "../ui/text";

interface Props {
  scores: Record<string, number>;
  unit(score: number): ComponentChild;
}

const TOP = 3;

/** The top of the list and my own place, which is all that fits. A tie that is cut says so. */
export function Places({ scores, unit }: Props) {
  const room = useRoom();
  const all = ranking(scores);
  const last = all[TOP - 1];
  const below = all.slice(TOP);
  const tied = below.filter(
    ({ score, place }) => (score > 0 || place === 1) && score === last?.score,
  );
  const extra = below.find(({ id }) => id === room.me) ?? tied[0];
  const more = tied.filter((each) => each !== extra).length;
  const lastTied = tied.find((each) => each === extra) ?? last;
  const places = all.filter((each, i) => i < TOP || each === extra);
  return (
    <ol class="paper places">
      {places.map(({ id, place, score }) => (
        <li key={id} class={id === room.me ? "mine" : ""}>
          <b>{place}</b>
          <Who player={room.player(id)} />
          <span>{unit(score)}</span>
          {more > 0 && id === lastTied?.id && <small>{t("podium.tied", { n: more })}</small>}
        </li>
      ))}
    </ol>
  );
}
