/** A player's phone while the action is in the room. */

import { Screen } from "../../../kit/phone/Screen";
import { Skip } from "../../../kit/phone/Skip";
import { Button } from "../../../kit/ui/Button";
import { t } from "../../../kit/ui/text";
import { box } from "../box";
import { Answers, Card } from "../Card";
import { Figure } from "../Figure";
import { type In, useRoom } from "../view";
import { outcomeText, taskText } from "../words";

/** For whoever has no Punch: the audience, and a latecomer until the next card. */
export function Sideline() {
  return (
    <Screen say={t(useRoom().seat ? "dawak.next_card" : "audience.enjoy")} actions={<Skip />}>
      <img class="hero" src={box.cover} alt="" />
    </Screen>
  );
}

export function Task({ game }: { game: In<"task"> }) {
  const room = useRoom();
  return (
    <Screen say={t("dawak.no_punch")} actions={<Skip />}>
      <Card row={game.row} topic={game.card.topic}>
        <p class="card-text">{taskText(game.card, room.name(game.moderator))}</p>
        {game.card.loser && <p>{game.card.loser}</p>}
      </Card>
    </Screen>
  );
}

export function Review({ game }: { game: In<"review"> }) {
  const name = useRoom().name(game.moderator);
  return (
    <Screen say={t("dawak.review", { name })} actions={<Skip />}>
      <Card row={game.row} topic={game.card.topic} texts={[game.card.text, ...game.answers]}>
        {game.card.text && <p>{game.card.text}</p>}
        <Answers answers={game.answers} examples={game.card.examples} />
      </Card>
    </Screen>
  );
}

export function Result({ game }: { game: In<"result"> }) {
  const room = useRoom();
  const { outcome } = game;
  const isMine = outcome.winner === room.me && outcome.loser !== room.me;
  const next = (
    <Button look="quiet" onClick={() => room.act({ kind: "next" })}>
      {t("dawak.next")}
    </Button>
  );
  return (
    <Screen
      say={isMine ? t("dawak.you_take") : outcomeText(outcome, room)}
      actions={room.may("next") ? next : <Skip />}
    >
      <div class={isMine ? "my-card" : ""}>
        <Card
          row={game.row}
          topic={outcome.card.topic}
          texts={[outcome.card.text, ...outcome.answers]}
        >
          {outcome.card.text && <p>{outcome.card.text}</p>}
          <Answers answers={outcome.answers} examples={outcome.card.examples} />
          {outcome.wins && <Figure id={outcome.wins} />}
        </Card>
      </div>
    </Screen>
  );
}
