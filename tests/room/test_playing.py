import dataclasses

import pytest

from tadawak.games.catalogue import GAMES
from tests.games.tadaaam.table import TadaaamTable
from tests.table import BOTH_GAMES, FRIENDS, refused


@pytest.fixture
def table():
    return TadaaamTable(*FRIENDS)


@pytest.mark.parametrize("game", BOTH_GAMES)
def test_two_players_are_too_few(game):
    table = TadaaamTable("al", "bo")
    with refused("too_few_players"):
        table.start(game)
    assert table.game() is None


@pytest.mark.parametrize(
    ("game", "settings"),
    [
        ("tadaaam", {"turns": 0}),
        ("tadaaam", {"turns": 11}),
        ("tadaaam", {"turns": "5"}),
        ("tadaaam", {"truns": 5}),
        ("dawak", {"cards_to_win": 2}),
        ("dawak", {"cards_to_win": 16}),
        ("dawak", {"categories": []}),
    ],
)
def test_settings_out_of_range_are_refused(table, game, settings):
    with refused("bad_settings"):
        table.start(game, **settings)


def test_everyone_sees_the_captains_plan_and_each_game_keeps_its_own(table):
    table.act("al", "plan", game="tadaaam", settings={"turns": 2})
    table.act("al", "plan", game="dawak")
    table.act("al", "plan", game="tadaaam", settings={"level": "hard"})
    plan = table.view("bo")["plan"]
    assert (plan["settings"]["turns"], plan["settings"]["level"]) == (2, "hard")
    assert list(plan["presets"]) == ["classic", "family", "wild", "quick"]


def test_the_estimate_grows_with_the_turns_and_the_players(table):
    estimates = [table.view()["plan"]["minutes"]]
    table.act("al", "plan", game="tadaaam", settings={"turns": 8})
    estimates.append(table.view()["plan"]["minutes"])
    table.join("ed")
    assert estimates[0] < estimates[1] < table.view()["plan"]["minutes"]


def test_a_game_under_way_is_not_started_over(table):
    table.begin()
    with refused("game_running"):
        table.start("dawak")


def test_after_the_podium_the_same_room_plays_again_or_switches_games(table):
    table.begin(turns=1).play_until("guessing").finds_it("cy")
    table.play_until("over").begin(turns=1)
    assert set(table.scores.values()) == {0}
    table.play_until("over").start("dawak")
    assert (table.phase, table.players, table.ink) == ("rolling", list(FRIENDS), {})


def test_the_phase_id_changes_with_each_phase_and_board_and_never_comes_back(table):
    seen = [table.view()["phase_id"]]
    for _ in range(2):
        table.begin(turns=1)
        for phase in ("choosing", "right", "left", "closed"):
            seen.append(table.play_until(phase).view()["phase_id"])
        assert table.play_until("answer").view()["phase_id"] == seen[-1]
        seen.append(table.play_until("closed").view()["phase_id"])
        table.act("al", "end_game")
        seen.append(table.view()["phase_id"])
    assert seen == sorted(set(seen))


def test_a_repeat_gets_its_first_reply_and_is_not_applied_again(table):
    table.act("bo", "rename", name="Bob", seq=1)
    with refused("not_captain"):
        table.act("bo", "lock", locked=True, seq=2)
    table.act("al", "hand_over", player="bo")
    table.restart()
    table.act("bo", "rename", name="Robert", seq=1)
    with refused("not_captain"):
        table.act("bo", "lock", locked=True, seq=2)
    assert (table.view()["players"][1]["name"], table.view()["locked"]) == ("Bob", False)


def test_a_number_that_skips_one_is_refused_and_not_counted(table):
    with refused("seq_gap"):
        table.act("bo", "rename", name="Bob", seq=2)
    assert table.reconnect("bo").last_seq == 0


def test_a_refusal_too_old_to_be_kept_is_never_repeated_as_an_ack(table):
    for _ in range(100):
        with refused("no_game"):
            table.act("bo", "punch")
    with refused("seq_forgotten"):
        table.act("bo", "punch", seq=1)


def test_phones_that_locked_during_a_pause_keep_their_roles(table):
    table.begin().play_until("closed").act("al", "pause", paused=True)
    table.vanish("bo")
    table.act("al", "pause", paused=False)
    assert table.game()["presenter"] == "bo"


def test_a_pause_does_not_wait_for_ever_on_a_captain_who_is_gone(table):
    table.begin().act("al", "pause", paused=True)
    table.vanish("al")
    table.act("bo", "pause", paused=False)
    assert table.view()["paused"] is None


def break_rule(monkeypatch, rule):
    def broken(state, *arguments):
        state.scores.clear()
        arguments[-1].ink.clear()
        raise ZeroDivisionError

    monkeypatch.setitem(GAMES, "tadaaam", dataclasses.replace(GAMES["tadaaam"], **{rule: broken}))


@pytest.mark.parametrize("rule", ["act", "view"])
def test_a_bug_in_a_rule_leaves_the_room_as_it_was(table, monkeypatch, rule):
    table.begin().play_until("right").draw("al")
    before = table.sent_to("al")
    with monkeypatch.context() as patch:
        break_rule(patch, rule)
        with refused("fault"):
            table.draw("al") if rule == "act" else table.act("al", "done")
    table.rig()
    assert table.sent_to("al") == before


def test_a_bug_in_a_timer_pauses_the_game_and_the_captain_can_end_it(table, monkeypatch):
    table.begin().play_until("right")
    break_rule(monkeypatch, "expire")
    table.wait(200)
    assert (table.view()["paused"], len(table.scores)) == ("fault", 4)
    table.act("al", "end_game")
    assert (table.game(), table.view()["paused"]) == (None, None)
