"""What can be measured of any screen. Each returns its faults."""

from functools import cache
from pathlib import Path

_AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
_AT_A_GLANCE = (Path(__file__).parent / "at_a_glance.js").read_text()

_SETTLED = """async () => {
  await document.fonts.ready;
  await Promise.allSettled([...document.images].map((image) => image.decode()));
  for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
  // The tap guard would hide controls from the hit tests.
  document.documentElement.classList.remove("just-tapped");
  for (const each of document.querySelectorAll("[data-new]")) each.removeAttribute("data-new");
}"""
_FROM_THE_SOFA = """() => {
  const faults = [], inMargins = { x: innerWidth * 0.045, y: innerHeight * 0.04 };
  const texts = document.createTreeWalker(document.querySelector(".tv"), NodeFilter.SHOW_TEXT);
  const footer = document.querySelector("footer")?.getBoundingClientRect();
  while (texts.nextNode()) {
    const element = texts.currentNode.parentElement, text = texts.currentNode.data.trim();
    const box = element.getBoundingClientRect(), scale = element.getScreenCTM?.() ?? { a: 1, b: 0 };
    if (!text || !box.width) continue;
    if (element.closest(".splash, .flyer, .notices, [aria-hidden].spoken-only")) continue;
    if (element.matches(".tv:not([data-phase=lobby]) .sound-hint")) continue; // It passes too.
    const size = parseFloat(getComputedStyle(element).fontSize) * Math.hypot(scale.a, scale.b);
    const isShrunk = element.matches(".snug > span") && parseFloat(element.style.fontSize) < 1;
    if (size * (1920 / innerWidth) < (isShrunk ? 16 : 27.9)) faults.push(`small: ${text}`);
    const isOnStage = footer && element.closest("main") && !element.closest("dialog");
    const bottom = isOnStage ? footer.top : innerHeight - inMargins.y;
    if (box.left < inMargins.x || box.right > innerWidth - inMargins.x ||
        box.top < inMargins.y || box.bottom > bottom + 1) faults.push(`outside: ${text}`);
  }
  for (const card of document.querySelectorAll(".card")) {
    if (card.scrollHeight > card.clientHeight + 2) faults.push(`cut off: ${card.textContent}`);
  }
  // The lint for Chromium 76 cannot see what two rules add up to.
  for (const element of document.querySelectorAll("*")) {
    const { display, gap, alignContent } = getComputedStyle(element);
    if (display.endsWith("flex") && (gap !== "normal" || alignContent === "end"))
      faults.push(`too new for a flex box: ${element.className}`);
  }
  return faults;
}"""
_UNDER_THE_THUMB = """() => {
  const faults = [];
  for (const part of document.querySelectorAll("html, .screen, .subject, .easel")) {
    if (part.scrollHeight > part.clientHeight + 2 || part.scrollWidth > part.clientWidth + 2)
      faults.push(`scrolls: ${part.className}`);
  }
  const say = document.querySelector("body:not(:has(dialog)) .say");
  const line = say?.getBoundingClientRect();
  for (const part of say ? document.querySelectorAll(".subject, .actions > *") : []) {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const across = Math.min(right, line.right) - Math.max(left, line.left);
    if (across > 8 && Math.min(bottom, line.bottom) - Math.max(top, line.top) > 2)
      faults.push(`covered: ${say.textContent}`);
  }
  for (const target of document.querySelectorAll("button, a, input, select")) {
    if (!target.closest(".spoken-only") && Math.min(target.offsetWidth, target.offsetHeight) < 48)
      faults.push(`small: ${target.ariaLabel ?? target.textContent}`);
  }
  return faults;
}"""
# Scrolling down is fine with large text. Sideways it is not, and nothing may be out of reach.
_WITHIN_REACH = """() => {
  const faults = [], top = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const name = (element) => element.ariaLabel ?? (element.textContent || element.className);
  for (const part of document.querySelectorAll("html, .screen, .subject, .sheet-body")) {
    if (part.scrollWidth > part.clientWidth + 2) faults.push(`too wide: ${part.className}`);
  }
  for (const part of top.querySelectorAll(".subject, .fit")) {
    if (part.clientHeight < 60) faults.push(`squeezed: ${part.className}`);
  }
  for (const part of top.querySelectorAll("h1, h2, p, li, b, button, a, select, .field")) {
    const isMeantToBeCovered = part.closest(".spoken-only, .hint, .phone:has(.ballot) .bar");
    if (isMeantToBeCovered || part.closest(".notices") || !part.offsetHeight) continue;
    part.scrollIntoView({ block: "center" });
    const box = part.getBoundingClientRect();
    const hit = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
    if (!part.contains(hit)) faults.push(`covered: ${name(part)}`);
    if (box.left < -2 || box.right > innerWidth + 2) faults.push(`outside: ${name(part)}`);
  }
  return faults;
}"""
_BROKEN_WORDS = """(selector) => [...document.querySelectorAll(`${selector} > span`)].flatMap(
  ({ firstChild: text }) => [...text.data.matchAll(/\\p{L}+/gu)].flatMap(({ 0: word, index }) => {
    const range = new Range();
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    return range.getClientRects().length > 1 ? [word] : [];
  }),
)"""
_RUN_AXE = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}"""


def from_the_sofa(tv):
    return _once_settled(tv, _FROM_THE_SOFA)


def under_the_thumb(phone):
    return _once_settled(phone, _UNDER_THE_THUMB)


def at_a_glance(page):
    """Text that is clipped or overlaps, a control out of reach, two players who read the same."""
    return _once_settled(page, _AT_A_GLANCE)


def broken_words(page, selector):
    """Those that a line ends in the middle of."""
    return _once_settled(page, f"() => ({_BROKEN_WORDS})({selector!r})")


def on_this_screen(page):
    """All that concerns the layout, in one call."""
    of_its_kind = _FROM_THE_SOFA if "/tv/" in page.url else _UNDER_THE_THUMB
    return _once_settled(page, f"() => [...({of_its_kind})(), ...({_AT_A_GLANCE})()]")


def on_a_long_page(page):
    """For one that is meant to scroll down."""
    too_small = [fault for fault in under_the_thumb(page) if fault.startswith("small")]
    return too_small + _once_settled(page, _WITHIN_REACH)


def by_axe(page):
    page.evaluate(_axe())
    return _once_settled(page, _RUN_AXE)


def with_large_text(phone):
    set_text_size(phone, 2)
    faults = _once_settled(phone, _WITHIN_REACH)
    set_text_size(phone, 1)
    return faults


def set_text_size(page, factor):
    """As the browser's own setting does it."""
    session = page.context.new_cdp_session(page)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 16 * factor}})
    assert (
        page.evaluate("getComputedStyle(document.documentElement).fontSize") == f"{16 * factor}px"
    )


def _once_settled(page, script):
    return page.evaluate(f"async () => {{ await ({_SETTLED})(); return ({script})() }}")


@cache
def _axe():
    return f"() => {{ {_AXE.read_text()} }}"
