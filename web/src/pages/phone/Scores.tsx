import { Stepper } from "../../kit/phone/controls";
import { useRoom } from "../../kit/room";
import { Who } from "../../kit/ui/Avatar";
import { Sheet } from "../../kit/ui/Sheet";
import { t } from "../../kit/ui/text";

/** The captain corrects any score, for what no ruling can put right any more. */
export function Scores({ close }: { close(): void }) {
  const room = useRoom();
  return (
    <Sheet title={t("menu.adjust")} onClose={close}>
      {Object.entries(room.view.game?.scores ?? {}).map(([player, score]) => (
        <Stepper
          key={player}
          label={room.name(player)}
          value={score}
          min={0}
          max={Infinity}
          onChange={(to) => room.act({ kind: "adjust", player, by: to - score })}
        >
          <Who player={room.player(player)} />
        </Stepper>
      ))}
    </Sheet>
  );
}
