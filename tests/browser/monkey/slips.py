"""What goes wrong for a guest. Each slip ends with the guest back in the room."""

from playwright.sync_api import expect

from tests.browser import audits
from tests.browser import party as pages

RUBBISH = (
    "x" * 72_000,
    "half \ud83d an emoji",
    "\u2800",
    " ",
    "y" * 61,
    "<b>\u202e'",
    "\U0001f43a",
)
# A guest who meant these would leave the game, and the run would not be of a whole one.
_MEANT = (
    *("Leave", "Remove", "Finish and show the podium", "Drop the game, with no winner"),
    *("Play again", "Switch games", "Eraser"),
)


def taps_the_wrong_thing(guest):
    for _ in range(guest.rng.randint(1, 4)):
        guest.tap("button:enabled:not(.raw-touch, .plinth)", but=_MEANT)


def turns_the_phone(guest):
    size = guest.rng.choice(pages.PHONES)
    guest.note(f"now has {size}")
    pages.resize(guest.page, size)
    # The game may move on under the audit, which a second look rules out.
    faults = audits.at_a_glance(guest.page) and audits.at_a_glance(guest.page)
    assert not faults, faults


def presses_back(guest):
    page = guest.page
    if guest.sees(".sheet-body") or guest.tap(".bar .round"):
        before = [page.locator("dialog").count(), _title(page)]
        page.evaluate("history.back()")
        pages.until(page, "Back to close the sheet", _FEWER_SHEETS, before)
        expect(page.locator(".bar")).to_be_visible()


def leaves_and_comes_back(guest):
    guest.page.goto("about:blank")
    guest.page.go_back()
    _is_back(guest)


def reloads(guest):
    is_typing = guest.sees(".screen input.field") and not guest.sees(".sheet-body")
    if is_typing:
        guest.type("half a wo")
    guest.page.reload()
    _is_back(guest)
    # In a game that moves by itself, the field may by now be the next board's.
    if is_typing and guest.sees(".screen input.field") and not guest.evening.is_automatic:
        expect(guest.page.locator("input.field")).to_have_value("half a wo")


def sleeps(guest):
    session = guest.page.context.new_cdp_session(guest.page)
    with pages.offline(guest.page):
        session.send("Page.setWebLifecycleState", {"state": "frozen"})
        session.send("Page.setWebLifecycleState", {"state": "active"})
    session.detach()
    _is_back(guest)


def goes_offline(guest):
    """At the easel, the half may end before the link is back."""
    page = guest.page
    is_drawing = guest.sees(".easel") and not guest.sees(".palette")
    with pages.offline(page):
        guest.is_online = False
        pages.sees(page, "Reconnecting…")
        if is_drawing:
            for _ in range(guest.rng.randint(1, 3)):
                guest.paint(may_finish=False)
            if guest.rng.random() < 0.5 and guest.evening.shown_by(guest):
                guest.tap(".tools > .button")
                expect(page.locator(".easel"), "Done closes the shutter").to_have_count(0)
            if guest.rng.random() < 0.6:
                guest.evening.stop_the_pens()
        elif not guest.sees(".palette"):
            guest.move_on()
    guest.is_online = True
    _is_back(guest)


def opens_a_second_tab(guest):
    first, second = guest.page, guest.page.context.new_page()
    second.goto(first.url)
    second.get_by_role("button", name="Carry on as").tap()
    expect(second.locator(".bar")).to_be_visible()
    if guest.rng.random() < 0.5:
        pages.tap(first, "Play here")
        second.close()
    else:
        guest.page = second
        first.close()
    _is_back(guest)


def pastes_rubbish(guest):
    if not guest.sees("input.field"):
        if not guest.tap(".bar .round", "Menu"):
            return
        guest.tap("dialog .button", "More…")
        if not guest.tap(".button", "Change name or face"):
            return
    elif guest.sees(".blank-card"):  # Two boards with one word could not be told apart.
        guest.type(guest.rng.choice(RUBBISH[:5]))
        guest.tap("form .main:enabled")
        return
    guest.type(guest.rng.choice(RUBBISH))
    guest.tap("form .main:enabled")


SLIPS = {
    taps_the_wrong_thing: 6,
    turns_the_phone: 3,
    goes_offline: 4,
    pastes_rubbish: 2,
    presses_back: 1,
    leaves_and_comes_back: 1,
    reloads: 1,
    sleeps: 1,
    opens_a_second_tab: 1,
}

_FEWER_SHEETS = """([sheets, title]) => {
  const open = [...document.querySelectorAll("dialog")];
  return open.length < sheets || open.pop().ariaLabel !== title;
}"""


def _title(page):
    return page.locator("dialog").last.get_attribute("aria-label")


def _is_back(guest):
    expect(guest.page.locator(".bar")).to_be_visible()
    pages.until(guest.page, "the link", "spy.sockets.some((socket) => socket.readyState === 1)")
    expect(guest.page.get_by_text("Reconnecting…")).to_have_count(0)
    guest.settle()
