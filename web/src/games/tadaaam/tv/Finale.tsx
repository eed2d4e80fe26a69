import { Podium } from "../../../kit/tv/Podium";
import { addresses, qrCode } from "../../../kit/ui/address";
import { count, t } from "../../../kit/ui/text";
import { Joined } from "../Board";
import { box } from "../box";
import { type In, useRoom } from "../view";

export function Finale({ game }: { game: In<"over"> }) {
  const room = useRoom();
  const [address] = addresses();
  const best = game.shown.find(({ id }) => game.masterpieces.includes(id));
  const board = best ?? game.shown[game.shown.length - 1];
  if (!board) return <Podium box={box} />;
  return (
    <div class="finale">
      <Podium box={box} />
      <section class="stack centred">
        <h2>{t(best ? "masterpiece" : "masterpiece.vote")}</h2>
        <div class="easel-frame">
          <Joined halves={board.halves} label={board.word} replay={best?.id} />
        </div>
        <p class="name">
          {best ? `${best.word} · ${count("votes", best.votes)}` : t("masterpiece.on_phones")}
        </p>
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
