"""A class, a crowd, a family, a call and a pest, each from the home page to the podium."""

import csv
from collections import Counter
from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect

from tadawak.languages import catalogue
from tests.browser import audits
from tests.browser.evenings import (
    Extras,
    click,
    draw_a_turn,
    host_a_party,
    open_the_panel,
    take_the_remote,
)
from tests.browser.party import PHONE, draw, in_phase, is_stored, sees, start, tap, until

_COUNT_NOTES = """() => {
window.notes = 0;
const { start } = AudioScheduledSourceNode.prototype;
AudioScheduledSourceNode.prototype.start = function (...when) {
  window.notes += 1;
  start.apply(this, when);
};
}"""


@pytest.fixture
def invite(party):
    with ExitStack() as stack:
        yield lambda names: stack.enter_context(closing(Extras(party, names)))


def finish(captain):
    click(captain, "Menu", "Finish now", "Finish and show the podium", "Skip to the result")


def test_a_teacher_has_thirty_pupils_answer_her_forty_questions(party, invite):
    laptop = host_a_party(party)
    panel = open_the_panel(laptop)
    click(panel, "More…", "A class")
    sees(laptop, "Safe mode")
    click(panel, "Cards")
    rows = [f"What is {n} and {n}?,{2 * n},{2 * n + 1},{2 * n - 1}" for n in range(1, 41)]
    text = "\r\n".join(["Question,Answer,Wrong,Wrong", *rows]).encode()
    file = {"name": "sums.csv", "mimeType": "text/csv", "buffer": text}
    panel.get_by_label("Pick a file").set_input_files(file)
    click(panel, "Use 40 cards")
    sees(laptop, "Everyone answers · Your questions, in order")

    pupil = party.device(PHONE, touch=True)
    pupil.goto(f"{party.url}/{party.code}")
    for name in ("S h 1 t", "=SUM(A1)"):
        pupil.get_by_label("Your name").fill(name)
        tap(pupil, "Let me in!")
        sees(pupil, "The host starts the game" if name[0] == "=" else "keep it friendly")
    pupils = invite([f"Pupil {n}" for n in range(29)])
    expect(laptop.locator(".guests li")).to_have_count(30)
    remote, link = take_the_remote(party, laptop)
    latecomer = party.device(PHONE, touch=True)
    latecomer.goto(link)
    sees(latecomer, "That code is used up")
    remote = remote.context.new_page()  # She scans it twice.
    remote.goto(link)

    start(remote, "DAWAK")
    for n in range(1, 41):
        pupils.until(lambda game, n=n: game["asked"] == n and game["phase"] == "question")
        sees(laptop, f"Question {n} of 40")
        tap(pupil, f"{2 * n}")
        sees(pupil, "Your answer is in!")
        pupils.each(
            "answer",
            lambda place, game, n=n: {"choice": game["choices"].index(f"{2 * n + place % 2}")},
        )
        sees(laptop, "16 got it right!")
        tap(remote, "Next card")
    tap(remote, "Skip to the result")
    sees(laptop, "=SUM(A1) wins!")

    with laptop.expect_download() as saved:
        click(open_the_panel(laptop), "Who answered what")
    with saved.value.path().open(encoding="utf-8-sig", newline="") as sheet:
        marks = list(csv.DictReader(sheet))
    assert set(Counter(mark["Name"] for mark in marks).values()) == {40}
    hers = [mark for mark in marks if mark["Name"] == "'=SUM(A1)"]
    assert [(mark["Answer"], mark["Cards"]) for mark in hers] == [
        (f"{2 * n}", "2") for n in range(1, 41)
    ]
    assert len(marks) == 1200


def test_forty_guests_all_draw_and_all_guess(party, invite):
    """That this takes twenty minutes at people's pace is simulated in the rules' tests."""
    tv, captain = host_a_party(party), party.join("Al")
    click(captain, "More…", "A big crowd")
    guests = invite([f"Guest number {n}" for n in range(38)])
    last = party.join("Zed")
    assert last.locator(".bar .avatar").get_attribute("data-tint") == "2"
    assert audits.on_this_screen(tv) == []
    start(captain, "Tadaaam!")
    phones, artists = {"Al": captain, "Zed": last}, set()
    for _ in range(3):
        draw_a_turn(guests, phones)
        artists |= {artist for board in guests.state.boards for artist in board.artists}
        for board in range(1, len(guests.state.boards) + 1):
            guests.until(lambda game, board=board: game.get("board") == board)
            guests.each("open")
            guests.until_phase("guessing")
            word = guests.state.board.word.text
            for phone in phones.values():
                in_phase(phone, "guessing")
                if phone.locator(".guess-form").count():
                    phone.get_by_label("Your guess").fill(word)
                    phone.get_by_label("Your guess").press("Enter")
                    is_stored(phone)
            guests.each("guess", lambda place, _, word=word: {"text": word if place % 4 else "qzx"})
            guests.until_phase("answer")
            assert len(guests.state.phase.attempts) == 38
            if board == 1:
                tap(captain, "Hold on!")
                sees(tv, "Just scored")
                expect(tv.locator(".flyer")).to_have_count(0)
                assert audits.on_this_screen(tv) == []
                tap(captain, "Carry on")
                continue
            tap(captain, "Next")
    assert len(artists) == 40
    finish(captain)
    expect(tv.locator(".step-1")).to_be_visible()


def test_a_grandmother_with_no_phone_and_a_small_child_score_in_both_games(party, invite):
    tv, captain = host_a_party(party), party.join("Mum")
    family, child = invite([f"Cousin {n}" for n in range(9)]), party.join("Kim")
    click(captain, "More…", "Someone has no phone", "Add someone with no phone")
    captain.get_by_label("Their name").fill("Gran")
    click(captain, "Save", "More for Kim")
    for need in ("Young child", "A head start"):
        captain.get_by_role("switch", name=need).tap()
    click(captain, "Close", "Close")
    expect(tv.locator(".guests li")).to_have_count(12)
    ids = {player["name"]: player["id"] for player in family.clients[0].view["players"]}

    start(captain, "Tadaaam!")
    expect(child.locator(".entries .sketch")).to_have_count(3)
    draw_a_turn(family, {"Kim": child, "Mum": captain})
    for board, name in enumerate(("Kim", "Gran"), 1):
        family.until(lambda game, board=board: game["board"] == board)
        family.each("open")
        family.until_phase("guessing")
        assert {ids["Kim"], ids["Gran"]}.isdisjoint(family.game["waiting_for"])
        sees(child, "Shout it out!")
        if board == 1:  # Mum drew this one.
            tap(captain, "Kim said it!")
        else:
            family.each("no_idea")
            tap(captain, "No idea")
            in_phase(captain, "answer")
            click(captain, "Change who got it", "Gran")
        sees(tv, f"{name} got it!")
        family.until(lambda game, name=name: game["scores"][ids[name]] == 2)
        tap(captain, "Next")
    finish(captain)

    click(captain, "Switch games", "Settings")
    captain.get_by_role("switch", name="Questions only").tap()
    click(captain, "Close")
    start(captain, "DAWAK")
    for name in ("Gran", "Kim"):
        in_phase(tv, "question")
        sees(tv, "1.5 s head start: Kim")
        tv.keyboard.press("1") if name == "Gran" else child.locator("[data-state=live]").tap()
        sees(captain, f"{name} answers aloud")
        tap(captain, "Right")
        sees(tv, f"{name} takes the card!")
        tap(captain, "Next card")
    finish(captain)
    sees(tv, "Kim and Gran share the win!")

    borrowed = party.device(PHONE, touch=True)
    borrowed.goto(f"{party.url}/{party.code}")
    sees(borrowed, "I had a seat")
    borrowed.get_by_label("Your name").fill("gran")
    click(borrowed, "Let me in!", "Yes")
    sees(captain, "Is Gran on a phone now?")
    tap(captain, "Yes")
    expect(borrowed.locator(".bar")).to_contain_text("Gran1 card")


def test_a_team_in_three_countries_plays_over_a_call(party):
    tv, phones = host_a_party(party), {}
    for language in ("en", "de", "fr"):
        phones[language] = phone = party.join(language.title(), locale=language)
        phone.evaluate(_COUNT_NOTES)
    captain = phones["en"]
    click(captain, "More…", "A video call")
    tv.evaluate("addEventListener('copy', (e) => (window.link = e.clipboardData.getData('text')))")
    click(tv, "Copy the invite link")
    assert tv.evaluate("link") == f"{party.url}/{party.code}"

    start(captain, "Tadaaam!")
    for phone in phones.values():
        phone.locator(".entries .button").first.tap()
    read = {}
    for side in ("right", "left"):
        for language, phone in phones.items():
            in_phase(phone, side)
            read[language, side] = phone.locator(".brief bdi").inner_text()
            draw(phone)
            is_stored(phone).locator(".tools > .button").tap()
    # The first board is English on the right and German on the left, and guessed in French.
    tap(phones["de"], catalogue("de")["tadaaam.open"])
    guess = phones["fr"].locator(".guess-form input")
    guess.fill(read["de", "left"])
    guess.press("Enter")
    sees(tv, "Fr got it!")
    for word in (
        read["en", "right"],
        read["de", "left"],
        phones["fr"].locator(".the-word").inner_text(),
    ):
        expect(tv.locator(".word")).to_contain_text(word)
    finish(captain)

    click(captain, "Switch games", "Settings")
    captain.get_by_role("switch", name="Questions only").tap()
    click(captain, "Close")
    tv.close()  # However far the shared screen trails, nobody needs it.
    start(captain, "DAWAK")
    in_phase(captain, "question")
    card = party.server.stored(party.code).match.state.dealt.card
    for phone in phones.values():
        expect(phone.locator(".on-phone")).to_contain_text(card.question)
    phones["de"].locator("[data-state=live]").tap()
    tap(phones["de"], card.answers[0])
    sees(captain, "De takes the card!")
    for phone in phones.values():
        until(phone, "a sound", "notes > 0")
    finish(captain)
    sees(captain, "De wins!")


def test_the_host_hides_a_drawing_renames_its_artist_and_keeps_that_phone_out(party, invite):
    tv, captain, pest = host_a_party(party), party.join("Al"), party.join("Poo")
    others = invite(["Cy", "Di"])
    tap(captain, "Classic")
    start(captain, "Tadaaam!")
    draw_a_turn(others, {"Al": captain, "Poo": pest})
    tap(pest, "Tadaaam!")
    others.until_phase("guessing")
    others.each("guess", lambda place, _: {"text": ("a bottom", "a hat")[place]})
    click(tv, "Hide “a bottom”")
    for page in (tv, captain, pest):
        expect(page.get_by_text("a bottom")).to_have_count(0)
    hidden = others.game["board_id"]
    click(tv, "Hide this drawing")
    for page in (tv, captain, pest):
        in_phase(page, "closed")
    others.until(lambda game: game["board"] == 2)
    others.each("open")
    tap(captain, "No idea")
    others.until_phase("guessing")
    others.each("no_idea")
    in_phase(tv, "answer")

    panel = open_the_panel(tv)
    click(panel, "Players", "More for Poo", "Rename")
    panel.get_by_label("Their name").fill("Pat")
    click(panel, "Save")
    expect(pest.locator(".bar")).to_contain_text("Pat")
    click(panel, "Remove and keep out", "Remove and keep out")
    tap(pest, "Join again")
    pest.get_by_label("Your name").fill("Not Pat")
    for way in ("Let me in!", "Just watch"):
        pest.reload()
        tap(pest, way)
        sees(pest, "The host has removed this phone")

    finish(captain)
    gallery = party.server.stored(party.code).gallery.id
    assert party.server.http.get(f"/api/galleries/{gallery}/boards/{hidden}").status_code == 404
    captain.goto(f"{party.url}/gallery/{gallery}")
    expect(captain.locator(".picture")).to_have_count(1)
    sees(captain, "by Cy and")
    expect(captain.get_by_text("and Poo")).to_have_count(0)
