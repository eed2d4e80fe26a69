import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../../kit/ui/Icon";
import { t } from "../../../kit/ui/text";
import { Answers } from "../Card";
import { Controls } from "../Controls";
import type { Dawak } from "../view";
import { isPerformance } from "../words";

const PEEK_KEY = "a";

/** The quizmaster's controls on the host page. Others may see it, so the answer needs holding. */
export function Desk({ game }: { game: Dawak }) {
  const [isHeld, setIsHeld] = useState(false);
  useEffect(() => {
    const key = (event: KeyboardEvent) =>
      event.key.toLowerCase() === PEEK_KEY && setIsHeld(event.type === "keydown");
    const release = () => setIsHeld(false);
    const listeners = {
      keydown: key,
      keyup: key,
      pointerup: release,
      pointercancel: release,
      blur: release,
    };
    const entries = Object.entries(listeners) as [string, EventListener][];
    for (const [event, listener] of entries) addEventListener(event, listener);
    return () => {
      for (const [event, listener] of entries) removeEventListener(event, listener);
    };
  }, []);
  const { hand, answers = [] } = game;
  return (
    <section class="desk">
      {hand && isHeld && (
        <div class="peek paper stack centred">
          {hand.text && <p>{hand.text}</p>}
          <Answers answers={answers} examples={hand.examples} />
        </div>
      )}
      {game.phase === "reading" && isPerformance(hand?.topic) && (
        <b class="how">{t(`dawak.perform.${hand.topic}`)}</b>
      )}
      {hand && (
        <button type="button" class="button face-down" onPointerDown={() => setIsHeld(true)}>
          <Icon name="eye" />
          {t("dawak.hold", { key: PEEK_KEY.toUpperCase() })}
        </button>
      )}
      <Controls game={game} />
    </section>
  );
}
