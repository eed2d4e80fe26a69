"""A screen says what is true for its reader, and offers only what the server will take."""

from playwright.sync_api import expect

from tests.browser import scenes
from tests.browser.party import button, offline, sees, tap
from tests.games.dawak.table import HUM, WINS, DawakTable
from tests.games.tadaaam.table import TadaaamTable
from tests.table import FRIENDS


def test_back_closes_one_sheet_at_a_time_and_only_then_leaves(party):
    phone = party.lay(DawakTable(*FRIENDS)).phone("al")
    tap(phone, "Menu")
    tap(phone, "Leave")
    for sheets in (1, 0):
        phone.evaluate("history.back()")
        expect(phone.locator("dialog")).to_have_count(sheets)
    expect(phone.locator(".bar")).to_be_visible()
    phone.evaluate("history.back()")
    expect(phone).to_have_url("about:blank")


def test_back_closes_the_palette(party):
    phone = party.lay(TadaaamTable(*FRIENDS).begin().play_until("right")).phone("al")
    tap(phone, "Colour and width")
    phone.evaluate("history.back()")
    expect(phone.locator(".easel:not(:has(.palette))")).to_be_visible()


def test_joining_with_no_network_says_so_and_goes_on_when_it_is_back(party):
    phone = party.watched()
    phone.goto(f"{party.lay(DawakTable(*FRIENDS)).url}/{party.code}")
    phone.locator("input").fill("Ed")
    with offline(phone):
        tap(phone, "Let me in!")
        sees(phone, "Check the Wi-Fi")
    sees(phone, "You\u2019re in!")


def test_the_how_to_play_adds_no_minute_to_the_time_limit(party):
    table = DawakTable(*FRIENDS).begin(opening=True, time_cap=20)
    assert "20 min left" in party.lay(table).phone("bo").locator(".bar").inner_text()


def test_phones_show_the_time_limit_and_a_watcher_gets_no_punch(party):
    table = scenes.asked(FRIENDS, time_cap=20)
    table.join("fan", "audience")
    sees(party.lay(table).phone("bo"), "20 min left")
    expect(party.phone("fan").locator(".punch-pad")).to_have_count(0)


def test_the_host_page_says_how_to_perform_and_is_named_in_lower_case_within_a_sentence(party):
    table = DawakTable(*FRIENDS)
    table.reconnect("host")
    table.begin(quizmaster="host").roll(HUM)
    tv = party.lay(table).tv(host=True)
    sees(tv, "Tap Go and hum it")
    expect(tv.locator(".headline")).to_have_text("Get ready! The host has the card")
    for label in ("Go", "Nobody"):
        button(tv, label).click()
    expect(tv.locator(".line .aside")).to_have_text("Waiting for the host")


def test_a_snatchs_tie_asks_who_gets_the_card(party):
    table = DawakTable(*FRIENDS).begin()
    table.open_snatch()
    for player in ("bo", "cy"):
        table.act(player, "grab", figure=WINS)
    table.wait(1)
    sees(party.lay(table).phone("al"), "Who gets the card?")


def test_a_watcher_who_guessed_right_is_told_so(party):
    table = scenes.drawn(FRIENDS).play_until("guessing")
    table.join("fan", "audience")
    table.guess("fan", "goldfish")
    sees(party.lay(table.play_until("answer")).phone("fan"), "You got it!")


def test_a_player_who_is_excused_from_stunts_is_told_of_none(party):
    table = TadaaamTable(*FRIENDS)
    table.act("bo", "need", player="bo", need="no_stunts", on=True)
    table.begin(wheel=["elbow"])
    for player, told in (("al", 1), ("bo", 0)):
        table.act(player, "choose", number=4)
        phone = party.lay(table).phone(player)
        expect(phone.get_by_text("elbow,")).to_have_count(told)


def test_a_picker_does_not_offer_the_questions_author(party):
    table = DawakTable(*FRIENDS)
    table.act("bo", "write_card", game="dawak", text="Who am I?", answer="Bo")
    table.act("al", "cards", own_only=True)
    table.begin()
    for kind in ("roll", "discard", "undo"):
        table.moderate(kind)
    expect(party.lay(table).phone("al").locator(".picker .name")).to_have_text(["cy", "di"])


def test_the_longest_word_covers_little_of_the_board(party):
    tv = party.lay(scenes.long_answer(FRIENDS)[0]).tv()
    word, board = (tv.locator(part).bounding_box() for part in (".word", ".picture"))
    assert board["y"] + board["height"] - word["y"] < board["height"] / 8
