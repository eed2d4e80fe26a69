/** Text is never cut: it wraps, and then gets smaller until it fits. */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const WHOLE_WORDS = [1, 0.9, 0.8, 0.7];
const BROKEN_WORDS = [0.9, 0.8, 0.7, 0.6, 0.5, 0.4];

/** It is as high as `--lines` lines of full size at most. */
export function Snug({ text, class: extra = "" }: { text: string; class?: string }) {
  const outer = useRef<HTMLElement>(null);
  useRefitting(outer, text, (box) => {
    const inner = box.firstElementChild as HTMLElement;
    const fits = (wrap: string) => (scale: number) => {
      inner.style.fontSize = `${scale}em`;
      inner.style.overflowWrap = wrap;
      return inner.scrollWidth <= inner.clientWidth && inner.offsetHeight <= box.clientHeight + 1;
    };
    if (!WHOLE_WORDS.some(fits("normal"))) BROKEN_WORDS.some(fits("break-word"));
  });
  return (
    <bdi class={`snug ${extra}`} ref={outer}>
      <span>{text}</span>
    </bdi>
  );
}

/** Calls `fit` when the content changes, and whenever the room for it may have. */
export function useRefitting(
  target: RefObject<HTMLElement | null>,
  content: unknown,
  fit: (element: HTMLElement) => void,
) {
  useLayoutEffect(() => fit(target.current as HTMLElement), [content]);
  useLayoutEffect(() => {
    const element = target.current as HTMLElement;
    let frame = 0;
    const soon = () => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => fit(element)); // An observer must not resize its target.
    };
    const observer = new ResizeObserver(soon);
    for (const each of [element, element.parentElement as Element]) observer.observe(each);
    addEventListener("resize", soon);
    document.fonts.addEventListener("loadingdone", soon);
    return () => {
      observer.disconnect();
      removeEventListener("resize", soon);
      document.fonts.removeEventListener("loadingdone", soon);
      cancelAnimationFrame(frame);
    };
  }, []);
}
