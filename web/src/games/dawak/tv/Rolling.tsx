import { useCue } from "../../../kit/sound";
import { Splash } from "../../../kit/ui/Splash";
import { t } from "../../../kit/ui/text";
import { Die, rowName } from "../Die";
import { type In, useRoom } from "../view";
import { Lead } from "./Lead";
import { ShowSet } from "./Set";

export function Rolling({ game }: { game: In<"rolling"> }) {
  const name = useRoom().name(game.moderator);
  useCue("whoosh");
  const headline = t(game.card_number === 1 ? "dawak.tv.first" : "dawak.rolls", { name });
  return (
    <ShowSet game={game} headline={headline} side={<Lead game={game} />}>
      <div class="big-die unrolled">
        <Die row={null} />
      </div>
    </ShowSet>
  );
}

export function Reading({ game }: { game: In<"reading"> }) {
  const name = useRoom().name(game.moderator);
  const isDawak = game.row === "dawak";
  useCue(isDawak ? "shout" : "rattle");
  return (
    <ShowSet game={game} headline={t("dawak.reads", { name })} side={<Lead game={game} />}>
      <div class={`big-die rolled row-${game.row}`}>
        <Die row={game.row} />
        <b>{game.row && rowName(game.row)}</b>
      </div>
      {isDawak && <Splash text={t("dawak.shout")} tone="purple" />}
    </ShowSet>
  );
}
