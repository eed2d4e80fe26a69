/** A question that everyone answers, and how the room split over it. */

import { useCue } from "../../../kit/sound";
import { HideText } from "../../../kit/tv/HideText";
import { Who } from "../../../kit/ui/Avatar";
import { Countdown } from "../../../kit/ui/Countdown";
import { Icon } from "../../../kit/ui/Icon";
import { Snug } from "../../../kit/ui/Snug";
import { t } from "../../../kit/ui/text";
import { Card, Choices } from "../Card";
import type { Outcome, Split } from "../messages";
import { Unrolling } from "../Unrolling";
import { type Dawak, type In, useRoom } from "../view";
import { outcomeText } from "../words";
import "./poll.css";
import { ShowSet } from "./Set";

const NAMED = 3;
const IN_ONE_COLUMN = 4;

export function Poll({ game, answered }: { game: In<"question">; answered: number }) {
  const room = useRoom();
  const { card, waiting_for: slow } = game;
  useCue(answered > 0 && "pop", answered);
  const side = (
    <>
      <Countdown until={game.ends_at} urgent={3} />
      <p class="answered">{t("dawak.answered", { n: answered, of: answered + slow.length })}</p>
      {slow.length > 0 && slow.length <= NAMED && (
        <p class="aside">{t("waiting_for", { names: room.names(slow) })}</p>
      )}
    </>
  );
  return (
    <ShowSet game={game} headline={t("dawak.tv.everyone")} side={side}>
      <Card row={game.row} topic={card.topic} texts={[card.text, ...card.choices]}>
        <Unrolling
          game={game}
          text={card.text ?? t("dawak.listen", { name: room.name(game.moderator) })}
        />
        <Choices choices={card.choices} />
      </Card>
    </ShowSet>
  );
}

export function HowItSplit(props: { game: Dawak; outcome: Outcome; split: Split }) {
  const { game, outcome, split } = props;
  const room = useRoom();
  const most = Math.max(1, ...split.bars.map(({ count }) => count));
  const hideable = room.mayName("hide").map(({ id }) => id);
  const side = (
    <>
      {outcome.winner && (
        <div class="answerer upright">
          <Who player={room.player(outcome.winner)} feels="cheer" />
          <p class="photo-finish paper">{t("dawak.fastest")}</p>
        </div>
      )}
      {split.audience > 0 && (
        <p class="aside">{t("dawak.audience", { n: split.audience_right, of: split.audience })}</p>
      )}
    </>
  );
  return (
    <ShowSet game={game} headline={outcomeText(outcome, room)} side={side}>
      <section class={`split paper ${split.bars.length > IN_ONE_COLUMN ? "many" : ""}`}>
        <Snug class="asked" text={outcome.card.text ?? ""} />
        <ol>
          {split.bars.map(({ text, count, right, player }) => (
            <li key={text} class={right ? "is-right" : ""}>
              <span class="share" style={{ width: `${(100 * count) / most}%` }} />
              <Icon name={right ? "check" : "close"} />
              <Snug text={text ?? t("dawak.other_answers")} />
              {player && hideable.includes(player) && (
                <HideText text={text} onHide={() => room.act({ kind: "hide", player })} />
              )}
              <b>{count}</b>
            </li>
          ))}
        </ol>
      </section>
    </ShowSet>
  );
}
