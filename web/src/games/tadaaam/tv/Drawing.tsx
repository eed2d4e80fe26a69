import pencil from "../../../../art/pencil.svg";
import { useCue } from "../../../kit/sound";
import { Headline } from "../../../kit/tv/Stage";
import { Avatar } from "../../../kit/ui/Avatar";
import { Countdown } from "../../../kit/ui/Countdown";
import { useHasPassed } from "../../../kit/ui/clock";
import { Splash } from "../../../kit/ui/Splash";
import { t } from "../../../kit/ui/text";
import { Example } from "../box";
import { PICTURES } from "../handicaps";
import { type In, type Side, useRoom } from "../view";

export function Drawing({ game }: { game: In<Side> }) {
  const room = useRoom();
  const isHurry = useHasPassed(game.countdown_at);
  const isStopped = useHasPassed(game.stop_at);
  useCue("whoosh");
  useCue("pop", game.waiting_for.length);
  const size = game.drawers.length > 9 ? "crowd" : game.drawers.length > 4 ? "group" : "few";
  return (
    <div class="scene">
      <Headline>{t(isHurry ? "tadaaam.hurry" : `tadaaam.tv.${game.phase}`)}</Headline>
      <div class="studio">
        <div class="stack centred">
          {game.handicap ? (
            <img class="rule" src={PICTURES[game.handicap]} alt="" />
          ) : (
            <Example isGood mirrored={game.phase === "left"} />
          )}
          <p>{t(game.handicap ? `handicap.${game.handicap}.how` : "tadaaam.to_the_seam")}</p>
          <Countdown until={game.stop_at} />
        </div>
        <ul class={`easels ${size}`}>
          {game.drawers.map((id) => (
            <li key={id} class={game.phase}>
              <span class="wood" />
              <span class={game.waiting_for.includes(id) ? "blank" : "wood shut"}>
                {game.waiting_for.includes(id) && <img src={pencil} alt="" />}
              </span>
              <Avatar player={room.player(id)} />
            </li>
          ))}
        </ul>
      </div>
      <p class="waited-for">
        {t("tadaaam.still_drawing", { names: room.names(game.waiting_for) })}
      </p>
      {isStopped && <Splash text={t("tadaaam.stop")} tone="stop" />}
    </div>
  );
}
