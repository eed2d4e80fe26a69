import { useState } from "preact/hooks";
import { GalleryLink } from "../../../kit/phone/GalleryLink";
import { Podium } from "../../../kit/phone/Podium";
import { Button } from "../../../kit/ui/Button";
import { Sheet } from "../../../kit/ui/Sheet";
import { t } from "../../../kit/ui/text";
import { Joined } from "../Board";
import { box } from "../box";
import { type In, useRoom } from "../view";

export function Finale({ game }: { game: In<"over"> }) {
  const room = useRoom();
  const [isVoting, setIsVoting] = useState(false);
  const vote = (board: string) => {
    room.act({ kind: "favourite", board });
    setIsVoting(false);
  };
  return (
    <Podium box={box}>
      {game.shown.length > 0 && (
        <div class="side-by-side">
          <GalleryLink />
          <Button pressed={!game.favourite || undefined} onClick={() => setIsVoting(true)}>
            {t(game.favourite ? "masterpiece.change" : "masterpiece.pick")}
          </Button>
        </div>
      )}
      {isVoting && (
        <Sheet title={t("masterpiece.vote")} onClose={() => setIsVoting(false)}>
          <div class="candidates">
            {game.shown.map(({ id, word, halves }) => (
              <Button key={id} pressed={id === game.favourite} onClick={() => vote(id)}>
                <Joined halves={halves} label="" />
                <bdi>{word}</bdi>
              </Button>
            ))}
          </div>
        </Sheet>
      )}
    </Podium>
  );
}
