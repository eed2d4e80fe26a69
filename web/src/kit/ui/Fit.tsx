import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** The largest box of this shape that fits. Older TVs and phones lack `aspect-ratio`. */
export function Fit({ ratio, children }: { ratio: number; children: ComponentChildren }) {
  const outer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const space = outer.current as HTMLElement;
    const box = space.firstElementChild as HTMLElement;
    const resize = () => {
      const width = Math.floor(Math.min(space.clientWidth, space.clientHeight * ratio));
      box.style.width = `${width}px`;
      box.style.height = `${Math.floor(width / ratio)}px`;
      box.style.fontSize = `${width / 20}px`; // So that what is inside can be sized in em.
    };
    const observer = new ResizeObserver(resize);
    observer.observe(space);
    resize();
    return () => observer.disconnect();
  }, [ratio]);
  return (
    <div class="fit" ref={outer}>
      <div>{children}</div>
    </div>
  );
}
