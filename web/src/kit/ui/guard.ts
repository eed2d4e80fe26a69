/**
 * Two quick taps are one action. For a moment, base.css lets no tap hit
 * - any control, after one was tapped: the second tap would land on the next screen;
 * - a control that has just appeared or changed its meaning: the finger was aiming at another.
 *
 * Nor does a finger that drums on a part named by `data-drummed` hit what takes its place, until
 * it rests.
 * What races or draws is marked `raw-touch`, and stays instant.
 */

const MOMENT = 350; // Real double taps are up to this far apart.
const A_REST = 550;
const SAME_SPOT = 32;
const CONTROLS = "a, button, label, select";

const { classList } = document.documentElement;
let lastTap = { x: 0, y: 0, at: -Infinity };
let lastBeat = lastTap;
let lastDrum: string | undefined;
let drumsOn = false;

const spotOf = (event: MouseEvent) => ({ x: event.clientX, y: event.clientY, at: event.timeStamp });
const isAt = (event: MouseEvent, { x, y }: typeof lastTap) =>
  Math.hypot(event.clientX - x, event.clientY - y) < SAME_SPOT;

export function guardTaps(page: HTMLElement) {
  guardAfterATap();
  guardWhatIsNew(page);
  // A key that is held down is one press too.
  addEventListener("keydown", (key) => key.key === "Enter" && key.repeat && key.preventDefault());
}

/** Whether this finger is the second half of a double tap on a control. */
export function isSecondTap(event: PointerEvent): boolean {
  const isSoon = classList.contains("just-tapped") || event.timeStamp - lastTap.at < MOMENT;
  return drumsOn || (isSoon && isAt(event, lastTap));
}

function guardAfterATap() {
  let timer = 0;
  let isSecond = false;
  const landed = (event: PointerEvent) => {
    const drum = (event.target as Element).closest<HTMLElement>("[data-drummed]")?.dataset.drummed;
    drumsOn = drum !== lastDrum && event.timeStamp - lastBeat.at < A_REST && isAt(event, lastBeat);
    if (drum && !drumsOn) lastDrum = drum;
    if (drum || drumsOn) lastBeat = spotOf(event);
    isSecond = isSecondTap(event);
  };
  const tapped = (event: MouseEvent) => {
    const target = event.target as Element;
    if (!event.detail || !target.closest(CONTROLS) || target.closest(".raw-touch")) return;
    // A finger that lifts late, or a phone that is busy, brings a second tap after the moment.
    if (isSecond) {
      event.preventDefault();
      return event.stopPropagation();
    }
    if (target.closest("[data-repeats]")) return;
    lastTap = spotOf(event);
    classList.add("just-tapped");
    clearTimeout(timer);
    timer = window.setTimeout(() => classList.remove("just-tapped"), MOMENT);
  };
  addEventListener("pointerdown", landed, true);
  addEventListener("click", tapped, true);
}

function guardWhatIsNew(page: HTMLElement) {
  const known = new WeakMap<Element, { meaning: string | null; timer: number }>();
  new MutationObserver(() => {
    for (const control of page.querySelectorAll<HTMLElement>(CONTROLS)) {
      const meaning =
        control.dataset.means ?? control.getAttribute("aria-label") ?? control.textContent;
      const before = known.get(control);
      if (before?.meaning === meaning) continue;
      clearTimeout(before?.timer);
      control.setAttribute("data-new", "");
      const timer = window.setTimeout(() => control.removeAttribute("data-new"), MOMENT);
      known.set(control, { meaning, timer });
    }
  }).observe(page, {
    attributeFilter: ["aria-label", "data-means"],
    characterData: true,
    childList: true,
    subtree: true,
  });
}
