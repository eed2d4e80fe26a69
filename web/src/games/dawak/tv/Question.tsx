import { useCue } from "../../../kit/sound";
import { Who } from "../../../kit/ui/Avatar";
import { Countdown } from "../../../kit/ui/Countdown";
import { useOnClock } from "../../../kit/ui/clock";
import { t } from "../../../kit/ui/text";
import { box } from "../box";
import { Card } from "../Card";
import type { Place } from "../messages";
import { type In, useRoom } from "../view";
import { ShowSet } from "./Set";

const MS_A_LETTER = 60; // About the pace of reading aloud.
const IN_LINE_SHOWN = 3;

export function Question({ game }: { game: In<"question" | "answering"> }) {
  const room = useRoom();
  const [answerer] = game.queue;
  useCue(game.phase === "answering" && "thump", answerer);
  useCue(game.out.length > 0 && "wrong", game.out.length);
  const open = t(game.out.length ? "dawak.tv.anyone_else" : "dawak.tv.punch");
  const headline = answerer ? t("dawak.answers", { name: room.name(answerer) }) : open;
  const side =
    game.phase === "answering" ? (
      <Line game={game} />
    ) : (
      <img class="punch-picture" src={box.cover} alt="" />
    );
  return (
    <ShowSet game={game} headline={headline} side={side}>
      <Card row={game.row} topic={game.card.topic} texts={[game.card.text]}>
        {game.card.text === null ? (
          <p class="card-text">{t("dawak.listen", { name: room.name(game.moderator) })}</p>
        ) : (
          <Unrolling game={game} text={game.card.text} />
        )}
      </Card>
    </ShowSet>
  );
}

/** The question appears word by word, and stands still while someone answers. */
function Unrolling({ game, text }: { game: In<"question" | "answering">; text: string }) {
  const shown = useOnClock(
    (now) => {
      const readFor = game.read_for + (game.phase === "question" ? now - game.reading_since : 0);
      const wordEnd = text.indexOf(" ", readFor / MS_A_LETTER);
      return wordEnd < 0 ? text.length : wordEnd;
    },
    game.phase === "question" ? game.reading_since + text.length * MS_A_LETTER : null,
  );
  return (
    <p class="card-text">
      {text.slice(0, shown)}
      <span class="unread">{text.slice(shown)}</span>
    </p>
  );
}

function Line({ game }: { game: In<"answering"> }) {
  const room = useRoom();
  const [answerer, ...waiting] = game.queue;
  return (
    <>
      <div class="answerer upright" key={answerer}>
        <Who player={room.player(answerer)} />
        <Countdown until={game.ends_at} urgent={3} />
      </div>
      {game.finish[0]?.player === answerer && <PhotoFinish finish={game.finish} />}
      <ol class="in-line">
        {waiting.slice(0, IN_LINE_SHOWN).map((id, place) => (
          <li key={id}>
            <b>{place + 2}</b>
            <Who player={room.player(id)} />
          </li>
        ))}
        {waiting.length > IN_LINE_SHOWN && (
          <li class="aside">+ {t("more", { n: waiting.length - IN_LINE_SHOWN })}</li>
        )}
      </ol>
    </>
  );
}

export function PhotoFinish({ finish }: { finish: Place[] }) {
  const second = finish[1];
  if (!second) return null;
  return (
    <p class="photo-finish paper">
      {t("dawak.photo_finish")} <b>{t("dawak.margin", { n: second.behind })}</b>
    </p>
  );
}
