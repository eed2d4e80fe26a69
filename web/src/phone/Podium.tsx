import type { ComponentChildren } from "preact";
import rosette from "../../art/rosette.svg";
import trophy from "../../art/trophy.svg";
import type { Box } from "../games/contract";
import type { Award } from "../net/messages";
import type { AnyGame } from "../net/protocol";
import { awardWords } from "../ui/awards";
import { Button } from "../ui/Button";
import { useRoom } from "../ui/room";
import { count, t } from "../ui/text";
import { Places } from "./Places";
import { Screen } from "./Screen";

/** The end of any game. `children` are the game's own buttons. */
export function Podium({ box, children }: { box: Box; children?: ComponentChildren }) {
  const room = useRoom();
  const game = room.view.game as AnyGame;
  const winners = game.winners ?? [];
  const iWon = winners.includes(room.me);
  const actions = (
    <>
      {children}
      {room.isCaptain && (
        <div class="side-by-side">
          <Button onClick={() => room.act({ kind: "end_game" })}>{t("podium.switch")}</Button>
          <Button
            look="right"
            onClick={() => room.act({ kind: "start", game: game.name, settings: game.settings })}
          >
            {t("podium.again")}
          </Button>
        </div>
      )}
    </>
  );
  const others = count("podium.wins", winners.length, { names: room.names(winners) });
  const mine = game.awards?.find(({ players }) => players.includes(room.me));
  return (
    <Screen say={iWon ? t("podium.you_win") : others} actions={actions}>
      <div class="stack centred">
        {mine ? <MyAward award={mine} /> : iWon && <img class="trophy" src={trophy} alt="" />}
        <Places scores={game.scores} unit={box.score} />
      </div>
    </Screen>
  );
}

function MyAward({ award }: { award: Award }) {
  const [title, feat] = awardWords(award);
  return (
    <p class="my-award">
      <img src={rosette} alt="" />
      <span>
        <b>{title}</b> {feat}
      </span>
    </p>
  );
}
