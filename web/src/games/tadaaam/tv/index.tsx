import sombrero from "../../../../art/sombrero.svg";
import type { TvGame } from "../../../kit/contract";
import { Scores } from "../../../kit/tv/Scores";
import { Stage } from "../../../kit/tv/Stage";
import { count, t } from "../../../kit/ui/text";
import { box } from "../box";
import type { TadaaamSettings } from "../messages";
import { useVoteResult } from "../sombrero";
import type { Tadaaam } from "../view";
import { Choosing } from "./Choosing";
import { Drawing } from "./Drawing";
import { Finale } from "./Finale";
import { Reveal } from "./Reveal";
import { SombreroVote } from "./SombreroVote";
import "./theatre.css";

export const tadaaam: TvGame<Tadaaam, TadaaamSettings> = {
  ...box,
  summary: (settings) => [
    settings.free_words ? t("tadaaam.free_words") : t(`level.${settings.level}`),
    count("turns", settings.turns),
    ...(settings.untimed ? [t("tadaaam.untimed")] : []),
    ...(settings.wheel.length ? [t("tadaaam.wheel")] : []),
  ],
  Stage({ game }) {
    const turn = t("tadaaam.turn", { n: game.turn, of: game.settings.turns });
    const board =
      "board" in game ? ` · ${t("tadaaam.board", { n: game.board, of: game.boards })}` : "";
    const result = useVoteResult(game);
    const banner = (game.vote || result) && <SombreroVote vote={game.vote} result={result} />;
    const scores = (
      <Scores
        lit={game.waiting_for}
        token="coin"
        hat={({ id }) =>
          id === game.sombrero && <img class="hat" src={sombrero} alt={t("sombrero")} />
        }
      />
    );
    return (
      <Stage
        title={box.title()}
        progress={game.phase !== "over" && turn + board}
        banner={banner}
        footer={scores}
      >
        <Phase game={game} />
      </Stage>
    );
  },
};

function Phase({ game }: { game: Tadaaam }) {
  switch (game.phase) {
    case "choosing":
      return <Choosing game={game} key={game.turn} />;
    case "right":
    case "left":
      return <Drawing game={game} key={game.phase} />;
    case "closed":
    case "guessing":
    case "answer":
      return <Reveal game={game} key={game.board} />;
    case "over":
      return <Finale game={game} />;
  }
}
