import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Ink } from "../../../kit/ink/Ink";
import { HEIGHT, WIDTH } from "../../../kit/ink/paint";
import { type Nib, Pen } from "../../../kit/ink/pen";
import { Fit } from "../../../kit/ui/Fit";
import { t } from "../../../kit/ui/text";
import { useRawTouch } from "../../../kit/ui/touch";
import type { Stroke } from "../../../net/protocol";
import { PICTURES } from "../handicaps";
import type { Handicap, Side } from "../view";

interface Props {
  side: Side;
  strokes: Stroke[];
  /** Null once the pen must be put down. */
  nib: Nib | null;
  handicap: Handicap | null;
  onStroke(stroke: Stroke, at: number): void;
  /** Shown beyond the seam in place of the closed shutter. */
  children?: ComponentChildren;
}

const SHUTTER = 0.1; // The share of the width that the other side's shutter takes.

export function Canvas({ side, strokes, nib, handicap, onStroke, children }: Props) {
  const area = useRef<HTMLDivElement>(null);
  const wet = useRef<HTMLCanvasElement>(null);
  const pen = useRef<Pen | null>(null);
  const latest = useRef(onStroke);
  latest.current = onStroke;
  useRawTouch(area);

  useLayoutEffect(() => {
    const made = new Pen(wet.current as HTMLCanvasElement, (stroke, at) =>
      latest.current(stroke, at),
    );
    const lift = () => made.lift();
    pen.current = made;
    addEventListener("resize", lift); // Turning the phone moves the paper under the finger.
    addEventListener("pagehide", lift);
    return () => {
      removeEventListener("resize", lift);
      removeEventListener("pagehide", lift);
      lift();
      made.dispose();
    };
  }, []);

  useLayoutEffect(() => {
    if (!nib) pen.current?.lift();
  }, [nib]);

  const hint = handicap && (handicap === "blind" || !strokes.length);
  return (
    <div
      class="drawing-area"
      ref={area}
      onPointerDown={(event) => nib && isOnBoard(event) && pen.current?.down(event, nib)}
      onPointerMove={(event) => pen.current?.move(event)}
      onPointerUp={(event) => pen.current?.up(event)}
      onPointerCancel={(event) => pen.current?.up(event)}
    >
      <Fit ratio={WIDTH / (1 - SHUTTER) / HEIGHT}>
        <div class={`canvas ${side} ${handicap ?? ""}`}>
          <div class={children ? "beyond" : "beyond wood"}>{children}</div>
          <div class="sheet-of-paper" role="img" aria-label={t(`tadaaam.canvas.${side}`)}>
            <Ink strokes={strokes} />
            <canvas class="half wet" ref={wet} />
            <div class="hint stack centred">
              {hint && <img src={PICTURES[handicap]} alt="" />}
              {hint && <b>{t(`handicap.${handicap}.how`)}</b>}
              {!strokes.length && handicap !== "blind" && <p>{t("tadaaam.to_the_seam")}</p>}
            </div>
            {handicap === "inverted" && <span class="this-way-up">{t("tadaaam.top")}</span>}
          </div>
        </div>
      </Fit>
    </div>
  );
}

/** A hand that rests beside the board draws nothing. */
function isOnBoard(event: PointerEvent): boolean {
  return !!(event.target as Element).closest(".canvas");
}
