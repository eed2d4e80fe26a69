import type { Box } from "../games/contract";
import { Pips, type Slide } from "../ui/Opening";
import { useRoom } from "../ui/room";
import { useCue } from "../ui/sound";
import { t } from "../ui/text";
import { Headline, Stage } from "./Stage";

export function Opening({ box, slide }: { box: Box; slide: Slide }) {
  const room = useRoom();
  useCue(slide.place ? "whoosh" : "fanfare", slide.place);
  const footer = (
    <div class="opening-foot">
      <Pips slide={slide} />
      <p class="aside">{t("opening.who_skips", { name: room.name(room.view.captain) })}</p>
    </div>
  );
  return (
    <Stage title={box.title()} progress={t("rules")} footer={footer}>
      <div class="opening" key={slide.place}>
        {slide.picture}
        <Headline>{slide.text}</Headline>
      </div>
    </Stage>
  );
}
