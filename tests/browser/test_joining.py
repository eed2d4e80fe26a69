import pytest
from playwright.sync_api import expect

from tests.browser.party import PHONE, TV, Party, button, sees, tap
from tests.browser.test_a_party_night import scan
from tests.server import Server
from tests.table import Table


def test_a_guest_types_the_code_and_a_name_and_picks_an_avatar(party):
    tv = party.new_tv()
    phone = party.device(PHONE, touch=True)
    phone.goto(party.url)
    phone.get_by_label("Room code").fill(party.code.lower())
    tap(phone, "Join")
    tap(phone, "Let me in!")
    sees(phone, "Type a name first.")
    expect(phone.get_by_label("Your name")).to_be_focused()
    phone.get_by_label("Your name").fill("Jo")
    tap(phone, "Shark")
    tap(phone, "Let me in!")
    expect(tv.locator(".guests .avatar[src*=shark]")).to_be_visible()


def test_any_name_shows_as_typed(party):
    names = ["Jo", "李", "Bob 🐺", "مريم", "<b>x</b>", "Jo"]
    tv = party.new_tv()
    for name in names:
        party.join(name)
    expect(tv.locator(".guests .name")).to_have_text([*names[:-1], "Jo 2"])


def test_a_wrong_code_says_what_to_do(party):
    phone = party.device(PHONE, touch=True)
    phone.goto(f"{party.url}/OOOO")
    sees(phone, "Check the four letters on the TV.")
    assert "404" in party.problems.pop()


def test_a_guest_at_a_full_room_is_offered_the_audience(party):
    tv = party.lay(Table(*map(str, range(40)))).tv()
    phone = party.device(PHONE, touch=True)
    phone.goto(f"{party.url}/{party.code}")
    phone.get_by_label("Your name").fill("Q")
    tap(phone, "Let me in!")
    sees(phone, "All 40 seats are taken.")
    tap(phone, "Just watch")
    sees(phone, "Audience")
    expect(tv.locator(".guests li")).to_have_count(40)


def test_a_tv_at_localhost_asks_for_an_address_when_it_cannot_know_one(party):
    tv = party.device(TV)
    tv.goto(f"http://localhost:{party.server.port}/tv")
    code = tv.locator("[data-code]").get_attribute("data-code")
    expect(tv.locator(".qr")).to_have_count(0)
    for typed in ("127.0.0.1", "192.168.1.20"):
        tv.get_by_role("textbox").fill(typed)
        button(tv, "Show the QR code").click()
    expect(tv.locator(".qr")).to_have_js_property("complete", True)
    assert scan(tv.locator(".qr")) == f"http://192.168.1.20:{party.server.port}/{code}"


@pytest.fixture
def public(browser, tmp_path):
    with Server(tmp_path, public_url="https://party.example") as server:
        party = Party(browser, server)
        yield party
        party.close()


def test_the_configured_address_goes_before_the_tvs_own(public):
    tv = public.new_tv()
    expect(tv.locator(".qr")).to_have_js_property("complete", True)
    assert scan(tv.locator(".qr")) == f"https://party.example/{public.code}"


def test_one_tap_at_the_bare_address_restores_the_seat_and_the_first_tab_says_so(party):
    tv = party.new_tv()
    first = party.join("Jo")
    second = first.context.new_page()
    second.goto(party.url)
    second.get_by_role("link", name=f"Back to {party.code} as Jo").tap()
    sees(second, "You’re the captain.")
    sees(first, "This seat is open somewhere else")
    tap(first, "Play here")
    sees(second, "This seat is open somewhere else")
    expect(tv.locator(".guests .name")).to_have_text(["Jo"])


def test_two_tabs_of_one_browser_can_hold_two_seats(party):
    tv = party.new_tv()
    first = party.join("Jo")
    second = first.context.new_page()
    second.goto(f"{party.url}/{party.code}")
    second.get_by_label("Your name").fill("Kim")
    tap(second, "Let me in!")
    expect(tv.locator(".guests .name")).to_have_text(["Jo", "Kim"])
    first.reload()
    expect(first.locator(".bar .name")).to_have_text("Jo")


def test_a_seat_moves_to_another_phone_when_the_captain_agrees(party):
    captain = party.lay(Table("Al", "Bo")).phone("Al")
    phone = party.device(PHONE, touch=True)
    phone.goto(f"{party.url}/{party.code}")
    tap(phone, "I had a seat")
    tap(phone, "Bo")
    sees(captain, "Is Bo back on another phone?")
    tap(captain, "Yes")
    expect(phone.locator(".bar .name")).to_have_text("Bo")


def test_a_guest_whose_claim_is_turned_down_is_told_and_can_ask_again(party):
    captain = party.lay(Table("Al", "Bo", "Cy")).phone("Al")
    phone = party.device(PHONE, touch=True)
    phone.goto(f"{party.url}/{party.code}")
    for name in ("I had a seat", "Cy", "Cancel", "Menu", "I had a seat", "Cy"):
        tap(phone, name)
        expect(phone.get_by_text("That seat stays as it is")).to_have_count(0)
    sees(phone, "The captain has to say")
    tap(captain, "No")
    sees(phone, "That seat stays as it is")
    tap(phone, "Bo")
    sees(captain, "Is Bo back on another phone?")
    tap(captain, "Yes")
    expect(phone.locator(".bar .name")).to_have_text("Bo")
    expect(phone.get_by_role("dialog")).to_have_count(0)


def test_the_captain_removes_a_guest_who_is_told_so(party):
    captain = party.lay(Table("Al", "Bo")).phone("Al")
    bo = party.phone("Bo")
    for name in ("Players", "More for Bo", "Remove"):
        tap(captain, name)
    button(captain, "Remove").last.tap()
    sees(bo, "You’re no longer in this room")
