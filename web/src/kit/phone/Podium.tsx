import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import rosette from "../../../art/rosette.svg";
import trophy from "../../../art/trophy.svg";
import type { Award } from "../../net/messages";
import type { AnyGame } from "../../net/protocol";
import type { Box } from "../contract";
import { useRoom } from "../room";
import { Avatar } from "../ui/Avatar";
import { awardWords } from "../ui/awards";
import { Button } from "../ui/Button";
import { useBriefly } from "../ui/clock";
import { isWinnerOut } from "../ui/ending";
import { leadersOf, ownVerdict, whoWon } from "../ui/ranking";
import { t } from "../ui/text";
import { Ending, type Prelude, SkipEnding } from "./Ending";
import { Places } from "./Places";
import { Screen } from "./Screen";

interface Props {
  box: Box;
  prelude?: Prelude;
  /** The game's own buttons. */
  children?: ComponentChildren;
}

const A_LOOK = 1500; // A captain who taps Skip again and again still gets to see the result.

/** The names of the games that the lobby offers, in its order. */
export const GamesOnOffer = createContext<string[]>([]);

/** The end of any game. */
export function Podium({ box, prelude, children }: Props) {
  const room = useRoom();
  const game = room.view.game as AnyGame;
  if (!isWinnerOut(game)) return <Ending {...prelude} />;
  const winners = game.winners ?? [];
  const isDraw = !leadersOf(game.scores).length;
  const iWon = !isDraw && winners.includes(room.me);
  const actions = game.ending ? (
    <SkipEnding />
  ) : (
    <>
      {children}
      <WhatNext game={game} />
    </>
  );
  const say =
    ownVerdict(room, box) ||
    (iWon ? <span class="you-win">{t("podium.you_win")}</span> : whoWon(room));
  const mine = game.awards?.find(({ players }) => players.includes(room.me));
  return (
    <Screen say={say} actions={actions} isIdle={!!game.ending}>
      <div class="stack centred">
        {iWon && (
          <div class="winner">
            <Avatar player={room.seat} feels="cheer" />
            <img class="trophy" src={trophy} alt="" />
          </div>
        )}
        {mine && <MyAward award={mine} />}
        <Places scores={game.scores} unit={box.score} />
      </div>
    </Screen>
  );
}

function WhatNext({ game }: { game: AnyGame }) {
  const room = useRoom();
  const isTooSoon = useBriefly(A_LOOK);
  const games = useContext(GamesOnOffer);
  if (!room.isCaptain) return <p class="aside">{t("podium.next", { name: room.whoLeads })}</p>;
  const again = () => room.act({ kind: "start", game: game.name, settings: game.settings });
  const switchGames = () => {
    const next = games[(games.indexOf(game.name) + 1) % games.length];
    if (next) room.act({ kind: "plan", game: next });
    room.act({ kind: "end_game" });
  };
  return (
    <div class="side-by-side">
      <Button disabled={isTooSoon} onClick={switchGames}>
        {t("podium.switch")}
      </Button>
      <Button look="right" disabled={isTooSoon} onClick={again}>
        {t("podium.again")}
      </Button>
    </div>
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
