import { Headline } from "../../../tv/Stage";
import { Lessons } from "../../../ui/Lessons";
import { useRoom } from "../../../ui/room";
import { Splash } from "../../../ui/Splash";
import { useCue } from "../../../ui/sound";
import { t } from "../../../ui/text";
import { box } from "../box";
import { Die, rowName } from "../Die";
import type { In } from "../view";
import { ShowSet } from "./Set";

export function Rolling({ game }: { game: In<"rolling"> }) {
  const name = useRoom().name(game.moderator);
  useCue("whoosh");
  if (game.card_number === 1) {
    return (
      <div class="scene">
        <Headline>{t("dawak.tv.first", { name })}</Headline>
        <Lessons lessons={box.lessons()} />
        <p class="waited-for">{t("dawak.rolls", { name })}</p>
      </div>
    );
  }
  return (
    <ShowSet game={game} headline={t("dawak.rolls", { name })}>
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
    <ShowSet game={game} headline={t("dawak.reads", { name })}>
      <div class={`big-die rolled row-${game.row}`}>
        <Die row={game.row} />
        <b>{game.row && rowName(game.row)}</b>
      </div>
      {isDawak && <Splash text={t("dawak.shout")} tone="purple" />}
    </ShowSet>
  );
}
