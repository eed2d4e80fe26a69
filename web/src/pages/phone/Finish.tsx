import { useState } from "preact/hooks";
import { useRoom } from "../../kit/room";
import { Button } from "../../kit/ui/Button";
import { Sheet } from "../../kit/ui/Sheet";
import { t } from "../../kit/ui/text";

/** Ends a game early: on the podium, or as if it had not been played. */
export function Finish({ onDone }: { onDone?(): void }) {
  const room = useRoom();
  const [isAsking, setIsAsking] = useState(false);
  const close = () => setIsAsking(false);
  const end = (kind: "finish" | "end_game") => () => {
    room.act({ kind });
    close();
    onDone?.();
  };
  return (
    <>
      <Button look="quiet" onClick={() => setIsAsking(true)}>
        {t("menu.finish")}
      </Button>
      {isAsking && (
        <Sheet title={t("menu.end_game.sure")} onClose={close}>
          <Button look="right" onClick={end("finish")}>
            {t("menu.finish.podium")}
          </Button>
          <Button look="quiet" onClick={end("end_game")}>
            {t("menu.end_game")}
          </Button>
          <Button onClick={close}>{t("cancel")}</Button>
        </Sheet>
      )}
    </>
  );
}
