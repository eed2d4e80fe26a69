/** Boards as PNG files: one alone, or the whole evening as a poster. */

import type { Stroke } from "../../net/protocol";
import { save } from "../ui/save";
import { HEIGHT, PAPER, paint, WIDTH } from "./paint";

export interface Framed {
  word: string;
  credit: string;
  left: Stroke[];
  right: Stroke[];
}

const MARGIN = 120;
const CELL = { width: 2 * WIDTH + MARGIN, height: HEIGHT + 440 };
const TITLE = 420;
const MOST_PIXELS = 12e6; // iOS refuses a canvas of much more.

export async function download(boards: Framed[], fileName: string, title?: string) {
  const columns = Math.ceil(Math.sqrt(boards.length));
  const top = title ? TITLE : MARGIN;
  const width = columns * CELL.width + MARGIN;
  const height = top + Math.ceil(boards.length / columns) * CELL.height;
  const scale = Math.min(0.75, Math.sqrt(MOST_PIXELS / (width * height)));
  const canvas = document.createElement("canvas");
  canvas.width = width * scale;
  canvas.height = height * scale;

  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.scale(scale, scale);
  context.fillStyle = token("--ground");
  context.fillRect(0, 0, width, height);
  if (title) write(context, title, width / 2, 290, 220, "--yellow");
  boards.forEach((board, i) => {
    const x = MARGIN + (i % columns) * CELL.width;
    const y = top + Math.floor(i / columns) * CELL.height;
    context.fillStyle = PAPER;
    context.fillRect(x, y, 2 * WIDTH, HEIGHT);
    paintHalf(context, board.left, x, y);
    paintHalf(context, board.right, x + WIDTH, y);
    write(context, board.word, x + WIDTH, y + HEIGHT + 180, 160, "--yellow");
    write(context, board.credit, x + WIDTH, y + HEIGHT + 320, 96, "--paper");
  });

  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  save(blob as Blob, `${fileName}.png`);
}

function paintHalf(context: CanvasRenderingContext2D, strokes: Stroke[], x: number, y: number) {
  context.save();
  context.translate(x, y);
  context.beginPath();
  context.rect(0, 0, WIDTH, HEIGHT);
  context.clip();
  for (const stroke of strokes) paint(context, stroke);
  context.restore();
}

function write(
  context: CanvasRenderingContext2D,
  text: string,
  x: number,
  y: number,
  size: number,
  colour: string,
) {
  context.font = `600 ${size}px ${token("--font")}`;
  context.textAlign = "center";
  context.fillStyle = token(colour);
  context.fillText(text, x, y, 2 * WIDTH);
}

function token(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(name);
}
