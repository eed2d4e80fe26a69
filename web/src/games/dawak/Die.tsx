import { t } from "../../kit/ui/text";
import type { Row } from "./view";

const PIPS: Record<number, [number, number][]> = {
  1: [[50, 50]],
  2: [
    [31, 69],
    [69, 31],
  ],
  3: [
    [28, 72],
    [50, 50],
    [72, 28],
  ],
  4: [
    [31, 31],
    [69, 31],
    [31, 69],
    [69, 69],
  ],
};
const STAR =
  "M50 14l8 20 20-10-8 20 18 8-20 7 8 20-20-10-7 19-7-20-20 10 9-20-19-7 20-8-9-19 20 9z";

/** With no row it has not been rolled yet. */
export function Die({ row }: { row: Row | null }) {
  return (
    <svg
      class={`die row-${row}`}
      viewBox="0 0 100 100"
      role="img"
      aria-label={row ? rowName(row) : t("dawak.die")}
    >
      <DieFace row={row} />
    </svg>
  );
}

export function DieFace({ row }: { row: Row | null }) {
  return (
    <>
      <rect x="4" y="4" width="92" height="92" rx="22" />
      {row === "dawak" && <path d={STAR} />}
      {row !== "dawak" &&
        PIPS[row ?? 3]?.map(([x, y]) => <circle key={`${x} ${y}`} cx={x} cy={y} r="10" />)}
    </>
  );
}

export function rowName(row: Row): string {
  return row === "dawak" ? t("dawak.shout") : t("dawak.row", { n: row });
}
