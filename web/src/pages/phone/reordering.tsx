/** Ordering a list in a sheet by dragging its rows, or with the arrow keys. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../kit/ui/Icon";
import { useRawTouch } from "../../kit/ui/touch";

const EDGE = 40; // A finger this near the sheet's edge scrolls it.
const SCROLL_STEP = 8;

export function moved(order: string[], id: string, place: number): string[] {
  const others = order.filter((other) => other !== id);
  return [...others.slice(0, place), id, ...others.slice(place)];
}

/** During a drag only `shown` changes: a row that moved in the document would lose its finger. */
export function useReordering(order: string[], move: (id: string, place: number) => void) {
  const list = useRef<HTMLOListElement>(null);
  const finger = useRef(0);
  const focused = useRef<HTMLElement | null>(null);
  const [drag, setDrag] = useState<{ id: string; place: number } | null>(null);
  const within = (place: number) => Math.min(order.length - 1, Math.max(0, place));
  const placeOfFinger = () => {
    const box = (list.current as HTMLElement).getBoundingClientRect();
    return within(Math.floor(((finger.current - box.top) / box.height) * order.length));
  };

  useLayoutEffect(() => {
    const sheet = list.current?.parentElement;
    if (!drag || !sheet) return;
    let frame = requestAnimationFrame(function follow() {
      const { top, bottom } = sheet.getBoundingClientRect();
      if (finger.current < top + EDGE) sheet.scrollTop -= SCROLL_STEP;
      if (finger.current > bottom - EDGE) sheet.scrollTop += SCROLL_STEP;
      const place = placeOfFinger();
      setDrag((now) => (now && now.place !== place ? { ...now, place } : now));
      frame = requestAnimationFrame(follow);
    });
    return () => cancelAnimationFrame(frame);
  }, [drag?.id, order.length]);

  useLayoutEffect(() => {
    focused.current?.focus(); // A row that moves loses the focus.
    focused.current = null;
  });

  const moveTo = (id: string, place: number) => order[place] !== id && move(id, place);
  const handle = (id: string) => ({
    onPointerDown(event: PointerEvent) {
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      finger.current = event.clientY;
      setDrag({ id, place: order.indexOf(id) });
    },
    onPointerMove(event: PointerEvent) {
      finger.current = event.clientY;
    },
    onPointerUp() {
      if (drag?.id === id) moveTo(id, placeOfFinger());
      setDrag(null);
    },
    onPointerCancel: () => setDrag(null),
    onKeyDown(event: KeyboardEvent) {
      const by = { ArrowUp: -1, ArrowDown: 1, Home: -Infinity, End: Infinity }[event.key];
      if (!by) return;
      event.preventDefault();
      focused.current = event.currentTarget as HTMLElement;
      moveTo(id, within(order.indexOf(id) + by));
    },
  });
  return {
    list,
    handle,
    dragged: drag?.id,
    shown: drag ? moved(order, drag.id, drag.place) : order,
  };
}

export function Handle({ label, ...events }: { label: string }) {
  const button = useRef<HTMLButtonElement>(null);
  useRawTouch(button);
  return (
    <button type="button" class="round handle" ref={button} aria-label={label} {...events}>
      <Icon name="grip" />
    </button>
  );
}
