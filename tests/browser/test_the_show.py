"""The opening, the awards and the evening's standings."""

from playwright.sync_api import expect

from tests.browser import scenes
from tests.browser.party import button, sees, tap
from tests.games.dawak.table import DawakTable
from tests.games.tadaaam.table import TadaaamTable
from tests.table import FRIENDS


def test_a_guest_skips_the_opening_for_themselves_and_the_captain_for_the_room(party):
    table = TadaaamTable(*FRIENDS).begin(opening=True)
    tv, al, bo, cy = party.lay(table).tv(), *map(party.phone, ("al", "bo", "cy"))
    tap(bo, "I know how to play")
    bo.locator(".entries .button").first.tap()
    sees(bo, "You’ll draw")
    for page in (tv, cy):
        expect(page.locator(".cartoon")).to_be_visible()
    tap(al, "Skip for everyone")
    sees(tv, "Waiting for al, cy and di")
    sees(cy, "Pick a word to draw")


def test_the_opening_ends_by_itself_with_the_goal_that_was_agreed(party):
    table = DawakTable(*FRIENDS).begin(opening=True, cards_to_win=5)
    table.wait(25)
    tv = party.device((1280, 720))
    party.lay(table).tv(page=tv)
    sees(tv, "The first to 5 cards wins!")
    sees(tv, "al moderates first!")


def test_the_podium_hands_out_awards_and_the_lobby_keeps_the_stars(party):
    table, _ = scenes.podium(scenes.FEW)
    tv, ana, dev = party.lay(table).tv(), party.phone("Ana"), party.phone("Dev")
    expect(tv.locator(".awards li").first).to_have_text("Fastest fingerDevGot it in 3.0 seconds")
    sees(dev, "Fastest finger")
    tap(ana, "Switch games")
    sees(tv, "After 1 game, Dev leads")
    expect(tv.locator(".guests li", has_text="Dev").get_by_label("3 stars")).to_be_visible()
    expect(dev.locator(".places .mine")).to_have_text("1Dev3")
    expect(button(ana, "Start DAWAK")).to_be_visible()
