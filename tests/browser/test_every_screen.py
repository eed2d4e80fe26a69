"""The walk: every scene to every role, at every size, in every language, with few and many."""

import pytest
from playwright.sync_api import expect

from tadawak.languages import LANGUAGES, catalogue
from tests.browser import audits, automatic_scenes, scenes, seat_scenes
from tests.browser.evenings import click
from tests.browser.party import BIG_TV, PHONE, PHONES, TV, Party, button, in_phase, resize, tap
from tests.games.tadaaam.table import TadaaamTable

ROSTERS = {"fewest": scenes.FEW[:3], "full": scenes.CROWD}


@pytest.fixture(scope="module")
def stages(browser, server):
    """A party, a TV and a phone for each language. Pages are used again, which is quicker."""
    shows = {
        lang: Party(browser, server, reduced_motion="reduce", locale=lang) for lang in LANGUAGES
    }
    yield {
        language: (show, show.device(BIG_TV), show.device(PHONE, touch=True))
        for language, show in shows.items()
    }
    for show in shows.values():
        show.close()


def roles(table):
    """One of each kind of person whose phone shows something else than the others'."""
    table.join("Fan", "audience")
    kinds = {}
    for who in (*filter(table.device, table.players), "Fan"):
        game = table.game(who) or {}
        first = (game.get(field, [])[:1] for field in ("queue", "winners", "finders"))
        marks = (who == table.captain, who == "Fan", *([who] == each for each in first))
        kinds.setdefault((*marks, *game, *game.get("may", ())), who)
    return kinds.values()


def at_every_size(page, sizes=PHONES):
    faults = {}
    for size in sizes:
        resize(page, size)
        for fault in audits.on_this_screen(page):
            faults.setdefault(fault, []).append("x".join(map(str, size)))
    return [f"{fault} at {' '.join(sizes)}" for fault, sizes in faults.items()]


def for_all_senses(page):
    resize(page, PHONE)
    return audits.by_axe(page) + [f"at 200%, {fault}" for fault in audits.with_large_text(page)]


def assert_none(found, show):
    problems, show.problems[:] = list(show.problems), []
    faults = [f"{where}: {fault}" for where, each in found.items() for fault in each]
    assert not faults + problems, "\n".join(faults + problems)


@pytest.mark.parametrize("roster", ROSTERS)
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("scene", automatic_scenes.ALL)
def test_a_scene_fits_and_can_be_read_and_hit(stages, scene, language, roster):
    (table, holders), (show, tv, phone) = (
        automatic_scenes.ALL[scene](ROSTERS[roster]),
        stages[language],
    )
    is_hardest = (language, roster) == ("de", "full")  # German has the longest words.
    people = roles(table)
    # Each page gets a copy of the room, whose clocks have not run yet.
    show.lay(table, in_a_club=True).tv(page=tv, host=True)
    found = {"tv": at_every_size(tv, (TV, BIG_TV)) + (audits.by_axe(tv) if is_hardest else [])}
    for who in {*people, *holders}:
        show.lay(table).phone(who, page=phone)
        in_phase(phone, table.phase if table.game() else "lobby")
        found[who] = at_every_size(phone)
        found[who] += for_all_senses(phone) if is_hardest and who in holders else []
    assert_none(found, show)


@pytest.mark.parametrize("size", [size for size in PHONES if size[0] > size[1]])
def test_sideways_the_words_to_pick_from_stay_whole(party, size):
    table, words = TadaaamTable(*scenes.FEW), ("Schornsteinfeger", "stormtrooper")
    table.add_pack("tadaaam", [{"word": f"{w} {n}"} for w in words for n in "abcdefghijklmnop"])
    table.act(table.captain, "cards", own_only=True)
    phone = party.lay(table.begin(level="hard", turns=1)).phone(table.captain, size)
    expect(phone.locator(".entries .snug")).to_have_count(4)
    assert audits.broken_words(phone, ".entries .snug") == []


@pytest.mark.parametrize("name", ["Maximiliane", "Wolfeschlegelsteinha"])
def test_on_the_narrowest_phone_the_name_in_the_header_stays_whole(party, name):
    table = TadaaamTable(name, *scenes.FEW).begin()
    assert audits.broken_words(party.lay(table).phone(name, PHONES[0]), ".bar .name") == []


SHEETS = {
    "lobby": ["settings", "own.cards", "rules", "seats", "menu", "menu menu.rename"],
    "left": ["pen"],
    "shouted": [
        *("menu", "menu menu.more", "menu menu.adjust", "menu menu.finish"),
        "tadaaam.who_got_it",
    ],
    "long_answer": ["tadaaam.overrule"],
    "review": ["dawak.void", "dawak.pick_player"],
    "finale": ["masterpiece.change"],
}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("scene", SHEETS)
def test_so_do_the_captains_sheets(stages, scene, language):
    (table, _), (show, _, phone) = scenes.SCENES[scene](scenes.CROWD), stages[language]
    found = {}
    for path in SHEETS[scene]:
        show.lay(table).phone(table.captain, page=phone)
        for key in path.split():
            tap(phone, catalogue(language)[key])
        found[path] = at_every_size(phone)
    assert_none(found, show)


@pytest.mark.parametrize("language", LANGUAGES)
def test_so_do_several_disputed_answers(stages, language):
    (table, _), (show, _, phone) = automatic_scenes.disputed(scenes.CROWD), stages[language]
    tap(show.lay(table).phone(table.captain, page=phone), catalogue(language)["dawak.count_one"])
    assert_none({"dispute": at_every_size(phone)}, show)


@pytest.mark.parametrize("language", LANGUAGES)
def test_so_do_the_host_pages_sheets(stages, connect, language):
    (table, _), (show, tv, _) = scenes.quizmaster_mimes(scenes.CROWD), stages[language]
    show.lay(table).tv(page=tv, host=True)
    button(tv, catalogue(language)["dawak.pick_player"]).click()
    found = {"picker": at_every_size(tv, (TV, BIG_TV))}
    connect(show.server, show.code, "audience", claims=table.ids[scenes.CROWD[1]])
    button(tv, catalogue(language)["yes"]).wait_for()
    assert_none(found | {"claim": at_every_size(tv, (TV, BIG_TV))}, show)


@pytest.mark.parametrize("language", LANGUAGES)
def test_so_do_the_volumes(stages, language):
    (table, _), (show, tv, _) = scenes.lobby(scenes.FEW), stages[language]
    button(show.lay(table).tv(page=tv), catalogue(language)["tv.volumes"]).click()
    assert_none({"volumes": at_every_size(tv, (TV, BIG_TV)) + audits.by_axe(tv)}, show)


@pytest.mark.parametrize("language", LANGUAGES)
def test_so_does_the_join_page(stages, language):
    (table, _), (show, _, phone) = scenes.lobby(scenes.CROWD), stages[language]
    phone.goto(f"{show.url}/{show.lay(table).code}")
    phone.evaluate("localStorage.clear()")
    button(phone, catalogue(language)["join.claim"]).wait_for()
    found = {"join": at_every_size(phone)}
    tap(phone, catalogue(language)["join.claim"])
    assert_none(found | {"claim": at_every_size(phone)}, show)


def test_the_pages_and_sheets_around_the_games_can_be_heard_and_enlarged(party):
    table, (captain, _) = scenes.finale(scenes.FEW)
    table.act(captain, "end_game")
    phone, visitor, found = party.lay(table).phone(captain), party.device(PHONE, touch=True), {}
    for game in ("Tadaaam!", "DAWAK"):
        tap(phone, game)
        button(phone, f"Start {game}").wait_for()
        for sheet in ("Settings", "Cards", "How to play", "Players", "Menu"):
            tap(phone, sheet)
            found[f"{game} {sheet}"] = for_all_senses(phone)
            tap(phone, "Close")
    for path, part in {
        "": "h1",
        party.code: "form",
        f"gallery/{table.room.gallery.id}": "li",
    }.items():
        visitor.goto(f"{party.url}/{path}")
        visitor.locator(part).first.wait_for()
        found[f"/{path}"] = for_all_senses(visitor)
    assert_none(found, party)


HOSTS_SHEETS = [
    *("wish.class", "wish.class wish.helped.title seats.add", "settings"),
    *("menu host.tools", "menu host.tools host.cards", "menu host.tools audience.you"),
]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_hosts_sheets_fit_on_the_remote_and_on_the_host_page(stages, connect, language):
    (table, _), (show, tv, phone) = seat_scenes.lobby_of_forty(scenes.FEW), stages[language]
    table.act("host", "allow_cards", on=True)
    table.act("Ben", "write_card", game="tadaaam", text=scenes.LONGEST_WORD)
    texts, found = catalogue(language), {}
    for path in HOSTS_SHEETS:
        show.lay(table).phone(seat_scenes.REMOTE, page=phone)
        connect(show.server, show.code, "audience", name=scenes.CROWD[0])
        for key in path.split():
            is_in_a_longer_label = key == "wish.helped.title"
            (click if is_in_a_longer_label else tap)(phone, texts[key])
        found[path] = at_every_size(phone)
    table.act("host", "drop_remote")
    click(show.lay(table).tv(page=tv, host=True), texts["host.panel"], texts["host.remote"])
    found["remote"] = at_every_size(tv, (TV, BIG_TV))
    click(tv, texts["host.remote.show"])
    tv.locator(".private-code .qr").wait_for()
    assert_none(found | {"code": at_every_size(tv, (TV, BIG_TV))}, show)
