import type { PhoneGame } from "../../../kit/contract";
import { Podium } from "../../../kit/phone/Podium";
import { Splash } from "../../../kit/ui/Splash";
import { t } from "../../../kit/ui/text";
import { box } from "../box";
import { Undo } from "../Controls";
import { FigurePreload } from "../Figure";
import type { DawakSettings } from "../messages";
import { type Dawak, useRoom } from "../view";
import { useTimeLeft } from "../words";
import { Moderator } from "./Moderator";
import { Result, Review, Sideline, Task } from "./Onlooker";
import { PunchScreen } from "./Punch";
import "./phone.css";
import { CardsToWin, Settings } from "./Settings";
import { Snatch } from "./Snatch";

export const dawak: PhoneGame<Dawak, DawakSettings> = {
  ...box,
  Settings,
  QuickSettings: CardsToWin,
  Status({ game }) {
    const left = useTimeLeft(game);
    return left ? <small>{left}</small> : null;
  },
  Menu: Undo,
  Play: ({ game }) => (
    <>
      <Phase game={game} />
      {game.phase === "reading" && game.row === "dawak" && (
        <Splash text={t("dawak.shout")} tone="purple" />
      )}
      <FigurePreload />
    </>
  ),
};

function Phase({ game }: { game: Dawak }) {
  const room = useRoom();
  if (game.phase === "over") {
    return (
      <Podium box={box}>
        <Undo />
      </Podium>
    );
  }
  if (game.phase === "snatch") return <Snatch game={game} />;
  if (game.moderator === room.me) return <Moderator game={game} />;
  switch (game.phase) {
    case "task":
      return <Task game={game} />;
    case "review":
      return <Review game={game} />;
    case "result":
      return <Result game={game} />;
    default:
      return room.me in game.scores ? <PunchScreen game={game} /> : <Sideline />;
  }
}
