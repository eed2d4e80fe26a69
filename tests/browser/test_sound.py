"""The TV's music, its volumes, and the compère's two kinds of voice."""

import pytest
from playwright.sync_api import expect

from tadawak.games.dawak.cards import Question
from tadawak.games.dawak.state import Dealt
from tests.browser.party import Party, button, in_phase, until
from tests.games.dawak.table import DawakTable, TvTable
from tests.server import Server
from tests.table import FRIENDS
from tests.voice.model import lend

LEVELS = "[...ear.levels.values()]"
OWN_VOICES = """{
  const voices = %s.map((localService) => ({ localService, lang: "en-GB" }));
  window.said = [];
  window.SpeechSynthesisUtterance = function (text) { this.text = text };
  const speak = ({ text, voice }) => said.push([text, voice.localService]);
  const value = { getVoices: () => voices, speak, cancel() {} };
  Object.defineProperty(window, "speechSynthesis", { value });
}"""


@pytest.fixture
def voiced(browser, tmp_path):
    with Server(lend(tmp_path)) as server:
        party = Party(browser, server, reduced_motion="reduce")
        yield party
        party.close()
        assert (party.problems, server.errors) == ([], "")


@pytest.mark.parametrize("in_a_game", [False, True])
def test_the_tv_asks_for_the_click_that_a_browser_wants_before_it_plays(party, in_a_game):
    table = DawakTable("al", "bo", "cy")
    tv = party.lay(table.begin() if in_a_game else table).tv()
    hint = tv.get_by_text("Click anywhere for sound")
    expect(hint).to_be_visible()
    tv.mouse.click(5, 5)
    expect(hint).to_have_count(0)


def test_each_volume_is_its_own_and_outlasts_a_reload(party):
    tv = party.lay(DawakTable()).loud_tv()
    until(tv, "music", "ear.notes > 3")
    _, effects, voice = tv.evaluate(LEVELS)
    button(tv, "Volume").click()
    tv.get_by_label("Music").fill("0")
    tv.get_by_label("Voice").fill("0.5")
    until(tv, "the faders", f"`${{{LEVELS}}}` === '0,{effects},{voice / 4}'")
    tv.reload()
    until(tv, "the same again", f"`${{{LEVELS}}}` === '0,{effects},{voice / 4}'")
    tv.mouse.click(5, 5)
    button(tv, "Sound off").click()
    until(tv, "silence", f"`${{{LEVELS}}}` === '0,0,0'")


@pytest.mark.parametrize("are_local", ["[false, true]", "[false]"])
def test_a_caption_is_spoken_by_a_browsers_voice_only_if_that_is_local(party, connect, are_local):
    tv = party.lay(DawakTable()).loud_tv(OWN_VOICES % are_local)
    connect(party.server, party.code, "player", name="<b>Al</b>")
    until(tv, "a caption", "ear.captions.length")
    expect(tv.locator(".caption")).to_have_count(0)
    [caption] = tv.evaluate("ear.captions")
    assert "<b>Al</b>" in caption["text"]
    said = [(caption["text"].endswith(text), is_local) for text, is_local in tv.evaluate("said")]
    assert said == [(True, True)] * are_local.count("true")


def test_the_server_reads_a_question_over_ducked_music_and_stops_at_a_punch(voiced, connect):
    table = TvTable(*FRIENDS).begin()
    table.ask(Dealt(1, Question("Which is the longest of all the rivers? " * 9, ("Nile",), "own")))
    table.room.compere.lines = []
    table.act("al", "pause", paused=True)
    tv = voiced.lay(table).loud_tv()
    al, _ = (
        connect(voiced.server, voiced.code, "player", token=table.token(p)) for p in FRIENDS[:2]
    )
    music, *_ = tv.evaluate(LEVELS)
    voiced.server.http.get("/api/speech/card", params={"room": voiced.code}).raise_for_status()
    al.act("pause", paused=False)
    until(tv, "the reading", "ear.speeches.length")
    assert (tv.evaluate(LEVELS)[0] < music / 2, tv.evaluate("ear.speeches[0].stopped")) == (
        True,
        None,
    )
    al.act("punch")
    in_phase(tv, "answering")
    until(tv, "the voice to stop", "ear.speeches[0].stopped")
    until(tv, "the music's level", f"{LEVELS}[0] === {music}")
