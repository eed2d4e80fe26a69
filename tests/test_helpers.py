"""A helper that cannot fail would pass every test that leans on it. Each gets a planted fault."""

from dataclasses import replace

import pytest

from tadawak.games.catalogue import GAMES
from tadawak.games.contract import Permit
from tadawak.games.refusal import require
from tadawak.room import snapshot
from tadawak.room.change import Stored
from tests import client, processes
from tests.games import mishaps
from tests.games.dawak.table import DawakTable
from tests.games.tadaaam.table import TadaaamTable
from tests.player import LINE
from tests.store.test_formats import holds
from tests.table import FRIENDS, refused


@pytest.fixture
def plant(monkeypatch):
    def plant(game, **rules):
        monkeypatch.setitem(GAMES, game, replace(GAMES[game], **rules))

    return plant


def test_refused_wants_a_refusal_and_that_one():
    with pytest.raises(pytest.fail.Exception), refused("paused"):
        pass
    with pytest.raises(AssertionError), refused("paused"):
        require(False, "no_game")


def refuse_halfway(state, *_):
    state.card_number += 1
    require(False, "wrong_phase")


@pytest.mark.parametrize(
    ("rules", "who", "complaint"),
    [
        ({"act": lambda *_: 1 / 0}, "al", "hit a bug"),
        ({"act": refuse_halfway}, "al", "took a reload"),
        ({"permits": lambda *_: ()}, "al", "taken but not offered"),
        ({"permits": lambda _, table: [Permit(table.seated, ["roll"])]}, "bo", "was offered"),
    ],
)
def test_a_random_move_notices(plant, rules, who, complaint):
    plant("dawak", **rules)
    with pytest.raises(AssertionError, match=complaint):
        mishaps.attempt(DawakTable(*FRIENDS).begin(), who, "roll")


def broken_timer(table, plant):
    plant("dawak", deadline=lambda _: 0, expire=lambda *_: 1 / 0)
    table.rig()
    table.wait(1)


def lossy_snapshot(table, _):
    table.room.ring[0].forgotten_by_load = True
    table.so_far = table.so_far._replace(stored=Stored(snapshot.dump(table.room), {}))


def absent_captain(table, _):
    table.room.ring[0].resting = True
    table.take(table.engine._apply(lambda _: None))  # Shown without looking for a stand-in.


@pytest.mark.parametrize("fault", [broken_timer, lossy_snapshot, absent_captain])
def test_the_check_after_a_mishap_notices(plant, fault):
    table = DawakTable(*FRIENDS).begin()
    mishaps.check(table)
    fault(table, plant)
    with pytest.raises(AssertionError):
        mishaps.check(table)


def test_what_a_viewer_is_sent_shows_a_leaked_word_and_leaked_ink(plant):
    def leaky(state, table, view=GAMES["tadaaam"].view):
        views = view(state, table)
        public = {**views.public, "words": [board.word.text for board in state.boards]}
        return replace(views, public=public, public_halves=list(table.ink))

    table = TadaaamTable(*FRIENDS).begin().play_until("right")
    plant("tadaaam", view=leaky, ink_only_actions=())
    table.draw("al")
    assert table.word.encode() in table.sent_to("tv")
    assert table.ink_seen_by("tv") == [LINE]


def test_playing_on_gives_up_on_a_game_that_sticks(plant):
    plant("dawak", act=lambda *_: None)
    with pytest.raises(AssertionError, match="never got to over"):
        DawakTable(*FRIENDS).begin().play_until("over")


@pytest.mark.parametrize("new", [{}, {"a": []}, {"a": [{"b": 2}]}, {"a": [{"b": 1}, {"b": 1}]}])
def test_a_saved_view_is_not_held_by_one_that_lost_or_changed_anything(new):
    assert holds({"a": [{"b": 1, "c": 0}]}, {"a": [{"b": 1}]})
    assert not holds(new, {"a": [{"b": 1}]})


def test_waiting_for_a_process_gives_up(monkeypatch):
    monkeypatch.setattr(processes, "PATIENCE", 0)
    with pytest.raises(AssertionError, match="Gave up"):
        processes.until(lambda: False, "nothing")


@pytest.mark.served
def test_a_client_notices_a_refusal_and_gives_up_waiting(server, connect, monkeypatch):
    al = connect(server, server.open_room()["code"], "player", name="Al")
    with pytest.raises(AssertionError, match="no_game"):
        al.act("end_game")
    monkeypatch.setattr(client, "PATIENCE", 0)
    with pytest.raises(AssertionError, match="Gave up"):
        al.until_phase("over")
