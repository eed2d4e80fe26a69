import { useCue } from "../sound";
import { useSecondsLeft } from "./clock";

interface Props {
  until: number | null;
  /** It turns red, and ticks on the TV, for this many last seconds. */
  urgent?: number;
}

export function Countdown({ until, urgent = 5 }: Props) {
  const left = useSecondsLeft(until);
  const isUrgent = left !== null && left <= urgent;
  useCue(isUrgent && (left ? "tick" : "timeUp"), left);
  if (left === null) return null;
  return (
    <span role="timer" class={isUrgent ? "countdown urgent" : "countdown"} key={isUrgent && left}>
      {left}
    </span>
  );
}
