/** Hooks on the game clock. They render when what they return changes, and no more often. */

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useRoom } from "../room";

export function useOnClock<T>(read: (now: number) => T): T {
  const { session } = useRoom();
  const value = read(session.now());
  const latest = useRef({ read, value });
  latest.current = { read, value };
  const [, refresh] = useState({});
  useLayoutEffect(() => {
    let frame = requestAnimationFrame(function check() {
      if (latest.current.read(session.now()) !== latest.current.value) refresh({});
      frame = requestAnimationFrame(check);
    });
    return () => cancelAnimationFrame(frame);
  }, [session]);
  return value;
}

export function useSecondsLeft(until: number | null): number | null {
  return useOnClock((now) =>
    until === null ? null : Math.max(0, Math.ceil((until - now) / 1000)),
  );
}

export function useHasPassed(moment: number | null): boolean {
  return useOnClock((now) => moment !== null && now >= moment);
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
