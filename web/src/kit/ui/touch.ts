import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** iOS zooms, selects and shows a magnifier unless `touchstart` itself is cancelled. */
export function useRawTouch(target: RefObject<HTMLElement | null>) {
  useLayoutEffect(() => {
    const element = target.current;
    const cancel = (event: Event) => event.cancelable && event.preventDefault();
    element?.classList.add("raw-touch");
    element?.addEventListener("touchstart", cancel, { passive: false });
    element?.addEventListener("contextmenu", cancel);
  }, [target]);
}

/** Props for a button that acts as the finger lands, and for keys and screen readers too. */
export function onLanding(press: (at: number) => void) {
  return {
    onPointerDown: (event: PointerEvent) => press(event.timeStamp),
    onClick: (event: MouseEvent) => event.detail === 0 && press(event.timeStamp),
  };
}

const DOUBLE_TAP = 350;

/** A second tap would land on the next screen's button, so for a moment base.css lets none hit. */
export function guardAgainstDoubleTaps() {
  const { classList } = document.documentElement;
  let timer = 0;
  const guard = (event: MouseEvent) => {
    if (!event.detail || !(event.target as Element).closest("button")) return;
    classList.add("just-tapped");
    clearTimeout(timer);
    timer = window.setTimeout(() => classList.remove("just-tapped"), DOUBLE_TAP);
  };
  addEventListener("click", guard, true);
}
