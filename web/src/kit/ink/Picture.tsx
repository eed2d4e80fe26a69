import type { ComponentChildren } from "preact";
import type { Stroke } from "../../net/protocol";
import { Ink } from "./Ink";
import "./picture.css";

export const PICTURE_RATIO = 4 / 3;

interface Props {
  left: Stroke[];
  right: Stroke[];
  label: string;
  replay?: unknown;
  children?: ComponentChildren;
}

/** Both halves of a board, side by side. It is as wide as what holds it. */
export function Picture({ left, right, label, replay, children }: Props) {
  return (
    <div class="picture" role="img" aria-label={label}>
      <div class="picture-paper">
        <Ink strokes={left} replay={replay} />
        <Ink strokes={right} replay={replay} />
      </div>
      {children}
    </div>
  );
}
