"""What a game may declare for itself, tried on variants of Echo."""

from dataclasses import replace
from typing import Literal

import orjson
import pytest
from pydantic import TypeAdapter

from tadawak import serving
from tadawak.games.catalogue import GAMES
from tadawak.games.contract import Game, Message, Upgrade
from tadawak.games.refusal import require
from tadawak.packs import builtin
from tadawak.room import commands, snapshot
from tadawak.room.upgrades import FORMAT
from tadawak.settings import Settings
from tests.games.echo import game as echo
from tests.table import FRIENDS, Table, refused


class Finish(Message):
    kind: Literal["finish"]
    text: str = "done"


class Pause(Message):
    kind: Literal["shout", "pause"]


@pytest.fixture
def add(monkeypatch):
    def add(game=echo.ECHO, **changes):
        monkeypatch.setitem(GAMES, "echo", replace(game, **changes))

    monkeypatch.setattr(builtin, "decks", builtin.decks.__wrapped__)
    return add


def playing(**settings):
    table = Table(*FRIENDS)
    table.start("echo", **settings)
    return table


def test_finish_ends_a_game_that_has_no_hook_for_it(add):
    add()
    table = playing()
    table.act("al", "finish")
    assert table.game() is None


def test_a_games_own_finish_wins_over_the_rooms(add):
    add(actions=TypeAdapter(echo.Say | Finish))
    table = playing()
    table.act("bo", "finish")
    assert (table.game("bo")["said"], commands.collisions()) == ("done", [])


def test_any_other_shared_name_stops_the_start(add, tmp_path):
    add(actions=TypeAdapter(echo.Say | Pause))
    with pytest.raises(serving.CannotStart, match="echo's `pause`"):
        serving.serve(Settings(data_dir=tmp_path, host="127.0.0.1", port=0))


def test_a_game_needs_no_cards(add):
    needed = ("name", "state", "settings", "actions", "players_needed", "minutes", "view")
    needed += ("act", "deadline", "expire", "roster_changed", "waiting_for", "skip")

    def start(settings, table):
        return echo.State(settings, {}, echo.Asking("anything", table.now + 1000))

    add(Game(start=start, **{name: getattr(echo.ECHO, name) for name in needed}))
    table = Table(*FRIENDS)
    table.act("al", "plan", game="echo")
    assert table.view()["plan"]["cards"] is None
    with refused("takes_no_cards"):
        table.act("bo", "write_card", game="echo", text="sand")
    table.start("echo")
    assert table.game()["word"] == "anything"


def test_a_game_says_which_needs_there_are_and_who_sets_them(add):
    add(needs={"shy": "player", "hints": "captain"})
    table = Table(*FRIENDS)
    table.act("bo", "need", player="bo", need="shy", on=True)
    for player, need, code in (("bo", "hints", "not_captain"), ("cy", "shy", "not_captain")):
        with refused(code):
            table.act("bo", "need", player=player, need=need, on=True)
    with refused("bad_action"):
        table.act("al", "need", player="bo", need="wings", on=True)
    table.act("al", "need", player="bo", need="hints", on=True)
    assert table.view()["players"][1]["needs"] == ["hints", "shy"]


def test_a_rule_that_refuses_halfway_is_taken_back(add):
    def act(state, actor, action, table):
        state.scores[actor.id] += 5
        require(False, "wrong_phase")

    add(act=act)
    table = playing()
    with refused("wrong_phase"):
        table.act("bo", "say", text="sand")
    table.rig()
    assert table.scores["bo"] == 0


def test_each_of_a_games_upgrades_runs_once_on_its_state_and_settings(add):
    def rename_setting(settings):
        settings["rounds"] = settings.pop("laps")

    def shout(state):
        state["phase"]["word"] += "!"

    add()
    table = playing(rounds=3)
    word, old = table.game()["word"], table.so_far.stored.snapshot.replace(b'"rounds"', b'"laps"')
    add(upgrades=[Upgrade(settings=rename_setting), Upgrade(state=shout)])
    table.load(snapshot.load(FORMAT, old), {}, {})
    table.restart()
    assert (table.game()["word"], table.game()["settings"]) == (f"{word}!", {"rounds": 3})
    assert orjson.loads(table.so_far.stored.snapshot)["planned_settings"] == {"echo": {"rounds": 3}}

    add(upgrades=[Upgrade(settings=rename_setting)])
    with refused("newer_data"):
        table.restart()


def test_a_new_room_needs_none_of_a_games_upgrades(add):
    add(upgrades=[Upgrade(state=lambda state: state.clear())])
    table = playing()
    table.restart()
    assert table.phase == "asking"
