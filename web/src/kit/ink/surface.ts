/** A canvas that shows a list of strokes, and paints only what is new in it. */

import type { Stroke } from "../../net/protocol";
import { HEIGHT, paint, WIDTH } from "./paint";

export class Surface {
  private strokes: Stroke[] = [];
  private context: CanvasRenderingContext2D;
  private observer = new ResizeObserver(() => this.resize());

  constructor(private canvas: HTMLCanvasElement) {
    this.context = canvas.getContext("2d") as CanvasRenderingContext2D;
    this.observer.observe(canvas);
  }

  show(strokes: Stroke[]) {
    const before = this.strokes;
    const onlyAdds = before.every((stroke, i) => isSame(stroke, strokes[i]));
    this.strokes = strokes;
    this.paintFrom(onlyAdds ? before.length : 0);
  }

  dispose() {
    this.observer.disconnect();
  }

  private resize() {
    const scale = (this.canvas.clientWidth * Math.min(devicePixelRatio, 2)) / WIDTH;
    this.canvas.width = Math.round(WIDTH * scale);
    this.canvas.height = Math.round(HEIGHT * scale);
    this.context.scale(this.canvas.width / WIDTH, this.canvas.height / HEIGHT);
    this.paintFrom(0);
  }

  private paintFrom(first: number) {
    if (first === 0) this.context.clearRect(0, 0, WIDTH, HEIGHT);
    for (const stroke of this.strokes.slice(first)) paint(this.context, stroke);
  }
}

/** The server's echo of a stroke is another object than the one that the pen made. */
function isSame(a: Stroke, b: Stroke | undefined): boolean {
  return (
    a === b ||
    (!!b && a.colour === b.colour && a.width === b.width && `${a.points}` === `${b.points}`)
  );
}
