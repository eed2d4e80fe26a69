/** Carries a screen reader and a keyboard from one screen to the next. */

export function followTheScreen(page: HTMLElement) {
  // A live region is heard only if it was there before its text, so one outlasts all screens.
  const spoken = document.getElementById("spoken") as HTMLElement;
  let usesKeys = false;
  addEventListener("keydown", (event) => {
    usesKeys ||= event.key === "Tab";
  });
  addEventListener("pointerdown", () => {
    usesKeys = false;
  });
  new MutationObserver(() => {
    const heading = page.querySelector("h1");
    if (!heading) return;
    const text = withoutClocks(heading);
    if (spoken.textContent !== text) spoken.textContent = text;
    if (usesKeys && hasLostFocus()) focus(page.querySelector(".main:enabled") ?? heading);
  }).observe(page, {
    attributeFilter: ["disabled"],
    childList: true,
    characterData: true,
    subtree: true,
  });
}

function withoutClocks(heading: HTMLElement): string {
  const parts = [...heading.childNodes].filter(
    (part) => !(part as Element).matches?.(".countdown"),
  );
  return parts.map((part) => (part as HTMLImageElement).alt ?? part.textContent).join(" ");
}

function hasLostFocus(): boolean {
  return document.activeElement?.matches("body, h1, :disabled") ?? true;
}

function focus(element: HTMLElement) {
  if (element === document.activeElement) return;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus();
}
