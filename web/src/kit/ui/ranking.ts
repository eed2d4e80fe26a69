import type { Room } from "../room";
import { count, t } from "./text";

/** The best first. Equal scores share a place. */
export function ranking(scores: Record<string, number>) {
  const all = Object.values(scores);
  return Object.entries(scores)
    .map(([id, score]) => ({ id, score, place: 1 + all.filter((other) => other > score).length }))
    .sort((a, b) => a.place - b.place);
}

/** Those in first place, unless nobody has scored. */
export function leadersOf(scores: Record<string, number>): string[] {
  return ranking(scores).flatMap(({ id, place, score }) => (place === 1 && score ? [id] : []));
}

export function whoWon({ view, names }: Room): string {
  const { scores = {}, winners = [] } = view.game ?? {};
  if (!leadersOf(scores).length) return t("podium.draw");
  return count("podium.wins", winners.length, { names: names(winners) });
}
