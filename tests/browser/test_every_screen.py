"""Every scene, with 16 long names on the smallest screens."""

import pytest

from tests.browser import audits, scenes
from tests.browser.party import BIG_TV, PHONE, SIDEWAYS, Party, button, resize, tap


def faults_of(page):
    return audits.by_axe(page) + [f"at 200%, {fault}" for fault in audits.with_large_text(page)]


def only_faults(found):
    return {screen: faults for screen, faults in found.items() if faults}


@pytest.fixture(scope="module")
def screens(browser, server):
    """In German, whose words are the longest. Pages are used again, which is quicker."""
    show = Party(browser, server, reduced_motion="reduce", locale="de")
    yield show, show.device(BIG_TV), [show.device(PHONE, touch=True) for _ in range(3)]
    show.close()


@pytest.mark.parametrize("scene", scenes.SCENES)
def test_it_fits_and_can_be_read_hit_and_heard(screens, scene):
    (table, holders), (show, tv, phones) = scenes.SCENES[scene](scenes.CROWD), screens
    show.problems.clear()
    show.lay(table).tv(page=tv, host=True)
    found = {"tv": audits.from_the_sofa(tv) + audits.by_axe(tv)}
    tv.goto("about:blank")
    for who, phone in zip(holders, phones, strict=False):
        resize(phone, PHONE)
        show.phone(who, page=phone)
        found[who] = audits.under_the_thumb(phone) + faults_of(phone)
        resize(phone, SIDEWAYS)
        found[f"{who}, sideways"] = audits.under_the_thumb(phone)
        phone.goto("about:blank")
    assert only_faults(found | {"console": show.problems}) == {}


def test_so_can_the_pages_and_sheets_around_the_games(party):
    table, (captain, _) = scenes.finale(scenes.FEW)
    table.act(captain, "end_game")
    phone, visitor, found = party.lay(table).phone(captain), party.device(PHONE, touch=True), {}
    for game in ("Tadaaam!", "DAWAK"):
        tap(phone, game)
        button(phone, f"Start {game}").wait_for()
        for sheet in ("Settings", "Cards", "How to play", "Players", "Menu"):
            tap(phone, sheet)
            found[f"{game} {sheet}"] = faults_of(phone)
            tap(phone, "Close")
    for path, part in {
        "": "h1",
        party.code: "form",
        f"gallery/{table.room.gallery.id}": "li",
    }.items():
        visitor.goto(f"{party.url}/{path}")
        visitor.locator(part).first.wait_for()
        found[f"/{path}"] = faults_of(visitor)
    assert only_faults(found) == {}
