import { Screen } from "../../kit/phone/Screen";
import { useRoom } from "../../kit/room";
import { Button } from "../../kit/ui/Button";
import { Fit } from "../../kit/ui/Fit";
import { Pips, type Slide } from "../../kit/ui/Opening";
import { t } from "../../kit/ui/text";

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
