import { Button } from "../ui/Button";
import { Fit } from "../ui/Fit";
import { Pips, type Slide } from "../ui/Opening";
import { useRoom } from "../ui/room";
import { t } from "../ui/text";
import { Screen } from "./Screen";

/** A guest skips it for their own phone, and the captain for the room. */
export function Opening({ slide, onSkip }: { slide: Slide; onSkip(): void }) {
  const room = useRoom();
  const skip = () => {
    if (room.isCaptain) room.act({ kind: "skip_opening" });
    onSkip();
  };
  const actions = (
    <>
      <Pips slide={slide} />
      <Button onClick={skip}>{t(room.isCaptain ? "opening.skip_all" : "opening.skip")}</Button>
    </>
  );
  return (
    <Screen say={slide.text} actions={actions}>
      <Fit ratio={400 / 240} key={slide.place}>
        {slide.picture}
      </Fit>
    </Screen>
  );
}
