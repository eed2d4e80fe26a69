import { useEffect, useState } from "preact/hooks";
import { PICTURE_RATIO } from "../../../kit/ink/Picture";
import { GalleryLink } from "../../../kit/phone/GalleryLink";
import { Podium } from "../../../kit/phone/Podium";
import { Button } from "../../../kit/ui/Button";
import { Countdown } from "../../../kit/ui/Countdown";
import { Fit } from "../../../kit/ui/Fit";
import { Sheet } from "../../../kit/ui/Sheet";
import { list, t } from "../../../kit/ui/text";
import { OldBoard } from "../Board";
import { box } from "../box";
import { type In, useRoom } from "../view";

const framed = (board?: { id: string; word: string }) =>
  board && (
    <Fit ratio={PICTURE_RATIO}>
      <OldBoard id={board.id} label={board.word} />
    </Fit>
  );

export function Finale({ game }: { game: In<"over"> }) {
  const room = useRoom();
  const act = game.ending?.act;
  const [isVoting, setIsVoting] = useState(false);
  useEffect(() => setIsVoting(false), [act]);
  const isDecided = game.acts_begun?.includes("masterpiece");
  const vote = (board: string) => {
    room.act({ kind: "favourite", board });
    setIsVoting(false);
  };
  const ballot = (
    <Button
      look={act === "vote" && !game.favourite ? "main" : "paper"}
      pressed={(!act && !game.favourite) || undefined}
      onClick={() => setIsVoting(true)}
    >
      {t(game.favourite ? "masterpiece.change" : "masterpiece.pick")}
    </Button>
  );
  const best = game.shown.filter(({ id }) => game.masterpieces.includes(id));
  const preludes = {
    vote: {
      say: [t("masterpiece.vote"), <Countdown key="clock" until={game.ending?.ends ?? null} />],
      picture: framed(game.shown.find(({ id }) => id === game.favourite)),
      children: ballot,
    },
    masterpiece: {
      picture: framed(best[0]),
      say: t("masterpiece.is", {
        words: list(
          best.map(({ word }) => word),
          2,
        ),
      }),
    },
  };
  return (
    <>
      <Podium box={box} prelude={preludes[act as keyof typeof preludes]}>
        {game.shown.length > 0 && (
          <div class="side-by-side">
            <GalleryLink />
            {!isDecided && ballot}
          </div>
        )}
      </Podium>
      {isVoting && (
        <Sheet title={t("masterpiece.vote")} onClose={() => setIsVoting(false)}>
          <div class="candidates">
            {game.shown.map(({ id, word }) => (
              <Button key={id} pressed={id === game.favourite} onClick={() => vote(id)}>
                <OldBoard id={id} label={word} />
                <bdi aria-hidden="true">{word}</bdi>
              </Button>
            ))}
          </div>
        </Sheet>
      )}
    </>
  );
}
