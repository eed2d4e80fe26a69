/** Turns a finger, pen or mouse into strokes. One pointer draws at a time. */

import type { Stroke } from "../../net/protocol";
import { isSecondTap } from "../ui/guard";
import { HEIGHT, isDot, WIDTH } from "./paint";
import { Surface } from "./surface";

export interface Nib {
  colour: number;
  width: number;
}

// Only the piece under way is painted again on each move, so short pieces keep the ink quick.
const PIECE = 120;
const MIN_STEP = 4;
const DOT = 25;

export class Pen {
  private wet: Surface;
  private stroke: (Stroke & { pointer: number; at: number }) | null = null;
  private mayBeASlip = false;

  constructor(
    private canvas: HTMLCanvasElement,
    private onStroke: (stroke: Stroke, at: number) => void,
  ) {
    this.wet = new Surface(canvas);
  }

  down(event: PointerEvent, nib: Nib) {
    if (this.stroke || event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const points = [this.place(event, this.canvas.getBoundingClientRect())];
    this.stroke = { ...nib, points, joined: false, pointer: event.pointerId, at: event.timeStamp };
    this.mayBeASlip = isSecondTap(event);
    this.showWet();
  }

  move(event: PointerEvent) {
    const stroke = this.stroke;
    if (stroke?.pointer !== event.pointerId) return;
    const box = this.canvas.getBoundingClientRect();
    const coalesced = event.getCoalescedEvents?.() ?? [];
    for (const sample of coalesced.length ? coalesced : [event]) {
      const [x, y] = this.place(sample, box);
      const [lastX = 0, lastY = 0] = stroke.points[stroke.points.length - 1] ?? [];
      if (Math.hypot(x - lastX, y - lastY) >= MIN_STEP) stroke.points.push([x, y]);
    }
    if (stroke.points.length >= PIECE) {
      this.lift();
      this.stroke = { ...stroke, points: stroke.points.slice(-2), joined: true };
    }
    this.showWet();
  }

  up(event: PointerEvent) {
    if (this.stroke?.pointer === event.pointerId) this.lift();
  }

  /** Ends the stroke under way, which is kept. */
  lift() {
    if (!this.stroke) return;
    const { colour, width, points, joined, at } = this.stroke;
    this.stroke = null;
    // A double tap on a colour leaves no dot where the palette was.
    if (joined || !this.mayBeASlip || !isDot(points, DOT))
      this.onStroke({ colour, width, points, joined }, at);
    this.showWet();
  }

  dispose() {
    this.wet.dispose();
  }

  private showWet() {
    this.wet.show(this.stroke ? [{ ...this.stroke, points: [...this.stroke.points] }] : []);
  }

  /** A line that runs off the paper follows its edge, so it is easy to meet the seam. */
  private place(event: PointerEvent, box: DOMRect): [number, number] {
    const within = (share: number) => Math.min(1, Math.max(0, share));
    return [
      Math.round(within((event.clientX - box.left) / box.width) * WIDTH),
      Math.round(within((event.clientY - box.top) / box.height) * HEIGHT),
    ];
  }
}
