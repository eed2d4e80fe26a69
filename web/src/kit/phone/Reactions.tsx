import type { Reaction } from "../../net/messages";
import { useRoom } from "../room";
import { STICKERS } from "../ui/stickers";
import { t } from "../ui/text";

/** Something for idle thumbs: each sends a sticker up the TV. */
export function Reactions() {
  const room = useRoom();
  const sent = room.view.reactions.filter(({ by }) => by === room.me).pop();
  return (
    <div class="stickers" data-drummed="stickers">
      {(Object.keys(STICKERS) as Reaction["sticker"][]).map((sticker) => (
        <button
          key={sticker}
          type="button"
          aria-label={t(`sticker.${sticker}`)}
          onClick={() => room.react(sticker)}
        >
          <img src={STICKERS[sticker]} alt="" key={sent?.sticker === sticker && sent.at} />
        </button>
      ))}
    </div>
  );
}
