import { useState } from "preact/hooks";
import { Toggle } from "../../../phone/controls";
import { PlayerPicker } from "../../../phone/PlayerPicker";
import { Button } from "../../../ui/Button";
import { useRoom } from "../../../ui/room";
import { Sheet } from "../../../ui/Sheet";
import { t } from "../../../ui/text";
import type { OnShow } from "../Board";
import type { In } from "../view";

export function useMayRule(game: OnShow): boolean {
  const room = useRoom();
  return game.artists.includes(room.me) || (room.isCaptain && game.captain_rules);
}

/** The artists have the last word on who found it. */
export function Rulings({ game }: { game: In<"guessing" | "answer"> }) {
  const room = useRoom();
  const [isOpen, setIsOpen] = useState(false);
  const typed = game.guesses.filter(({ text }) => text !== null);
  const isShouted = game.settings.guessing === "shouted";
  if (isShouted && game.phase === "guessing") return <WhoShouted game={game} />;
  if (!isShouted && !typed.length) return null;
  return (
    <>
      <Button look="quiet" onClick={() => setIsOpen(true)}>
        {t(game.phase === "answer" ? "tadaaam.overrule" : "tadaaam.accept")}
      </Button>
      {isOpen && (
        <Sheet
          title={t(isShouted ? "tadaaam.who_got_it" : "tadaaam.which_count")}
          onClose={() => setIsOpen(false)}
        >
          {isShouted && <WhoShouted game={game} />}
          {typed.map(({ player, text, right }) => (
            <Toggle
              key={player}
              label={t("tadaaam.guess_by", { name: room.name(player), text: text ?? "" })}
              on={right}
              onChange={(on) => room.act({ kind: on ? "accept" : "strike", player })}
            />
          ))}
        </Sheet>
      )}
    </>
  );
}

function WhoShouted({ game }: { game: In<"guessing" | "answer"> }) {
  const room = useRoom();
  return (
    <>
      <PlayerPicker
        players={room.view.players.filter(({ id }) => !game.artists.includes(id))}
        picked={game.phase === "answer" ? game.finders : undefined}
        onPick={({ id }) => room.act({ kind: "shouted", player: id })}
      />
      <Button look="quiet" onClick={() => room.act({ kind: "shouted", player: null })}>
        {t("nobody")}
      </Button>
    </>
  );
}
