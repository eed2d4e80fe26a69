from tests.games.dawak.table import DawakTable
from tests.games.tadaaam.table import TadaaamTable
from tests.table import FRIENDS, refused


def won_by(table, winner, **cards):
    table.begin(cards_to_win=5).give_cards(**cards, **{winner: 4})
    table.wins_a_question(winner)
    return table


def test_a_game_opens_with_half_a_minute_of_how_to_play_that_holds_nobody_up():
    table = TadaaamTable(*FRIENDS).begin(opening=True)
    assert (table.phase, table.game()["opening_ends"]) == ("choosing", table.now + 30_000)
    table.act("bo", "choose", number=table.game("bo")["card"][0]["number"])
    assert "opening_ends" in table.game()
    table.play_on()
    assert "opening_ends" not in table.game()


def test_the_captain_skips_it_for_everyone():
    table = DawakTable(*FRIENDS).begin(opening=True)
    with refused("not_captain"):
        table.act("bo", "skip_opening")
    table.act("al", "skip_opening")
    assert "opening_ends" not in table.game()


def test_it_does_not_come_back_with_the_next_card():
    table = DawakTable(*FRIENDS).begin(opening=True)
    table.wins_a_question("bo")
    table.moderate("next")
    assert (table.phase, "opening_ends" in table.game()) == ("rolling", False)


def test_a_rematch_needs_none_but_the_other_game_has_its_own():
    table = won_by(DawakTable(*FRIENDS), "bo").begin(opening=True)
    assert "opening_ends" not in table.game()
    table.play_until("over").start("tadaaam", opening=True)
    assert "opening_ends" in table.game()


def test_the_podiums_steps_earn_three_two_and_one_stars_over_the_evening():
    table = DawakTable(*FRIENDS, "ed")
    assert table.view()["evening"] is None
    won_by(table, "bo", cy=3, di=3, al=2, ed=1)
    won_by(table, "cy", al=1).act("al", "end_game")
    table.restart()
    stars = {"al": 1 + 2, "bo": 3, "cy": 2 + 3, "di": 2, "ed": 0}
    assert table.view()["evening"] == {"games": 2, "stars": stars}


def test_a_game_that_is_broken_off_or_whose_win_is_undone_counts_for_nothing():
    table = won_by(DawakTable(*FRIENDS), "bo")
    table.moderate("undo")
    table.act("al", "end_game")
    assert table.view()["evening"] is None


def test_a_latecomer_starts_with_no_stars_and_a_leaver_is_not_listed():
    table = won_by(DawakTable(*FRIENDS), "bo", cy=1)
    table.act("al", "end_game")
    table.act("cy", "leave")
    table.join("ed")
    assert table.view()["evening"]["stars"] == {"al": 0, "bo": 3, "di": 0, "ed": 0}
