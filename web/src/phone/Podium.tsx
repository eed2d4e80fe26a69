import type { ComponentChildren } from "preact";
import trophy from "../../art/trophy.svg";
import type { Box } from "../games/contract";
import type { AnyGame } from "../net/protocol";
import { Who } from "../ui/Avatar";
import { Button } from "../ui/Button";
import { ranking } from "../ui/ranking";
import { useRoom } from "../ui/room";
import { count, t } from "../ui/text";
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
  // The top of the list and my own place are all that fits.
  const places = ranking(game.scores).filter(({ id }, i) => i < 3 || id === room.me);
  return (
    <Screen say={iWon ? t("podium.you_win") : others} actions={actions}>
      <div class="stack centred">
        {iWon && <img class="trophy" src={trophy} alt="" />}
        <ol class="paper places">
          {places.map(({ id, place, score }) => (
            <li key={id} class={id === room.me ? "mine" : ""}>
              <b>{place}</b>
              <Who player={room.player(id)} />
              <span>{box.score(score)}</span>
            </li>
          ))}
        </ol>
      </div>
    </Screen>
  );
}
