/** Calling out foolishness: the slip and the sombrero. */

import { useState } from "preact/hooks";
import sombrero from "../../../../art/sombrero.svg";
import type { Action } from "../../../net/protocol";
import { PlayerPicker } from "../../../phone/PlayerPicker";
import { Button } from "../../../ui/Button";
import { useRoom } from "../../../ui/room";
import { Careful, Sheet } from "../../../ui/Sheet";
import { t } from "../../../ui/text";
import type { Tadaaam } from "../view";

export function Menu({ game, close }: { game: Tadaaam; close(): void }) {
  const room = useRoom();
  const [isWarning, setIsWarning] = useState(false);
  const mayWarn = game.settings.sombrero && room.seat && game.phase !== "over";
  const does = (action: Action) => {
    room.act(action);
    close();
  };
  return (
    <>
      {game.artists
        .filter((artist) => artist === room.me || room.isCaptain)
        .map((player) => (
          <Careful
            key={player}
            label={
              player === room.me
                ? t("tadaaam.i_slipped")
                : t("tadaaam.they_slipped", { name: room.name(player) })
            }
            question={t("tadaaam.slip.sure")}
            onConfirm={() => does({ kind: "slip", player })}
          />
        ))}
      {mayWarn && (
        <Button
          disabled={!!game.vote || game.proposers.includes(room.me)}
          onClick={() => setIsWarning(true)}
        >
          <img class="small-hat" src={sombrero} alt="" />
          {t("sombrero.propose")}
        </Button>
      )}
      {isWarning && (
        <Sheet title={t("sombrero.who")} onClose={() => setIsWarning(false)}>
          <PlayerPicker
            players={room.view.players.filter(({ id }) => id !== room.me)}
            onPick={({ id }) => does({ kind: "warn", player: id })}
          />
        </Sheet>
      )}
    </>
  );
}
