import type { Award } from "../../net/messages";
import { type Counted, count, has, type Key, t } from "./text";

const SECONDS = new Intl.NumberFormat(document.documentElement.lang, {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
});

/** An award's name, and what it was earned with. */
export function awardWords({ kind, value }: Award): [title: string, feat: string] {
  const timed = `award.${kind}.seconds`;
  const feat = has(timed)
    ? t(timed, { n: SECONDS.format(value / 1000) })
    : count(`award.${kind}` as Counted, value);
  return [t(`award.${kind}` as Key), feat];
}
