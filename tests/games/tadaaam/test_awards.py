import pytest

from tests.games.tadaaam.table import TadaaamTable
from tests.table import FRIENDS


@pytest.fixture
def table():
    return TadaaamTable(*FRIENDS).begin(turns=1).play_until("guessing")


def awards(table):
    won = table.play_until("over").game()["awards"]
    return {award["kind"]: (award["players"], award["value"]) for award in won}


def test_the_best_duo_drew_the_board_that_was_found_soonest(table):
    table.guess("di", "a sock")
    table.wait(9)
    table.finds_it("cy")
    table.play_until("guessing").wait(4)
    table.finds_it("al")
    assert awards(table) == {
        "best_duo": (["bo", "cy"], 1),
        "fastest_finger": (["al"], 4_000),
        "wild_guesser": (["di"], 1),
    }


def test_more_boards_found_go_before_speed():
    table = TadaaamTable(*FRIENDS).begin(turns=2)
    for _ in range(2):
        table.play_until("choosing").play_until("guessing").wait(9)
        table.finds_it("cy")
    table.play_until("guessing").finds_it("al")
    assert awards(table)["best_duo"] == (["al", "bo"], 2)


def test_the_awards_follow_the_artists_last_word(table):
    table.guess("di", "a sock")
    table.finds_it("cy")
    table.restart()
    table.act("al", "strike", player="cy")
    table.act("al", "accept", player="di")
    won = awards(table)
    assert (won["fastest_finger"][0], won["wild_guesser"][0]) == (["di"], ["cy"])


def test_a_game_in_which_nobody_guessed_has_no_awards(table):
    assert awards(table) == {}
