import type { DawakSettings } from "../../../net/messages";
import { Podium } from "../../../phone/Podium";
import { useRoom } from "../../../ui/room";
import { Splash } from "../../../ui/Splash";
import { t } from "../../../ui/text";
import type { PhoneGame } from "../../contract";
import { box } from "../box";
import { Undo } from "../Controls";
import { FigurePreload } from "../Figure";
import type { Dawak } from "../view";
import { Moderator } from "./Moderator";
import { Result, Review, Task } from "./Onlooker";
import { PunchScreen } from "./Punch";
import "./phone.css";
import { CardsToWin, Settings } from "./Settings";
import { Snatch } from "./Snatch";

export const dawak: PhoneGame<Dawak, DawakSettings> = {
  ...box,
  Settings,
  QuickSettings: CardsToWin,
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
        <Undo game={game} />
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
      return <PunchScreen game={game} />;
  }
}
