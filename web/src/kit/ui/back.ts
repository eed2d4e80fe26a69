/** The browser's Back closes the top sheet, and leaves the page only when none is open. */

import { useLayoutEffect, useRef } from "preact/hooks";

const open: { current: (() => void) | undefined }[] = [];
let hasEntry = history.state === "sheet";

function addEntry() {
  // The try page's frames share one history, which is not theirs to add to.
  if (!hasEntry && window === window.top) history.pushState("sheet", "");
  hasEntry = true;
}

addEventListener("popstate", () => {
  const wentBack = hasEntry && history.state !== "sheet";
  hasEntry = history.state === "sheet";
  if (!wentBack) return;
  // The entry stays when a sheet is closed by a tap, since taking it away would race the next.
  if (!open.length) return history.back();
  open[open.length - 1]?.current?.();
  addEntry();
});

export function useBack(close: (() => void) | undefined) {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => {
    open.push(latest);
    addEntry();
    return () => void open.splice(open.indexOf(latest), 1);
  }, []);
}
