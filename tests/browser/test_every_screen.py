"""Every scene, with 16 long names on the smallest screens."""

import pytest

from tests.browser import scenes
from tests.browser.party import BIG_TV, SIDEWAYS

TV_FAULTS = """() => {
  const faults = [], inMargins = { x: innerWidth * 0.045, y: innerHeight * 0.04 };
  const texts = document.createTreeWalker(document.querySelector(".tv"), NodeFilter.SHOW_TEXT);
  const footer = document.querySelector("footer")?.getBoundingClientRect();
  while (texts.nextNode()) {
    const element = texts.currentNode.parentElement, text = texts.currentNode.data.trim();
    const box = element.getBoundingClientRect();
    if (!text || !box.width) continue;
    if (parseFloat(getComputedStyle(element).fontSize) < 28) faults.push(`small: ${text}`);
    const bottom = element.closest("main") && footer ? footer.top : innerHeight - inMargins.y;
    if (box.left < inMargins.x || box.right > innerWidth - inMargins.x ||
        box.top < inMargins.y || box.bottom > bottom + 1) faults.push(`outside: ${text}`);
  }
  return faults;
}"""
PHONE_FAULTS = """() => {
  const faults = [];
  for (const part of document.querySelectorAll("html, .screen, .subject")) {
    if (part.scrollHeight > part.clientHeight + 2 || part.scrollWidth > part.clientWidth + 2)
      faults.push(`scrolls: ${part.className}`);
  }
  for (const target of document.querySelectorAll("button, a, input, select")) {
    if (Math.min(target.offsetWidth, target.offsetHeight) < 48)
      faults.push(`small: ${target.ariaLabel ?? target.textContent}`);
  }
  return faults;
}"""


def faults(page, script):
    page.evaluate("document.fonts.ready")
    page.evaluate("Promise.allSettled([...document.images].map((image) => image.decode()))")
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    return page.evaluate(script)


@pytest.mark.parametrize("scene", scenes.SCENES)
def test_it_fits_can_be_read_from_the_sofa_and_hit_with_a_thumb(party, scene):
    table, holders = scenes.SCENES[scene](scenes.CROWD)
    found = {"tv": faults(party.lay(table).tv(BIG_TV, host=True), TV_FAULTS)}
    for who in holders:
        phone = party.phone(who)
        found[who] = faults(phone, PHONE_FAULTS)
        phone.set_viewport_size({"width": SIDEWAYS[0], "height": SIDEWAYS[1]})
        found[f"{who}, sideways"] = faults(phone, PHONE_FAULTS)
    assert {screen: problems for screen, problems in found.items() if problems} == {}
