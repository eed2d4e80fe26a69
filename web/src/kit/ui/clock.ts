/** Hooks on the game clock. They render when what they return changes, and no more often. */

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useRoom } from "../room";

/** From `until` on, or if that is null, the value no longer changes and the page can rest. */
export function useOnClock<T>(read: (now: number) => T, until: number | null = Infinity): T {
  const { session } = useRoom();
  const now = session.now();
  const value = read(now);
  const isRunning = until !== null && now < until;
  const latest = useRef({ read, value });
  latest.current = { read, value };
  const [, refresh] = useState({});
  useLayoutEffect(() => {
    if (!isRunning) return;
    let frame = requestAnimationFrame(function check() {
      if (latest.current.read(session.now()) !== latest.current.value) refresh({});
      frame = requestAnimationFrame(check);
    });
    return () => cancelAnimationFrame(frame);
  }, [session, isRunning]);
  return value;
}

export function useSecondsLeft(until: number | null): number | null {
  return useOnClock(
    (now) => (until === null ? null : Math.max(0, Math.ceil((until - now) / 1000))),
    until,
  );
}

export function useHasPassed(moment: number | null): boolean {
  return useOnClock((now) => moment !== null && now >= moment, moment);
}

/** True for the first `duration` milliseconds after `key` changes. */
export function useBriefly(duration: number, key?: unknown): boolean {
  const spell = useMemo(() => ({}), [key]); // A key that comes back starts a new one.
  const [over, setOver] = useState<object | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setOver(spell), duration);
    return () => clearTimeout(timer);
  }, [duration, spell]);
  return over !== spell;
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
