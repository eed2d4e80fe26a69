"""Nobody takes a seat or a role that is not theirs, and whoever lost one gets it back."""

import pytest
from playwright.sync_api import expect

from tests.browser import scenes
from tests.browser.party import PHONE, button, in_phase, is_stored, sees, tap
from tests.games.dawak.table import DawakTable
from tests.table import FRIENDS


def visitor(party, page=None):
    page = page or party.device(PHONE, touch=True)
    page.goto(f"{party.url}/{party.code}")
    return page


def claim(party, name, page=None):
    phone = visitor(party, page)
    tap(phone, "I had a seat")
    tap(phone, name)
    return phone


def is_called(phone, name):
    expect(phone.locator(".bar .name")).to_have_text(name)


def test_a_guest_with_two_tabs_cannot_take_the_captains_seat_but_the_host_page_can_give_it(party):
    tv = party.new_tv()
    party.join("Al").close()
    expect(tv.locator(".guests .asleep")).to_be_visible()
    first_tab = party.join("Mallory")
    second_tab = claim(party, "Al", first_tab.context.new_page())
    sees(tv, "Is Al back on another phone?")
    expect(second_tab.locator(".say")).to_contain_text("say that it\u2019s you")
    expect(first_tab.locator("dialog")).to_have_count(0)
    button(tv, "Yes").click()
    is_called(second_tab, "Al")


@pytest.mark.parametrize("was_online", [True, False])
def test_the_old_phone_is_told_and_gets_its_seat_back(party, was_online):
    table = DawakTable(*FRIENDS)
    captain = party.lay(table).phone("al")
    old = party.join("Ed")
    if not was_online:
        old.goto("about:blank")
    new = claim(party, "Ed")
    if was_online:
        sees(captain, "Their old phone is still connected.")
    tap(captain, "Yes")
    is_called(new, "Ed")
    if not was_online:
        old.go_back()
    sees(old, "Your seat has moved to another phone")
    tap(old, "Ask for it back")
    tap(captain, "Yes")
    is_called(old, "Ed")
    sees(new, "Your seat has moved to another phone")


def test_alone_with_the_taker_the_old_phone_takes_its_seat_back(party):
    old = party.lay(DawakTable()).join("al")
    new = claim(party, "al")
    tap(old, "Yes")
    is_called(new, "al")
    tap(old, "Ask for it back")
    sees(old, "Nobody else is here to ask")
    expect(new.locator("dialog")).to_have_count(0)
    tap(old, "Take my seat back")
    is_called(old, "al")
    sees(new, "Your seat has moved to another phone")


def test_a_seat_is_claimed_in_a_locked_room_and_a_no_is_told(party):
    table = DawakTable(*FRIENDS)
    table.act("al", "lock", locked=True)
    captain = party.lay(table).phone("al")
    stranger = claim(party, "bo")
    tap(captain, "No")
    sees(stranger, "That seat stays as it is")
    friend = claim(party, "bo")
    tap(captain, "Yes")
    is_called(friend, "bo")


def test_a_watcher_takes_a_free_seat(party):
    phone = visitor(party.lay(DawakTable(*FRIENDS)))
    phone.locator("input").fill("Ed")
    for label in ("Just watch", "Take a seat", "Let me in!"):
        tap(phone, label)
    is_called(phone, "Ed")


def test_a_closed_host_tab_gets_its_powers_back_and_a_second_screen_does_not_take_them(
    party, connect
):
    tv = party.new_tv()
    context, watcher = tv.context, connect(party.server, party.code, "screen")
    second = context.new_page()
    second.goto(tv.url)
    expect(button(second, "Host from this tab")).to_be_visible()
    party.join("Al")
    sees(tv, "Al")
    tv.close()
    watcher.until(lambda: not watcher.view["host_connected"])
    again = context.new_page()
    again.goto(f"{party.url}/tv")
    again.get_by_role("link", name="Back to hosting").click()
    watcher.until(lambda: watcher.view["host_connected"])
    button(second, "Host from this tab").click()
    sees(again, "open somewhere else")


def test_when_the_captain_vanishes_in_the_lobby_another_is_told_and_can_start(party):
    phone = party.lay(DawakTable(*FRIENDS)).phone("bo")
    sees(phone, "You\u2019re the captain until al is back")
    expect(button(phone, "Start Tadaaam!")).to_be_enabled()
    party.phone("al")
    sees(phone, "al starts the game")


def test_stepping_out_only_lends_the_captaincy(party):
    captain, other = party.lay(DawakTable(*FRIENDS)).phone("al"), party.phone("bo")
    tap(captain, "Menu")
    tap(captain, "Step out for a moment")
    sees(other, "You\u2019re the captain until al is back")
    tap(captain, "I\u2019m back!")
    sees(captain, "You\u2019re the captain. Pick a game!")


def test_after_the_party_the_captain_can_still_remove_boards(party):
    table, _ = scenes.finale(FRIENDS)
    for player in FRIENDS:
        table.vanish(player)
    page = party.lay(table).device(PHONE, touch=True)
    page.goto(party.url)
    key = f"tadawak.gallery.{table.room.gallery.id}"
    page.evaluate('([key, token]) => localStorage[key] = `"${token}"`', [key, table.token("al")])
    page.goto(f"{party.url}/gallery/{table.room.gallery.id}")
    expect(button(page, "Remove the whole gallery")).to_be_visible()


def test_start_works_after_the_named_moderator_has_left(party):
    table = DawakTable(*FRIENDS)
    table.act("al", "plan", game="dawak", settings={"quizmaster": table.ids["di"]})
    table.act("di", "leave")
    captain = party.lay(table).phone("al")
    tap(captain, "Start DAWAK")
    in_phase(captain, "rolling")


def test_closed_tabs_and_leavers_keep_nobody_out(party):
    table = DawakTable(*FRIENDS[:3]).begin()
    for number in range(200):
        table.join(f"fan {number}", "audience")
    for number in range(61):
        table.join(f"guest {number}")
        table.act(f"guest {number}", "leave")
    is_called(party.lay(table).join("Ed"), "Ed")
    watcher = visitor(party)
    tap(watcher, "Just watch")
    is_called(watcher, "Audience")


def order(phone):
    return is_stored(phone).locator(".seats .name").all_inner_texts()


def test_seat_16_is_dragged_to_seat_2_in_one_move(party):
    names = [f"Guest {letter}" for letter in "abcdefghijklmnop"]
    phone = party.lay(DawakTable(*names)).phone(names[0])
    tap(phone, "Players")
    last, session = phone.locator(".handle").last, phone.context.new_cdp_session(phone)
    last.scroll_into_view_if_needed()

    def finger(kind, target):
        box = target.bounding_box()
        point = {"x": box["x"] + 20, "y": box["y"] + 20}
        points = [] if kind == "touchEnd" else [point]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    finger("touchStart", last)
    finger("touchMove", phone.locator(".sheet > header"))
    expect(phone.locator(".sheet-body")).to_have_js_property("scrollTop", 0)
    expect(phone.locator(".dragged")).to_have_css("order", "0")
    finger("touchMove", phone.locator(".seats li").first)  # Which stands second by now.
    finger("touchEnd", last)
    assert order(phone) == [names[0], names[-1], *names[1:-1]]


def test_seats_are_ordered_by_keyboard_and_by_number(party):
    phone = party.lay(DawakTable(*FRIENDS)).phone("al")
    tap(phone, "Players")
    phone.locator(".handle").first.focus()
    for key in ("End", "ArrowUp", "ArrowUp", "ArrowDown"):
        phone.keyboard.press(key)
    assert order(phone) == ["bo", "cy", "al", "di"]
    tap(phone, "More for di")
    phone.get_by_label("Place").select_option("1")
    tap(phone, "Close")
    assert order(phone) == ["di", "bo", "cy", "al"]
