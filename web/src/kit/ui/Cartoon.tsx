/** The parts of a how-to-play picture, on a canvas of 400 by 240. */

import type { ComponentChildren } from "preact";
import "./cartoon.css";

export function Cartoon({ children }: { children: ComponentChildren }) {
  return (
    <svg class="cartoon" viewBox="0 0 400 240" aria-hidden="true">
      {children}
    </svg>
  );
}

interface Spot {
  x: number;
  y: number;
}

interface MoveProps {
  how?: "pop" | "tumble" | "sway" | "slam" | "draw" | "swing-left" | "swing-right";
  /** Seconds after the picture appears. Without motion, everything stands where it ends up. */
  after?: number;
  children: ComponentChildren;
}

export function Move({ how = "pop", after = 0, children }: MoveProps) {
  return (
    <g class={`move-${how}`} style={{ animationDelay: `${after}s` }}>
      {children}
    </g>
  );
}

export function Art({ src, x, y, size = 90 }: Spot & { src: string; size?: number }) {
  return <image href={src} x={x - size / 2} y={y - size / 2} width={size} height={size} />;
}

interface SignProps extends Spot {
  width: number;
  height: number;
  colour?: string;
  tilt?: number;
  text: string;
}

/** A card, or with equal sides a coin. */
export function Sign({ x, y, width, height, colour = "paper", tilt = 0, text }: SignProps) {
  const corner = width === height ? width / 2 : 10;
  return (
    <g transform={`translate(${x} ${y}) rotate(${tilt})`}>
      <rect
        x={-width / 2}
        y={-height / 2}
        width={width}
        height={height}
        rx={corner}
        fill={`var(--${colour})`}
      />
      <text dy="0.35em" font-size={Math.min(width, height) * 0.56}>
        {text}
      </text>
    </g>
  );
}
