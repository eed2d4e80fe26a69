import { useCue } from "../../../kit/sound";
import { HideText } from "../../../kit/tv/HideText";
import { Avatar, Who } from "../../../kit/ui/Avatar";
import { Icon } from "../../../kit/ui/Icon";
import { Snug } from "../../../kit/ui/Snug";
import { t } from "../../../kit/ui/text";
import { Answers, Card } from "../Card";
import { Figure } from "../Figure";
import type { Outcome } from "../messages";
import { type Dawak, holderOf, type In, useRoom } from "../view";
import { outcomeText } from "../words";
import { HowItSplit } from "./Poll";
import { PhotoFinish } from "./Question";
import { ShowSet } from "./Set";

const MISSES_SHOWN = 2;

interface Props {
  game: Dawak;
  outcome: Outcome;
}

export function Result({ game, outcome }: Props) {
  const room = useRoom();
  useCue(outcome.winner ? "right" : "shrug");
  if (outcome.split) return <HowItSplit game={game} outcome={outcome} split={outcome.split} />;
  const hideable = room.mayName("hide").map(({ id }) => id);
  const isAtLectern = game.waiting_for.includes(holderOf(game)) && room.player(holderOf(game));
  const side = (
    <>
      {outcome.winner && (
        <div class="answerer upright">
          <Who player={room.player(outcome.winner)} feels="cheer" />
        </div>
      )}
      <PhotoFinish finish={outcome.finish} />
      <ul class="wrong-picks">
        {outcome.misses.slice(-MISSES_SHOWN).map(({ player, text }) => (
          <li key={player} class="paper">
            <Avatar player={room.player(player)} feels="sulk" />
            <Snug text={text ?? t("dawak.too_late")} />
            {hideable.includes(player) ? (
              <HideText text={text} onHide={() => room.act({ kind: "hide", player })} />
            ) : (
              <Icon name="close" />
            )}
          </li>
        ))}
      </ul>
      {!isAtLectern && game.waiting_for.length > 0 && (
        <p class="aside">{t("waiting_for", { names: room.names(game.waiting_for) })}</p>
      )}
    </>
  );
  return (
    <ShowSet
      game={game}
      headline={outcomeText(outcome, room)}
      side={side}
      plate={isAtLectern ? t("dawak.tv.taps_next") : undefined}
    >
      <Answered game={game} outcome={outcome} />
    </ShowSet>
  );
}

/** A card that is over, with its answer. */
export function Answered({ game, outcome }: Props) {
  const { card, answers, wins, loses } = outcome;
  return (
    <Card row={game.row} topic={card.topic} texts={[card.text, ...answers]}>
      {card.text && <p class="asked">{card.text}</p>}
      <Answers answers={answers} examples={card.examples} />
      {wins && (
        <div class="solution side-by-side">
          <p>
            <Figure id={wins} /> {t("dawak.figure_wins")}
          </p>
          {loses && (
            <p>
              <Figure id={loses} /> {t("dawak.figure_loses")}
            </p>
          )}
        </div>
      )}
    </Card>
  );
}

export function Review({ game }: { game: In<"review"> }) {
  const room = useRoom();
  const name = room.name(holderOf(game));
  const side = game.wrong.length > 0 && (
    <p>{t("dawak.still_wrong", { names: room.names(game.wrong) })}</p>
  );
  return (
    <ShowSet game={game} headline={t("dawak.review", { name })} side={side}>
      <Card row={game.row} topic={game.card.topic} texts={[game.card.text, ...game.answers]}>
        {game.card.text && <p class="asked">{game.card.text}</p>}
        <Answers answers={game.answers} examples={game.card.examples} />
      </Card>
    </ShowSet>
  );
}
