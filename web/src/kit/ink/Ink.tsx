import { useLayoutEffect, useRef } from "preact/hooks";
import type { Stroke } from "../../net/protocol";
import { prefersStillness } from "../ui/clock";
import { partOf } from "./paint";
import { Surface } from "./surface";

interface Props {
  strokes: Stroke[];
  /** Draws the strokes again, one after the other, whenever `replay` changes to a true value. */
  replay?: unknown;
}

const REPLAY = 1800;

export function Ink({ strokes, replay }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const surface = useRef<Surface | null>(null);
  const began = useRef(-Infinity);

  useLayoutEffect(() => {
    surface.current = new Surface(canvas.current as HTMLCanvasElement);
    return () => surface.current?.dispose();
  }, []);

  useLayoutEffect(() => {
    if (replay && !prefersStillness()) began.current = performance.now();
  }, [replay]);

  useLayoutEffect(() => {
    let frame = 0;
    const show = () => {
      const share = (performance.now() - began.current) / REPLAY;
      surface.current?.show(share < 1 ? partOf(strokes, share) : strokes);
      if (share < 1) frame = requestAnimationFrame(show);
    };
    show();
    return () => cancelAnimationFrame(frame);
  }, [strokes, replay]);

  return <canvas class="half" ref={canvas} />;
}
