import type { ComponentChildren } from "preact";
import rosette from "../../../art/rosette.svg";
import trophy from "../../../art/trophy.svg";
import type { Award } from "../../net/messages";
import type { AnyGame } from "../../net/protocol";
import type { Box } from "../contract";
import { useRoom } from "../room";
import { Avatar } from "../ui/Avatar";
import { awardWords } from "../ui/awards";
import { Button } from "../ui/Button";
import { leadersOf, whoWon } from "../ui/ranking";
import { t } from "../ui/text";
import { Places } from "./Places";
import { Screen } from "./Screen";

/** The end of any game. `children` are the game's own buttons. */
export function Podium({ box, children }: { box: Box; children?: ComponentChildren }) {
  const room = useRoom();
  const game = room.view.game as AnyGame;
  const winners = game.winners ?? [];
  const isDraw = !leadersOf(game.scores).length;
  const iWon = !isDraw && winners.includes(room.me);
  const actions = (
    <>
      {children}
      {room.isCaptain ? (
        <div class="side-by-side">
          <Button onClick={() => room.act({ kind: "end_game" })}>{t("podium.switch")}</Button>
          <Button
            look="right"
            onClick={() => room.act({ kind: "start", game: game.name, settings: game.settings })}
          >
            {t("podium.again")}
          </Button>
        </div>
      ) : (
        <p class="aside">{t("podium.next", { name: room.name(room.view.captain) })}</p>
      )}
    </>
  );
  const mine = game.awards?.find(({ players }) => players.includes(room.me));
  return (
    <Screen
      say={iWon ? <span class="you-win">{t("podium.you_win")}</span> : whoWon(room)}
      actions={actions}
    >
      <div class="stack centred">
        {iWon && (
          <div class="winner">
            <Avatar player={room.seat} />
            <img class="trophy" src={trophy} alt="" />
          </div>
        )}
        {mine && <MyAward award={mine} />}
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
