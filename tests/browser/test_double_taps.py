"""The second tap comes once the next screen is up, while the test holds the guard's timer."""

import pytest
from playwright.sync_api import expect

from tests.browser.party import PHONE, button, draw, in_phase, is_stored
from tests.games.dawak.table import SING, DawakTable
from tests.games.tadaaam.table import TadaaamTable
from tests.table import FRIENDS

HOLD_THE_GUARD = """{
  const wait = setTimeout;
  window.setTimeout = (call, ms, ...rest) => (ms === 350 ? 0 : wait(call, ms, ...rest));
}"""


@pytest.fixture
def phone(party):
    phone = party.device(PHONE, touch=True)
    phone.add_init_script(HOLD_THE_GUARD)
    return phone


def touch(phone, target):
    """Unlike `tap`, this does not wait until the target can be hit."""
    expect(target).to_be_enabled()
    box = target.bounding_box()
    phone.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    is_stored(phone)


def test_start_does_not_skip_the_opening(party, phone):
    party.lay(TadaaamTable(*FRIENDS)).phone("al", page=phone)
    touch(phone, button(phone, "Start Tadaaam!"))
    touch(phone, button(phone, "Skip for everyone"))
    expect(button(phone, "Skip for everyone")).to_be_visible()


def test_roll_does_not_ask(party, phone):
    party.lay(DawakTable(*FRIENDS).begin()).phone("al", page=phone)
    touch(phone, button(phone, "Roll the die"))
    in_phase(phone, "reading")
    touch(phone, phone.locator(".moderating .main"))
    in_phase(phone, "reading")


def test_go_gives_nobody_the_card(party, phone):
    table = DawakTable(*FRIENDS).begin()
    table.roll(SING)
    party.lay(table).phone("al", page=phone)
    touch(phone, phone.locator(".moderating .main"))
    touch(phone, button(phone, "di"))
    in_phase(phone, "task")


def test_done_is_not_taken_back(party, phone):
    party.lay(TadaaamTable(*FRIENDS).begin(untimed=True).play_until("right")).phone(
        "al", page=phone
    )
    draw(phone)
    touch(phone, button(phone, "Done"))
    touch(phone, phone.get_by_role("button", name="not done"))
    expect(phone.locator(".easel")).to_have_count(0)


@pytest.mark.parametrize("scene", ["punch", "figure"])
def test_a_race_is_never_held_up(party, phone, scene):
    table = DawakTable(*FRIENDS).begin()
    table.ask() if scene == "punch" else table.open_snatch()
    party.lay(table).phone("bo", page=phone)
    phone.evaluate("document.documentElement.classList.add('just-tapped')")
    touch(phone, phone.locator(".punch-pad, button.plinth").first)
    if scene == "punch":
        in_phase(phone, "answering")
    else:
        expect(phone.locator(".hands img, .my-card").first).to_be_visible()


def test_a_stepper_takes_quick_taps(party, phone):
    table = DawakTable(*FRIENDS)
    table.act("al", "plan", game="dawak")
    party.lay(table).phone("al", page=phone)
    for cards in "89":
        touch(phone, phone.get_by_role("button", name="more"))
        expect(phone.locator("output")).to_have_text(cards)
