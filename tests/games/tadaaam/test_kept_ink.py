"""What a phone showed as done is kept, and what was cleared is shown to nobody."""

import orjson
import pytest

from tadawak.games.tadaaam.drawing import MAX_POINTS, MAX_STROKES
from tadawak.room.effects import AddPicture
from tests.games.tadaaam.table import TadaaamTable
from tests.player import LINE
from tests.table import FRIENDS, refused

SECOND, REGRET = [[1, 1], [2, 2]], [[777, 777]]


@pytest.fixture
def table():
    return TadaaamTable(*FRIENDS).begin().play_until("right")


def easel(table, player):
    return {"half": table.game(player)["easel"]["half"], "phase_id": table.view()["phase_id"]}


def stop_falls_on_al(table):
    """Returns what his phone says of its half. Stop! was a second ago."""
    mine = easel(table, "al")
    table.draw("al")
    table.finish("bo", "cy", "di")
    table.wait(26)
    assert table.phase == "left"
    return mine


def test_ink_drawn_before_stop_counts_if_it_arrives_before_its_board_is_opened(table):
    mine = stop_falls_on_al(table)
    began = table.now - 3000
    table.play_until("closed").wait(60)
    table.draw("al", SECOND, ago=table.now - began, **mine)
    table.draw("al", REGRET, ago=table.now - began, **mine)
    table.act("al", "undo", ago=table.now - began, **mine)
    table.act("al", "done", ago=table.now - began, **mine)
    table.open_board()
    assert table.ink_seen_by("tv") == [LINE, SECOND, LINE]
    with refused("ink_too_late"):
        table.draw("al", ago=table.now - began, **mine)


@pytest.mark.parametrize(
    ("who", "ago", "code"),
    [("al", 900, "stopped"), ("al", None, "stopped"), ("bo", 3000, "not_drawing")],
)
def test_late_ink_must_be_ones_own_and_from_before_stop(table, who, ago, code):
    mine = stop_falls_on_al(table)
    with refused(code):
        table.draw(who, ago=ago, **mine)


def test_naming_a_half_makes_no_other_action_outlive_its_phase(table):
    mine = stop_falls_on_al(table)
    with refused("stale_phase"):
        table.act("al", "skip", **mine)


def test_a_shutter_that_closes_in_a_pause_is_kept_and_the_game_moves_on_after_it(table):
    table.finish("bo", "cy", "di")
    table.draw("al")
    table.act("al", "pause", paused=True)
    table.act("al", "done", **easel(table, "al"))
    assert table.phase == "right"
    table.act("al", "pause", paused=False)
    assert table.phase == "left"


def test_a_finished_half_passes_on_while_its_artist_sleeps():
    table = TadaaamTable(*FRIENDS).begin(untimed=True).play_until("right")
    word = table.game("bo")["word"]
    table.finish("bo")
    table.vanish("bo")
    table.finish("al", "cy", "di")
    table.reconnect("bo")
    assert (table.game("cy")["word"], table.game()["waiting_for"]) == (word, list(FRIENDS))


def test_cleared_ink_reaches_no_neighbour_no_screen_and_no_gallery(table):
    table.act("al", "need", player="bo", need="peeks", on=True)
    table.draw("al", REGRET)
    table.act("al", "clear")
    while table.phase != "over":
        assert not any(REGRET in table.ink_seen_by(who) for who in ("tv", "bo", "cy"))
        table.play_on()
    hung = [e.picture.encode() for e in table.so_far.effects if isinstance(e, AddPicture)]
    assert [stroke["points"] for stroke in orjson.loads(hung[0])["right"]] == [LINE]


@pytest.mark.parametrize(("strokes", "points"), [(MAX_STROKES, 1), (30, MAX_POINTS // 30)])
def test_clear_gives_a_full_half_its_ink_back_again_and_again(table, strokes, points):
    for _ in range(3):
        for _ in range(strokes):
            table.draw("al", [[5, 5]] * points)
        with refused("ink_full"):
            table.draw("al")
        table.act("al", "clear")
    table.finish("al")
    assert len(table.strokes_sent_to("al")) == strokes + 2
