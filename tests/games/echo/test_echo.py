"""Echo as the first release's guide had it. `game.py` and `__main__.py` must never change."""

import sys
from pathlib import Path

import pytest

from tadawak.games.catalogue import GAMES
from tadawak.packs import builtin
from tests.games.echo.game import ECHO
from tests.server import Server
from tests.table import FRIENDS, Table, refused

ROOT = Path(__file__).parents[3]


@pytest.fixture
def table(monkeypatch):
    monkeypatch.setitem(GAMES, "echo", ECHO)
    monkeypatch.setattr(builtin, "decks", builtin.decks.__wrapped__)
    table = Table(*FRIENDS)
    table.start("echo", rounds=1)
    return table


def test_those_who_agree_score_when_the_time_is_up(table):
    for player, text in {"al": "sand", "bo": "the Sand", "cy": "waves"}.items():
        table.act(player, "say", text=text)
    table.wait(20)
    assert (table.scores, table.game()["winners"]) == (
        {"al": 1, "bo": 1, "cy": 0, "di": 0},
        ["al", "bo"],
    )
    assert table.game()["awards"] == [{"kind": "odd_one_out", "players": ["cy"], "value": 1}]


def test_a_pause_stops_its_clock_and_the_captain_can_skip(table):
    table.act("al", "pause", paused=True)
    table.wait(60)
    with refused("paused"):
        table.act("bo", "say", text="sand")
    table.act("al", "pause", paused=False)
    assert table.phase == "asking"
    table.act("al", "skip")
    assert table.phase == "over"


@pytest.mark.served
def test_on_a_real_server_it_deals_own_cards_keeps_secrets_and_survives_a_kill(
    tmp_path, connect, monkeypatch
):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    with Server(tmp_path, command=(sys.executable, "-m", "tests.games.echo")) as server:
        code = server.open_room()["code"]
        al, bo, cy = (connect(server, code, "player", name=name) for name in ("Al", "Bo", "Cy"))
        bo.act("write_card", game="echo", text="holiday")
        al.act("cards", own_only=True)
        al.act("start", game="echo", settings={"rounds": 1})
        al.act("say", text="suitcase")
        bo.until(lambda: bo.game and al.id not in bo.game["waiting_for"])
        assert (al.game["word"], al.game["said"]) == ("holiday", "suitcase")
        assert "suitcase" not in str(bo.frames)

        server.kill()
        server.start()
        al, bo, cy = (connect(server, code, "player", token=p.token) for p in (al, bo, cy))
        bo.act("say", text="suitcases")
        cy.act("say", text="sun")
        assert cy.game["winners"] == [al.id, bo.id]
        al.act("end_game")
        assert al.view["evening"]["stars"] == {al.id: 3, bo.id: 3, cy.id: 0}
    assert server.errors == ""
