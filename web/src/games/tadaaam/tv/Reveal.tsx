import { useCue } from "../../../kit/sound";
import { Headline } from "../../../kit/tv/Stage";
import { Avatar, Who } from "../../../kit/ui/Avatar";
import { Countdown } from "../../../kit/ui/Countdown";
import { Icon } from "../../../kit/ui/Icon";
import { Snug } from "../../../kit/ui/Snug";
import { t } from "../../../kit/ui/text";
import { Board, type OnShow } from "../Board";
import type { GuessView } from "../messages";
import { verdict } from "../verdict";
import { useRoom } from "../view";
import { Fans } from "./Fans";

const MOST_GUESSES = 4;

export function Reveal({ game }: { game: OnShow }) {
  const room = useRoom();
  const [right, left] = game.artists;
  const guesses = game.phase === "closed" ? [] : game.guesses.filter(({ text }) => text !== null);
  const isVoid = game.phase === "answer" && game.slipped;
  const latest = [...guesses].sort((a, b) => +a.right - +b.right).slice(-MOST_GUESSES);
  useCue(game.phase === "guessing" && "drumRoll");
  useCue(game.phase === "guessing" && guesses.length > 0 && "wrong", guesses.length);
  useCue(game.phase === "answer" && (game.finders.length ? "right" : "shrug"));
  return (
    <div class="theatre">
      <div class="wing upright">
        <p class="aside">{t("tadaaam.drawn_by")}</p>
        <Who player={room.player(left)} />
        <Who player={room.player(right)} />
        <Fans fans={game.fans} />
      </div>
      <div class="spotlight">
        <Board game={game} />
        {game.phase === "answer" && (
          <p class="word paper">
            <Snug text={game.word} />
          </p>
        )}
      </div>
      <div class="wing">
        <Headline>
          {game.phase === "closed" && t("tadaaam.tv.opens", { name: room.name(game.presenter) })}
          {game.phase === "guessing" && t(`tadaaam.tv.${game.settings.guessing}`)}
          {game.phase === "answer" && verdict(game, room)}
        </Headline>
        {game.phase === "guessing" && <Countdown until={game.ends_at} />}
        <ul class="guesses">
          {latest.map((guess) => (
            <Guess key={guess.player} guess={isVoid ? { ...guess, right: false } : guess} />
          ))}
        </ul>
        {game.phase === "answer" && (
          <p class="aside">{t("waiting_for", { names: room.names(game.waiting_for, 2) })}</p>
        )}
      </div>
    </div>
  );
}

function Guess({ guess }: { guess: GuessView }) {
  const room = useRoom();
  return (
    <li class={guess.right ? "paper right" : "paper"}>
      <Avatar player={room.player(guess.player)} />
      <Snug text={guess.text ?? ""} />
      <Icon name={guess.right ? "check" : "close"} />
    </li>
  );
}
