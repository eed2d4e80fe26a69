import type { PhoneGame } from "../../../kit/contract";
import { Waiting } from "../../../kit/phone/Screen";
import { t } from "../../../kit/ui/text";
import { box } from "../box";
import { NEEDS, type TadaaamSettings } from "../messages";
import { type Tadaaam, useRoom } from "../view";
import { Answer } from "./Answer";
import { Choosing } from "./Choosing";
import { Drawing } from "./Drawing";
import { Finale } from "./Finale";
import { Guessing } from "./Guessing";
import { Menu } from "./Menu";
import { Presets, Settings } from "./Settings";
import { SombreroBallot } from "./SombreroBallot";
import "./phone.css";

export const tadaaam: PhoneGame<Tadaaam, TadaaamSettings> = {
  ...box,
  Settings,
  QuickSettings: Presets,
  Menu,
  needs: NEEDS,
  Play: ({ game }) => (
    <>
      <Phase game={game} />
      <SombreroBallot game={game} />
    </>
  ),
};

function Phase({ game }: { game: Tadaaam }) {
  const { phase_id } = useRoom().view;
  switch (game.phase) {
    case "choosing":
      return game.card ? <Choosing game={game} key={phase_id} /> : <Onlooker />;
    case "right":
    case "left":
      return game.easel ? <Drawing game={game} easel={game.easel} key={phase_id} /> : <Onlooker />;
    case "closed":
    case "guessing":
      return <Guessing game={game} key={phase_id} />;
    case "answer":
      return <Answer game={game} key={phase_id} />;
    case "over":
      return <Finale game={game} />;
  }
}

function Onlooker() {
  return (
    <Waiting say={t("tadaaam.onlooker")}>
      <img class="hero" src={box.cover} alt="" />
    </Waiting>
  );
}
