/** Sentences that the TV and the phones both say. */

import { useOnClock } from "../../kit/ui/clock";
import { count, t } from "../../kit/ui/text";
import type { Face, Outcome } from "./messages";
import type { Dawak, Room } from "./view";

export function isPerformance(topic?: Face["topic"]): topic is "mime" | "hum" | "sing" {
  return topic === "mime" || topic === "hum" || topic === "sing";
}

export function taskText(card: Face, moderator: string): string {
  const { topic } = card;
  return isPerformance(topic)
    ? t(`dawak.performs.${topic}`, { name: moderator })
    : (card.text ?? "");
}

export function goal(cardsToWin: number | null, players: number): string {
  if (cardsToWin) return t("dawak.first_to", { n: cardsToWin });
  return t(players === 1 ? "dawak.against_the_clock" : "dawak.most_cards");
}

export function tieText(game: Dawak, room: Room): string {
  const name = room.name(game.moderator);
  return game.moderator === "tv" ? t("dawak.snatch_off_next") : t("dawak.decides", { name });
}

/** What is left of the time limit, or false if there is none. */
export function useTimeLeft({ time_up_at: until, opening_ends = 0, phase }: Dawak): string | false {
  const minutes = useOnClock(
    (now) => until && Math.max(0, Math.ceil((until - Math.max(now, opening_ends)) / 60_000)),
    until,
  );
  if (minutes === null || phase === "over") return false;
  return minutes ? t("dawak.minutes_left", { n: minutes }) : t("dawak.last_card");
}

export function outcomeText({ winner, loser, moved, split }: Outcome, room: Room): string {
  const rights = Object.keys(moved);
  if (split && rights.length)
    return count("dawak.rights", rights.length, { name: room.name(rights[0]) });
  if (winner && winner === loser) return t("dawak.wins_and_loses", { name: room.name(winner) });
  const won = winner ? t("dawak.takes", { name: room.name(winner) }) : t("dawak.nobody_takes");
  return loser && moved[loser] ? `${won} ${t("dawak.loses", { name: room.name(loser) })}` : won;
}
