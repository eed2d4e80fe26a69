import { Podium } from "../../../kit/tv/Podium";
import { addresses, qrCode } from "../../../kit/ui/address";
import { useOnClock } from "../../../kit/ui/clock";
import { Snug } from "../../../kit/ui/Snug";
import { count, list, t } from "../../../kit/ui/text";
import { Joined } from "../Board";
import { box } from "../box";
import { type In, useRoom } from "../view";

const IN_TURN = 4000; // Boards that tie take turns in the frame.
const NAMED = 3; // More than these are named one at a time too.

export function Finale({ game }: { game: In<"over"> }) {
  const room = useRoom();
  const [address] = addresses();
  const tied = game.shown.filter(({ id }) => game.masterpieces.includes(id));
  const best =
    tied[
      useOnClock(
        (now) => Math.floor(now / IN_TURN) % (tied.length || 1),
        tied.length > 1 ? Infinity : null,
      )
    ];
  const title = tied.length > 1 ? t("masterpiece.tie", { n: tied.length }) : t("masterpiece");
  const words = tied.length > NAMED ? best?.word : list(tied.map(({ word }) => word));
  const board = best ?? game.shown[game.shown.length - 1];
  if (!board) return <Podium box={box} />;
  return (
    <div class="finale">
      <Podium box={box} />
      <section class="stack centred">
        <h2>{best ? title : t("masterpiece.vote")}</h2>
        <div class="easel-frame">
          <Joined halves={board.halves} label={board.word} replay={best?.id} />
        </div>
        <Snug
          text={best ? `${words} · ${count("votes", best.votes)}` : t("masterpiece.on_phones")}
        />
        <div class="keepsake">
          {address && (
            <img src={qrCode(`${address}/gallery/${room.view.gallery}`)} alt={t("tv.qr")} />
          )}
          <a href={`gallery/${room.view.gallery}`} target="_blank" rel="noopener">
            {t("gallery.keep")}
          </a>
        </div>
      </section>
    </div>
  );
}
