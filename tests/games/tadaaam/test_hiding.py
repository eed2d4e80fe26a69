import pytest

from tadawak.room.effects import RemovePicture
from tests.table import refused


def has_any(table, text):
    return [who for who in table.ids if text.encode() in table.sent_to(who)]


@pytest.mark.parametrize("phase", ["closed", "guessing", "answer"])
def test_a_hidden_board_is_on_no_screen_and_in_no_gallery(table, phase):
    board = table.begin(turns=1).play_until(phase).game()["board_id"]
    with refused("not_captain"):
        table.act("bo", "hide")
    table.act("host", "hide")
    assert (table.phase, table.game()["board"], has_any(table, board)) == ("closed", 2, [])
    assert not any(canvas.startswith(board) for canvas in table.ink)
    assert len(table.play_until("over").game()["shown"]) == len(table.room.gallery.pictures) == 3
    assert (RemovePicture(table.room.gallery.id, board) in table.so_far.effects) == (
        phase == "answer"
    )


def test_a_tap_that_comes_late_hides_the_board_that_it_meant_and_a_second_one_nothing(table):
    view = table.begin().play_until("answer").view()
    hide = {"board": view["game"]["board_id"], "phase_id": view["phase_id"]}
    table.next_board()
    table.act("host", "hide", **hide)
    with refused("no_such_board"):
        table.act("host", "hide", **hide)
    assert (table.game()["board"], table.room.gallery.pictures) == (2, [])


def test_a_hidden_guess_goes_from_the_screens_and_the_gallery_with_all_like_it(table):
    table.begin(encore=True).play_until("guessing").guess("cy", "Bottom")
    table.guess("di", "bottom")
    table.act("al", "laugh", player="cy")
    table.act("host", "hide", player="cy")
    table.wait(5)
    assert has_any(table, "ottom") == []
    assert [*table.room.gallery.quips.values()] == [[]]


def test_the_host_alone_sees_a_held_board_and_nothing_else_opens_it(table):
    table.act("host", "preview", on=True)
    table.begin(pace="auto").play_until("closed").wait(60)
    assert [who for who in table.ids if table.ink_seen_by(who)] == ["host"]
    for who, action in (("bo", {"kind": "open"}), ("bo", {"kind": "slip", "player": "bo"})):
        with refused("host_looks_first"):
            table.act(who, **action)
    table.act("host", "open")
    assert table.ink_seen_by("tv")


def test_to_skip_the_host_is_to_drop_the_held_board(table):
    table.act("host", "preview", on=True)
    table.begin().play_until("closed").act("al", "skip")
    assert (table.game()["board"], table.ink_seen_by("tv")) == (2, [])
    table.act("host", "preview", on=False)
    assert table.game()["waiting_for"] == ["cy"]
