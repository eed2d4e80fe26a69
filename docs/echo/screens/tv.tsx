import type { TvGame } from "../../kit/contract";
import { Podium } from "../../kit/tv/Podium";
import { Scores } from "../../kit/tv/Scores";
import { Headline, Stage } from "../../kit/tv/Stage";
import { Countdown } from "../../kit/ui/Countdown";
import { t } from "../../kit/ui/text";
import { box } from "./box";
import type { EchoSettings } from "./messages";
import { type Asking, type Echo, useRoom } from "./view";

export const echo: TvGame<Echo, EchoSettings> = {
  ...box,
  summary: ({ rounds }) => [`${t("echo.rounds")}: ${rounds}`],
  Stage: ({ game }) => (
    <Stage
      title={box.title()}
      progress={
        game.phase === "asking" && t("echo.round", { n: game.round, of: game.settings.rounds })
      }
      footer={<Scores lit={game.waiting_for} token="coin" />}
    >
      {game.phase === "over" ? <Podium box={box} /> : <Ask game={game} />}
    </Stage>
  ),
};

function Ask({ game }: { game: Asking }) {
  const names = useRoom().names(game.waiting_for);
  return (
    <div class="stack centred">
      <Headline>{t("echo.ask", { word: game.word })}</Headline>
      <Countdown until={game.ends_at} />
      <p>{t("waiting_for", { names })}</p>
    </div>
  );
}
