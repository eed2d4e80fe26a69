import pytest

from tests.games.tadaaam.table import TadaaamTable
from tests.player import LINE
from tests.table import refused

DOT = [[500, 500]]


@pytest.fixture(autouse=True)
def _drawing(table):
    table.begin().play_until("right")


def seconds_to_stop(table):
    return (table.game()["stop_at"] - table.now) / 1000


def test_once_all_but_two_have_finished_those_two_must_stop(table):
    table.wait(30)
    table.finish("al")
    assert seconds_to_stop(table) == 90
    table.finish("bo")
    assert seconds_to_stop(table) == 5
    table.wait(6)
    assert table.phase == "left"


def test_the_countdown_never_starts_in_the_first_20_seconds():
    table = TadaaamTable("al", "bo", "cy").begin().play_until("right")
    table.finish("al")
    assert seconds_to_stop(table) == 25


def test_stop_holds_for_the_left_half_too(table):
    table.play_until("left").finish("al", "bo")
    table.wait(26)
    assert table.phase == "closed"


def test_a_timed_phase_lasts_two_minutes_at_most(table):
    table.wait(118)
    table.finish("al", "bo")
    assert seconds_to_stop(table) == 2


def test_untimed_everyone_gets_all_the_time_they_need():
    table = TadaaamTable("al", "bo", "cy").begin(untimed=True).play_until("right")
    table.finish("al", "bo")
    table.wait(3600)
    assert table.phase == "right"
    table.play_until("guessing").wait(3600)
    assert table.phase == "guessing"


def test_the_stroke_under_way_at_stop_is_kept_and_one_begun_after_it_is_not(table):
    table.wait(120.5)
    table.draw("al", LINE, ago=900)
    with refused("stopped"):
        table.draw("al", DOT, ago=100)
    table.wait(0.5)
    table.play_until("closed").open_board()
    assert table.ink_seen_by("tv")[0] == LINE
    assert DOT not in table.ink_seen_by("tv")


def test_done_by_mistake_can_be_taken_back_and_calls_off_the_stop(table):
    table.finish("al", "bo")
    with refused("shutter_closed"):
        table.draw("bo")
    table.act("bo", "resume")
    table.draw("bo")
    assert seconds_to_stop(table) == 120


def test_a_running_countdown_cannot_be_called_off(table):
    table.finish("al", "bo")
    table.wait(21)
    table.act("bo", "resume")
    assert seconds_to_stop(table) == 4


@pytest.mark.parametrize("how", ["untouched", "undone", "cleared", "only erased"])
def test_done_on_a_blank_half_is_refused(table, how):
    if how != "untouched":
        table.draw("al", colour=7 if how == "only erased" else 0)
    if how in ("undone", "cleared"):
        table.act("al", "undo" if how == "undone" else "clear")
    with refused("blank_half"):
        table.act("al", "done")


def test_undo_takes_back_a_long_stroke_with_all_its_pieces(table):
    table.draw("al", DOT)
    table.draw("al", LINE)
    table.draw("al", LINE, joined=True)
    table.act("al", "undo")
    assert table.ink_seen_by("al") == [DOT]


def test_a_clear_can_be_undone(table):
    table.draw("al")
    table.act("al", "clear")
    table.act("al", "undo")
    assert table.ink_seen_by("al") == [LINE]


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"points": [[1001, 0]]}, "ink_off_board"),
        ({"points": [[0, 0], [0, -1]]}, "ink_off_board"),
        ({"points": [[0, 1501]]}, "ink_off_board"),
        ({"points": []}, "bad_action"),
        ({"points": [[1.5, 2]]}, "bad_action"),
        ({"points": [[1, 2, 3]]}, "bad_action"),
        ({"colour": 8}, "bad_action"),
        ({"width": -1}, "bad_action"),
    ],
)
def test_bad_ink_is_refused_and_spoils_nothing(table, fields, code):
    table.draw("al")
    with refused(code):
        table.draw("al", **fields)
    assert table.ink_seen_by("al") == [LINE]


@pytest.mark.parametrize(("strokes", "points"), [(1000, 1), (30, 1000)])
def test_ink_past_its_limit_is_refused_and_the_half_can_still_be_handed_in(table, strokes, points):
    for _ in range(strokes):
        table.draw("al", DOT * points)
    with refused("ink_full"):
        table.draw("al", DOT)
    table.act("al", "done")
    assert len(table.ink_seen_by("al")) == strokes


def test_ink_in_the_wrong_phase_is_refused(table):
    right = table.view()["phase_id"]
    table.play_until("left")
    with refused("stale_phase"):
        table.draw("al", phase_id=right)
    assert table.ink_seen_by("al") == []
    table.play_until("closed")
    with refused("wrong_phase"):
        table.draw("al")


def test_a_pause_keeps_the_stroke_under_way_and_the_time_that_was_left(table):
    table.wait(110)
    table.act("al", "pause", paused=True)
    table.draw("bo")
    table.wait(600)
    with refused("paused"):
        table.act("bo", "done")
    table.act("al", "pause", paused=False)
    assert (seconds_to_stop(table), table.ink_seen_by("bo")) == (10, [LINE])
