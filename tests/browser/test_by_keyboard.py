"""No finger and no pointer. What is checked is what a screen reader would be told."""

from playwright.sync_api import expect

from tests.browser import scenes
from tests.browser.party import PHONE, button
from tests.games.dawak.table import DawakTable
from tests.table import FRIENDS


def tab_to(page, name):
    expect(button(page, name)).to_be_enabled()
    for _ in range(10):
        page.keyboard.press("Tab")
        if button(page, name).evaluate("(element) => element === document.activeElement"):
            return
    raise AssertionError(f"Tab does not reach {name}")


def hears(page, text):
    expect(page.locator("[aria-live]", has_text=text)).to_have_count(1)


def test_a_question_is_asked_punched_and_ruled(party):
    table = DawakTable(*FRIENDS).begin()
    table.roll()
    al, bo = (party.lay(table).phone("al", page=party.device(PHONE)), party.device(PHONE))
    party.phone("bo", page=bo)
    # A region that is replaced along with its text says nothing.
    regions = bo.locator("[aria-live]").element_handles()

    tab_to(al, "Ask")
    al.keyboard.press("Enter")
    hears(bo, "Which planet is closest to the Sun?")
    hears(bo, "Know it? Punch!")
    assert all(region.evaluate("(element) => element.isConnected") for region in regions)
    bo.keyboard.press("Space")
    hears(bo, "Say your answer out loud!")
    hears(al, "bo answers!")
    assert "Mercury" in al.get_by_role("main").aria_snapshot()
    tab_to(al, "Right")
    al.keyboard.press("Enter")
    hears(bo, "The card is yours!")

    tab_to(bo, "Menu")
    bo.keyboard.press("Enter")
    bo.keyboard.press("Escape")
    expect(button(bo, "Menu")).to_be_focused()
    expect(button(al, "Next card")).to_be_focused()
    al.keyboard.press("Enter")
    hears(bo, "You’re the moderator!")
    tab_to(bo, "Roll the die")


def test_a_screen_readers_click_is_a_punch_too(party):
    table, (_, ben) = scenes.question(scenes.FEW)
    phone = party.lay(table).phone(ben)
    button(phone, "Punch").dispatch_event("click")
    hears(phone, "Say your answer out loud!")
