import { useCue } from "../../../kit/sound";
import { HideText } from "../../../kit/tv/HideText";
import { Headline } from "../../../kit/tv/Stage";
import { Avatar, type Feeling } from "../../../kit/ui/Avatar";
import { Countdown } from "../../../kit/ui/Countdown";
import { useHasPassed } from "../../../kit/ui/clock";
import { Icon } from "../../../kit/ui/Icon";
import { Snug } from "../../../kit/ui/Snug";
import { count, t } from "../../../kit/ui/text";
import { Artist } from "../Artist";
import { Board, type OnShow } from "../Board";
import { useGuessesSoFar } from "../encore";
import type { GuessView } from "../messages";
import { found, opener, verdict } from "../verdict";
import { type Room, useRoom } from "../view";
import { Fans } from "./Fans";
import { HideBoard, Preview } from "./Hosting";

const MOST_GUESSES = 4;
const A_WORD_ON_IT = 4000;

export function Reveal({ game }: { game: OnShow }) {
  const room = useRoom();
  const guesses = useGuessesSoFar(game.phase === "closed" ? [] : game.guesses);
  const isJustHidden = !useHasPassed((game.hidden_at ?? -Infinity) + A_WORD_ON_IT);
  const isVoid = game.phase === "answer" && game.slipped;
  const latest = [...guesses].sort((a, b) => +a.right - +b.right).slice(-MOST_GUESSES);
  const punchline = guesses.filter(({ shown_at }) => shown_at).pop();
  const isWaitingNews =
    game.phase === "answer"
      ? !game.auto
      : game.phase === "guessing" && game.auto && !game.shouters.length;
  useCue(game.phase === "guessing" && "drumRoll");
  useCue(
    game.phase === "guessing" && guesses.length > 0 && "wrong",
    guesses.map(({ text }) => text).join(),
  );
  useCue(game.phase === "answer" && (game.finders.length ? "right" : "shrug"));
  useCue(!!punchline && "pop", punchline?.player);
  return (
    <div class="theatre">
      <div class="wing upright">
        <p class="aside">{t("tadaaam.drawn_by")}</p>
        {[...new Set(game.artists)].reverse().map((id) => (
          <Artist key={id} id={id} feels={artistsFeel(game)} />
        ))}
        <Fans fans={game.fans} />
      </div>
      <div class="spotlight">
        <Board game={game} />
        {room.may("hide") && <HideBoard game={game} />}
        {punchline && (
          <p class="punchline paper" key={punchline.player}>
            <Avatar player={room.player(punchline.player)} />
            <Snug text={`${punchline.text}?`} />
          </p>
        )}
        {game.phase === "answer" && (
          <p class="word paper">
            <Snug text={[...new Set(Object.values(game.words))].join(" · ")} />
          </p>
        )}
      </div>
      <div class="wing">
        <Headline>{headline(game, room)}</Headline>
        <Preview game={game} />
        {game.phase === "guessing" && game.shouters.length > 0 && !game.is_found && (
          <p class="shouters">
            {t("tadaaam.tv.shouters", { names: room.names(game.shouters, 2) })}
          </p>
        )}
        {isJustHidden && <p class="aside">{t("tadaaam.was_hidden")}</p>}
        {game.phase === "guessing" && <Countdown until={game.ends_at} />}
        {game.phase === "guessing" && game.worth && (
          <p class="waited-for">{t("tadaaam.worth", { points: count("points", game.worth) })}</p>
        )}
        <ul class="guesses">
          {latest.map((guess) => (
            <Guess key={guess.player} guess={isVoid ? { ...guess, right: false } : guess} />
          ))}
        </ul>
        {isWaitingNews && (
          <p class="aside">{t("waiting_for", { names: room.names(game.waiting_for, 2) })}</p>
        )}
      </div>
    </div>
  );
}

function artistsFeel(game: OnShow): Feeling {
  if (game.phase === "answer") return game.finders.length ? "cheer" : "sulk";
  return game.phase === "closed" && "sweat";
}

function headline(game: OnShow, room: Room): string {
  if (game.phase === "closed") return opener(game, room);
  if (game.phase === "answer") return verdict(game, room);
  return t(game.is_found ? found(game) : `tadaaam.tv.${game.is_typed ? "typed" : "shouted"}`);
}

function Guess({ guess }: { guess: GuessView }) {
  const room = useRoom();
  const hide = room.mayName("hide").some(({ id }) => id === guess.player) && (
    <HideText text={guess.text} onHide={() => room.act({ kind: "hide", player: guess.player })} />
  );
  return (
    <li class={guess.right ? "paper right" : "paper"}>
      <Avatar player={room.player(guess.player)} feels={guess.right && "cheer"} />
      <Snug text={guess.text ?? ""} />
      {guess.laughs ? (
        <b class="laughs" key={guess.laughs}>
          {t("tadaaam.laugh")} {guess.laughs}
        </b>
      ) : (
        !hide && <Icon name={guess.right ? "check" : "close"} />
      )}
      {hide}
    </li>
  );
}
