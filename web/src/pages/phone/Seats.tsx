import { useState } from "preact/hooks";
import { useRoom } from "../../kit/room";
import { Who } from "../../kit/ui/Avatar";
import { Button, IconButton } from "../../kit/ui/Button";
import { Careful, Sheet } from "../../kit/ui/Sheet";
import { Signal } from "../../kit/ui/Signal";
import { t } from "../../kit/ui/text";
import type { Player } from "../../net/protocol";
import { Needs } from "./Needs";

/** The captain's list of players: their order on the sofa, and what each of them needs. */
export function Seats({ close }: { close(): void }) {
  const room = useRoom();
  const { players, game } = room.view;
  const [chosen, setChosen] = useState<string | null>(null);
  const player = players.find(({ id }) => id === chosen);

  function move(from: number, by: number) {
    const order = players.map(({ id }) => id);
    order.splice(from + by, 0, ...order.splice(from, 1));
    room.act({ kind: "order_seats", players: order });
  }

  if (player) return <Seat player={player} close={() => setChosen(null)} />;
  return (
    <Sheet title={t("seats")} onClose={close}>
      {!game && <p>{t("seats.how")}</p>}
      <ol class="seats">
        {players.map((seat, place) => {
          const name = { name: seat.name };
          return (
            <li key={seat.id}>
              <Who player={seat} />
              {!game && <Signal player={seat} />}
              {!game && (
                <>
                  <IconButton
                    icon="up"
                    label={t("seats.up", name)}
                    disabled={place === 0}
                    onClick={() => move(place, -1)}
                  />
                  <IconButton
                    icon="down"
                    label={t("seats.down", name)}
                    disabled={place === players.length - 1}
                    onClick={() => move(place, 1)}
                  />
                </>
              )}
              <IconButton
                icon="more"
                label={t("seats.more", name)}
                onClick={() => setChosen(seat.id)}
              />
            </li>
          );
        })}
      </ol>
    </Sheet>
  );
}

function Seat({ player, close }: { player: Player; close(): void }) {
  const { act, me } = useRoom();
  return (
    <Sheet title={player.name} onClose={close}>
      <Needs player={player} />
      {player.id !== me && (
        <>
          <Button
            disabled={!player.present}
            onClick={() => act({ kind: "hand_over", player: player.id })}
          >
            {t("seats.hand_over")}
          </Button>
          <Careful
            label={t("seats.kick")}
            question={t("seats.kick.sure", { name: player.name })}
            onConfirm={() => act({ kind: "kick", player: player.id })}
          />
        </>
      )}
    </Sheet>
  );
}
