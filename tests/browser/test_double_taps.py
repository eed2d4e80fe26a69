"""Two quick taps are one action. The Punch, the figures and the pen stay instant."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser import automatic_scenes, scenes
from tests.browser.party import (
    button,
    draw,
    has_ink,
    in_phase,
    is_stored,
    middle,
    skip_ending,
    tap,
    tap_twice,
)
from tests.games.dawak.table import FETCH, MIME, DawakTable
from tests.games.tadaaam.table import TadaaamTable
from tests.table import FRIENDS


def lobby():
    return TadaaamTable(*FRIENDS)


def rolling(**settings):
    return DawakTable(*FRIENDS).begin(**settings)


def about_to_mime():
    table = rolling()
    table.roll(MIME)
    return table


def answering(cards=0, **settings):
    table = scenes.asked(FRIENDS, **settings)
    table.give_cards(bo=cards)
    table.punch("bo", "cy")
    return table


def ruled(ruling, **settings):
    table = answering(**settings)
    table.moderate("verdict", right=ruling)
    return table


def tadaaam(phase, **settings):
    table = lobby().begin(untimed=True, **settings).play_until(phase)
    if phase == "right":
        table.draw("al")
    return table


def last_to_guess():
    table = tadaaam("guessing")
    table.guess("di", "a sock")
    return table


# The room, who taps what, and the phase in which one tap leaves the game.
CASES = {
    "Start": (lobby, "al", "Start Tadaaam!", "choosing"),
    "Right, on the winning card": (lambda: answering(6), "al", "Right", "over"),
    "Wrong, with another in line": (answering, "al", "Wrong", "answering"),
    "Tadaaam!, shouted": (
        lambda: tadaaam("closed", guessing="shouted"),
        "bo",
        "Tadaaam!",
        "guessing",
    ),
    "Go, on a mime": (about_to_mime, "al", "Go", "task"),
    "Undo": (lambda: ruled(False), "al", "Undo ruling", "answering"),
    "Roll the die": (rolling, "al", "Roll the die", "reading"),
    "Next card as quizmaster": (lambda: ruled(True, quizmaster="al"), "al", "Next card", "rolling"),
    "A fetch's winner": (lambda: scenes.asked(FRIENDS, FETCH), "al", "di", "task"),
    "Done": (lambda: tadaaam("right"), "al", "Done", "right"),
    "Send": (last_to_guess, "cy", "Send", "answer"),
    "Nobody": (lambda: tadaaam("guessing", guessing="shouted"), "bo", "Nobody", "answer"),
    "Next": (lambda: tadaaam("answer"), "al", "Next", "closed"),
}


@pytest.fixture
def phone(party):
    return party.watched()


@pytest.mark.parametrize("case", CASES)
def test_the_second_tap_hits_nothing(party, phone, case):
    table, who, label, phase = CASES[case]
    party.lay(table()).phone(who, page=phone)
    if label == "Send":
        phone.locator("input").fill("a hat")
    control = phone.get_by_role("button", name=label, exact=label != "Wrong")
    actions, clicks = tap_twice(phone, middle(control))
    assert (actions, clicks) == (case != "A fetch's winner", 1)
    in_phase(phone, phase)


def tap_at(phone, spot, when):
    session, (x, y) = phone.context.new_cdp_session(phone), spot
    for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
        touch = {"type": kind, "touchPoints": points, "timestamp": when}
        session.send("Input.dispatchTouchEvent", touch)


def test_a_second_tap_that_a_busy_phone_handles_late_is_still_the_second(party, phone):
    party.lay(rolling()).phone("al", page=phone)
    began = time.time()
    for after in (0, 0.2):
        spot = middle(phone.locator(".moderating .main"))  # The guard has lifted by then.
        tap_at(phone, spot, began + after)
        in_phase(is_stored(phone), "reading")
    assert phone.evaluate("spy.actions") == 1


def test_drumming_on_the_punch_picks_no_answer(party, phone):
    party.lay(automatic_scenes.by_tv(FRIENDS)).phone("bo", page=phone)
    (x, y), began = middle(phone.locator(".punch-pad[data-state=live]")), time.time()
    spot = x, y - 30  # The middle is between two answers.
    tap_at(phone, spot, began)
    middle(phone.locator(".options button").first)  # The guard against double taps has lifted.

    def beat(after):
        tap_at(phone, spot, began + after)
        return is_stored(phone).evaluate("spy.actions")

    assert [beat(after) for after in (0.4, 0.8, 1.2, 2)] == [1, 1, 1, 2]


def test_a_slow_second_tap_on_done_does_not_reopen_the_shutter(party, phone):
    party.lay(tadaaam("right")).phone("al", page=phone)
    spot, began = middle(button(phone, "Done")), time.time()
    tap_at(phone, spot, began)
    middle(button(phone, "Wait, I\u2019m not done"))
    tap_at(phone, spot, began + 1)
    expect(button(is_stored(phone), "Wait, I\u2019m not done")).to_be_visible()


def test_a_slow_second_tap_on_switch_games_finds_start_not_yet_ready(party, phone):
    skip_ending(party.lay(scenes.won(scenes.FEW)).phone("Ana", page=phone))
    phone.evaluate("""() => { window.waited = new Promise((done) => {
      let tapped;
      addEventListener("click", () => (tapped = performance.now()), true);
      new MutationObserver(() => {
        const start = document.querySelector(".screen:has(.shelf) .main:enabled");
        if (start) done(performance.now() - tapped);
      }).observe(document.body, { attributes: true, childList: true, subtree: true });
    }) }""")
    tap(phone, "Switch games")
    expect(button(phone, "Start Tadaaam!")).to_be_enabled()
    assert phone.evaluate("waited") > 900


def test_drumming_on_a_sticker_does_not_hit_what_takes_its_place(party, phone, connect):
    table = tadaaam("right")
    table.finish("al", "bo", "cy")
    table.draw("di")
    party.lay(table).phone("bo", page=phone)
    spot, began = middle(button(phone, "Send applause")), time.time()

    def beat(after):
        tap_at(phone, spot, began + after)
        return is_stored(phone).evaluate("spy.actions")

    before = beat(0)
    connect(party.server, party.code, "player", token=table.token("di")).act("done")
    in_phase(phone, "left")
    middle(phone.locator(".tools > .button"))  # The guard against double taps has lifted.
    assert [beat(after) - before for after in (0.4, 0.8, 1.2, 2)] == [0, 0, 0, 1]


def test_a_stepper_counts_a_double_tap_once(party, phone):
    party.lay(rolling()).phone("al", page=phone)
    tap(phone, "Menu")
    tap(phone, "Correct the scores")
    tap_twice(phone, middle(button(phone, "bo: more")))
    expect(phone.locator("output")).to_have_text(["0", "1", "0", "0"])


def test_a_button_that_turns_up_through_another_players_move_takes_no_tap_at_first(
    party, phone, connect
):
    table = tadaaam("left")
    table.finish("al", "bo", "cy")
    table.draw("di")
    party.lay(table).phone("bo", page=phone)
    spot = middle(button(phone, "Wait, I\u2019m not done"))
    phone.evaluate("spy.hold()")
    connect(party.server, party.code, "player", token=table.token("di")).act("done")
    expect(button(phone, "Tadaaam!")).to_be_visible()
    phone.touchscreen.tap(*spot)
    assert phone.evaluate("spy.release(), spy.clicks") == 0
    tap(phone, "Tadaaam!")
    in_phase(phone, "guessing")


@pytest.mark.parametrize("race", ["punch", "figure"])
def test_a_race_is_never_held_up(party, phone, race):
    table = rolling()
    table.ask() if race == "punch" else table.open_snatch()
    party.lay(table).phone("bo", page=phone)
    tap(phone, "Menu")
    close = middle(button(phone, "Close"))
    phone.evaluate("spy.hold()")
    phone.touchscreen.tap(*close)
    phone.touchscreen.tap(*middle(phone.locator(".punch-pad, button.plinth").last))
    assert is_stored(phone).evaluate("spy.actions") == 1


def test_the_pen_is_instant_but_a_double_tap_on_a_colour_leaves_no_dot(party, phone):
    party.lay(tadaaam("right")).phone("al", page=phone)
    tap(phone, "Colour and width")
    assert tap_twice(phone, middle(button(phone, "Green"))) == (0, 1)
    tap(phone, "Colour and width")
    red = middle(button(phone, "Red"))
    phone.evaluate("spy.hold()")
    phone.touchscreen.tap(*red)
    draw(phone, [(800, 200)])
    has_ink(phone, 800, 200)


def test_sideways_a_double_tap_on_a_width_does_not_reach_the_undo_beneath_it(party):
    phone = party.lay(tadaaam("right")).phone("al", page=party.watched((568, 320)))
    tap(phone, "Colour and width")
    assert tap_twice(phone, middle(button(phone, "Thick"))) == (0, 1)
