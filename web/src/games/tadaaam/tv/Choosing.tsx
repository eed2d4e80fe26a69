import { Headline } from "../../../tv/Stage";
import { Lessons } from "../../../ui/Lessons";
import { useRoom } from "../../../ui/room";
import { useCue } from "../../../ui/sound";
import { t } from "../../../ui/text";
import { box } from "../box";
import type { In } from "../view";
import { Wheel } from "./Wheel";

export function Choosing({ game }: { game: In<"choosing"> }) {
  const room = useRoom();
  useCue("pop", game.waiting_for.length);
  return (
    <div class="scene">
      <Headline>{t(game.settings.free_words ? "tadaaam.tv.write" : "tadaaam.tv.pick")}</Headline>
      {game.handicap ? (
        <Wheel on={game.settings.wheel} result={game.handicap} />
      ) : (
        <Lessons lessons={box.lessons()} />
      )}
      <p class="waited-for">{t("waiting_for", { names: room.names(game.waiting_for) })}</p>
    </div>
  );
}
