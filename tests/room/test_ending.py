"""The podium takes one subject at a time, and the captain may skip to the end."""

import pytest

from tests.games.dawak.table import DawakTable
from tests.games.tadaaam.table import TadaaamTable
from tests.table import FRIENDS, refused


def act(table):
    return table.game().get("ending", {}).get("act")


def acts(table):
    seen = []
    while act(table):
        seen.append(act(table))
        table.wait_for_a_timer()
    return seen


def finished(**cards):
    table = DawakTable(*FRIENDS).begin()
    table.give_cards(**cards)
    table.act("al", "finish")
    return table


def gallery():
    table = TadaaamTable(*FRIENDS).begin(turns=1).play_until("guessing")
    table.finds_it("cy")
    return table.play_until("over")


@pytest.mark.parametrize(
    ("cards", "wanted"),
    [
        ({"al": 3, "bo": 2, "cy": 1}, ["third", "second", "pause", "winner"]),
        ({"al": 3, "bo": 3, "cy": 1}, ["second", "pause", "winner"]),
        ({"al": 1}, ["pause", "winner"]),
        ({}, []),
    ],
)
def test_it_climbs_the_steps_that_somebody_stands_on(cards, wanted):
    assert acts(finished(**cards)) == wanted


def test_the_winning_card_is_shown_first_and_then_each_award():
    table = DawakTable(*FRIENDS).begin(cards_to_win=3)
    for _ in range(2):
        table.wins_a_question("di")
        table.moderate("next")
    table.give_cards(bo=2)
    table.wins_a_question("bo")
    awards = [f"award {each['kind']}" for each in table.game()["awards"]]
    assert awards
    assert acts(table) == ["last_card", *awards, "second", "pause", "winner"]


def test_the_result_stands_from_the_first_act():
    table = finished(al=3, bo=2, cy=1)
    assert (act(table), table.phase, table.game()["winners"]) == ("third", "over", ["al"])


def test_the_vote_ends_with_its_last_ballot_and_then_the_masterpiece_is_shown():
    table = gallery()
    for player in FRIENDS:
        assert (act(table), player in table.game()["yet_to_vote"]) == ("vote", True)
        table.act(player, "favourite", board=table.game()["shown"][0]["id"])
    assert act(table) == "masterpiece"


def test_with_no_ballot_there_is_no_masterpiece():
    seen = acts(gallery())
    assert (seen[0], "masterpiece" in seen) == ("vote", False)


def test_only_the_captain_skips_it_and_a_second_tap_does_nothing():
    table = finished(al=3, bo=2)
    with refused("not_captain"):
        table.act("bo", "skip_ending")
    for _ in range(2):
        table.act("al", "skip_ending")
        assert (table.phase, act(table)) == ("over", None)


def test_the_acts_that_have_begun_outlast_a_skip_and_a_restart():
    table = finished(al=3, bo=2, cy=1)
    table.wait_for_a_timer()
    table.act("al", "skip_ending")
    table.restart()
    assert table.game()["acts_begun"] == ["third", "second"]


def test_a_restart_goes_on_from_the_same_act():
    table = finished(al=3, bo=2, cy=1)
    table.wait_for_a_timer()
    table.restart()
    assert acts(table) == ["second", "pause", "winner"]


def test_a_win_that_is_undone_ends_it():
    table = DawakTable(*FRIENDS).begin()
    table.give_cards(bo=6)
    table.wins_a_question("bo")
    table.moderate("undo")
    assert (act(table), table.room.match.acts_begun) == (None, [])


def test_the_next_game_need_not_wait_for_it():
    table = finished(al=3, bo=2)
    table.start("dawak")
    assert (table.phase, act(table)) == ("rolling", None)
