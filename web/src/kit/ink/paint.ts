/** Turns strokes into pixels. A canvas has the same size on every screen, so that lines meet. */

import { getStroke } from "perfect-freehand";
import { ERASER, HEIGHT, WIDTH } from "../../net/messages";
import type { Stroke } from "../../net/protocol";

export { ERASER, HEIGHT, WIDTH };
export const PAPER = "#fff6e3";
export const COLOURS = [
  { name: "black", value: "#22102e" },
  { name: "red", value: "#e8362c" },
  { name: "yellow", value: "#ffb800" },
  { name: "green", value: "#1fa45b" },
  { name: "blue", value: "#1e7fe0" },
  { name: "pink", value: "#f062b4" },
  { name: "brown", value: "#8d5526" },
] as const;
export const WIDTHS = [
  { name: "thin", value: 16 },
  { name: "medium", value: 30 },
  { name: "thick", value: 72 },
] as const;

// Working out an outline costs far more than filling it again after an undo or a turn.
const outlines = new WeakMap<Stroke, Path2D>();

/** Paints in the half's own units. A stroke with no points wipes it. */
export function paint(context: CanvasRenderingContext2D, stroke: Stroke) {
  context.fillStyle = COLOURS[stroke.colour]?.value ?? PAPER;
  if (!stroke.points.length) return context.fillRect(0, 0, WIDTH, HEIGHT);
  const path = outlines.get(stroke) ?? outline(stroke);
  outlines.set(stroke, path);
  context.fill(path);
}

/** The first `share` of a drawing, for replaying it. */
export function partOf(strokes: Stroke[], share: number): Stroke[] {
  let budget = share * strokes.reduce((sum, stroke) => sum + stroke.points.length, 0);
  const part: Stroke[] = [];
  for (const stroke of strokes) {
    const length = stroke.points.length;
    if (budget < 1 && length) break;
    part.push(length <= budget ? stroke : { ...stroke, points: stroke.points.slice(0, budget) });
    budget -= length;
  }
  return part;
}

export function isDot(points: Stroke["points"], radius: number): boolean {
  const [x = 0, y = 0] = points[0] ?? [];
  return points.every(([px = 0, py = 0]) => Math.hypot(px - x, py - y) < radius);
}

function outline({ colour, width, points }: Stroke): Path2D {
  const size = (WIDTHS[width]?.value ?? WIDTHS[0].value) * (colour === ERASER ? 2.5 : 1);
  const path = new Path2D();
  if (isDot(points, size / 4)) {
    const [x = 0, y = 0] = points[0] ?? [];
    path.arc(x, y, size * 0.6, 0, 2 * Math.PI);
    return path;
  }
  // An even line, like a marker's, has no seams between the pieces of a long stroke.
  const edge = getStroke(points, {
    size,
    thinning: 0,
    smoothing: 0.4,
    streamline: 0.3,
    last: true,
  });
  edge.forEach(([ax, ay], i) => {
    const [bx, by] = edge[(i + 1) % edge.length] ?? [ax, ay];
    path.quadraticCurveTo(ax, ay, (ax + bx) / 2, (ay + by) / 2);
  });
  path.closePath();
  return path;
}
