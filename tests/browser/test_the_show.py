"""The opening, reactions, the ending and the evening's standings."""

import pytest
from playwright.sync_api import expect

from tests.browser import scenes, show_scenes
from tests.browser.party import button, sees, skip_ending, tap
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


def test_a_waiting_guest_and_a_fan_send_stickers_up_the_tv(party):
    table = TadaaamTable(*FRIENDS).begin(untimed=True).play_until("right")
    table.finish("al")
    table.join("Fan", "audience")
    tv = party.lay(table).tv()
    for who, label, sticker in (("al", "Send a heart", "love"), ("Fan", "Send applause", "clap")):
        tap(party.phone(who), label)
        expect(tv.locator(f".reactions img[src*={sticker}]")).to_be_attached()
    expect(tv.locator(".reactions img")).to_have_count(0)


def test_no_screen_names_the_winner_until_the_ending_does_or_the_captain_skips_it(party):
    table = show_scenes.stopped_at(scenes.won(scenes.FEW), "second")
    tv, ana, dev = party.lay(table).tv(), party.phone("Ana"), party.phone("Dev")
    expect(tv.locator(".step b")).to_have_text(["?", "Cleo", "Ben"])
    expect(dev.locator("h1")).to_have_text("In second place…")
    expect(button(dev, "Skip to the result")).to_have_count(0)
    skip_ending(ana)
    sees(tv, "Dev wins!")
    sees(dev, "You win!")


def test_the_winner_can_be_cheered_and_an_announced_masterpiece_stands(party):
    table = show_scenes.stopped_at(scenes.voted_on(scenes.FEW), "winner")
    tv, ana, ben = party.lay(table).tv(), party.phone("Ana"), party.phone("Ben")
    tap(ben, "Send applause")
    expect(tv.locator(".reactions img[src*=clap]")).to_be_attached()
    skip_ending(ana)
    for phone in (ben, party.phone("Cleo")):  # Hers was asleep until now.
        sees(phone, "Gallery")
        expect(phone.get_by_role("button", name="vote")).to_have_count(0)


def test_a_ballot_that_is_left_open_closes_with_the_vote(party):
    table = show_scenes.stopped_at(scenes.voted_on(scenes.FEW), "vote")
    ana, ben = party.lay(table).phone("Ana"), party.phone("Ben")
    tap(ben, "Vote for the best")
    expect(ben.locator(".candidates")).to_be_visible()
    skip_ending(ana)
    expect(ben.locator(".candidates")).to_have_count(0)
    expect(button(ben, "Vote for the best")).to_be_visible()


def test_the_audience_of_a_quiz_has_stickers_too(party):
    table = scenes.asked(FRIENDS)
    table.join("Fan", "audience")
    tv = party.lay(table).tv()
    tap(party.phone("Fan"), "Send a heart")
    expect(tv.locator(".reactions img[src*=love]")).to_be_attached()


def test_the_podium_hands_out_awards_and_the_lobby_keeps_the_stars(party):
    table, _ = scenes.podium(scenes.FEW)
    tv, ana, dev = party.lay(table).tv(), party.phone("Ana"), party.phone("Dev")
    expect(tv.locator(".awards li").first).to_have_text("Fastest fingerDevGot it in 3.0 seconds")
    sees(dev, "Fastest finger")
    tap(ana, "Switch games")
    sees(tv, "After 1 game, Dev leads")
    expect(tv.locator(".guests li", has_text="Dev").get_by_label("3 stars")).to_be_visible()
    expect(dev.locator(".places .mine")).to_have_text("1Dev3")


@pytest.mark.parametrize(
    ("played", "other"), [(scenes.won, "Tadaaam!"), (scenes.voted_on, "DAWAK")]
)
def test_switching_games_picks_the_other_one(party, played, other):
    ana = party.lay(played(scenes.FEW)).phone("Ana")
    skip_ending(ana)
    tap(ana, "Switch games")
    expect(button(ana, f"Start {other}")).to_be_visible()
