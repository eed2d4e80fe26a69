"""Rulings that were wrong, and points that were not earned."""

import pytest

from tests.games.tadaaam.table import TadaaamTable
from tests.table import FRIENDS, refused

FOUND_BY_CY = {"al": 1, "bo": 1, "cy": 2, "di": 0}


@pytest.fixture
def table():
    return TadaaamTable(*FRIENDS)


def test_a_slip_marked_by_mistake_is_taken_back_by_the_culprit_or_the_captain(table):
    table.begin().play_until("guessing").finds_it("cy")
    for who in ("al", "bo"):
        table.act("al", "slip", player="bo")
        with refused("not_your_slip"):
            table.act("di", "no_slip")
        table.act(who, "no_slip")
        assert table.scores == FOUND_BY_CY


@pytest.mark.parametrize(("guessing", "ruling"), [("typed", "accept"), ("shouted", "shouted")])
def test_saying_who_got_it_after_a_slip_moves_the_points(table, guessing, ruling):
    table.begin(guessing=guessing).play_until("guessing")
    if guessing == "typed":
        table.guess("cy", "nearly")
    table.act("al", "slip", player="bo")
    table.act("al", ruling, player="cy")
    assert (table.scores, table.game()["slipped"]) == (FOUND_BY_CY, None)


def test_an_artist_who_stepped_out_and_drew_nothing_gets_no_point(table):
    table.begin().play_until("left")
    table.act("bo", "rest", resting=True)
    table.play_until("closed").act("bo", "rest", resting=False)
    table.open_board()
    table.finds_it("cy")
    assert table.scores == FOUND_BY_CY | {"bo": 0}


def test_a_guest_draws_the_word_that_they_wrote_or_else_sits_it_out(table):
    for word in ("igloo", "kettle", "walrus", "tuba"):
        table.act("di", "write_card", game="tadaaam", text=word)
    table.act("al", "cards", own_only=True)
    table.begin(turns=1).play_until("guessing")
    with refused("wrote_it"):
        table.guess("di", table.word)
    assert (table.game()["waiting_for"], table.game("di")["wrote_it"]) == (["cy"], True)


@pytest.mark.parametrize("guessing", ["typed", "shouted"])
def test_a_board_that_only_its_words_author_could_guess_is_shown_with_its_word(guessing):
    table = TadaaamTable("al", "bo", "cy")
    table.act("cy", "write_card", game="tadaaam", text="igloo")
    table.act("al", "cards", own_only=True)
    table.begin(guessing=guessing).play_until("closed").open_board()
    assert table.game()["word"] == "igloo"


def test_a_free_word_of_nothing_but_signs_can_be_guessed(table):
    table.begin(free_words=True).act("al", "choose", word="?!")
    table.play_until("guessing").finds_it("cy")
    assert table.scores == FOUND_BY_CY


@pytest.mark.parametrize("ending", ["agreed", "timed out", "skipped"])
def test_the_last_next_waits_for_a_sombrero_vote(table, ending):
    table.begin(turns=1, sombrero=True).play_until("answer")
    while table.game()["board"] < 4:
        table.play_until("closed").play_until("answer")
    table.act("bo", "warn", player="al")
    table.next_board()
    assert (table.phase, table.game()["waiting_for"]) == ("answer", ["cy", "di"])
    if ending == "timed out":
        table.wait(20)
    else:
        table.act(*(("cy", "agree") if ending == "agreed" else ("al", "skip")), yes=True)
    game = table.game()
    assert game["last_vote"]["agreed"] == (ending == "agreed")
    assert game["winners"] == list(FRIENDS[ending == "agreed" :])


def test_tied_masterpieces_are_all_named_and_the_runner_up_follows_them(table):
    table.join("fan", "audience")
    table.begin(turns=1).play_until("over")
    first, second, third, _ = (board["id"] for board in table.game()["shown"])
    for who, board in zip((*FRIENDS, "fan"), (first, first, second, second, third), strict=True):
        table.act(who, "favourite", board=board)
    for left in ([first, second], [second], [third]):
        assert table.game()["masterpieces"] == left
        table.act("al", "take_down", board=left[0])
    assert table.game()["masterpieces"] == []


def test_whoever_is_excused_from_stunts_is_not_told_to_do_one(table):
    table.act("bo", "need", player="bo", need="no_stunts", on=True)
    table.begin(wheel=["elbow"])
    assert [table.game(who)["my_handicap"] for who in ("al", "bo")] == ["elbow", None]
