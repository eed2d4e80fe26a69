import type { Player } from "../../net/protocol";
import { Who } from "../ui/Avatar";
import { Button } from "../ui/Button";
import "./picker.css";

interface Props {
  players: Player[];
  picked?: (string | null)[];
  onPick(player: Player): void;
}

export function PlayerPicker({ players, picked, onPick }: Props) {
  return (
    <div class={players.length > 6 ? "picker crowded" : "picker"}>
      {players.map((player) => (
        <Button
          key={player.id}
          pressed={picked?.includes(player.id)}
          onClick={() => onPick(player)}
        >
          <Who player={player} />
        </Button>
      ))}
    </div>
  );
}
