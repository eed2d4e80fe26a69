from itertools import combinations

import pytest

from tadawak.games.dawak.figures import FIGURES, Features
from tests.games.dawak.table import DARE, DECOY, FETCH, HUM, MIME, SING, SNATCH, WINS
from tests.table import refused


@pytest.mark.parametrize("task", [MIME, HUM, SING, DARE, FETCH])
def test_a_task_uses_no_punch_and_the_first_to_succeed_takes_the_card(table, task):
    table.ask(task)
    with refused("wrong_phase"):
        table.punch("bo")
    with refused("not_a_contestant"):
        table.moderate("award", player="al")
    table.moderate("award", player="cy")
    assert table.scores == {"al": 0, "bo": 0, "cy": 1, "di": 0}


def test_the_term_of_a_performance_is_on_the_moderators_phone_only(table):
    table.ask(MIME)
    assert [who for who in table.ids if b"stubborn" in table.sent_to(who)] == ["al"]


def test_the_moderator_names_a_loser_only_where_the_card_has_one(table):
    table.give_cards(di=2)
    table.ask(MIME)
    with refused("no_loser"):
        table.moderate("award", player="cy", loser="di")
    table.moderate("discard")
    table.moderate("next")
    table.ask(FETCH)
    table.moderate("award", player="cy", loser="di")
    assert (table.cards("cy"), table.cards("di")) == (1, 1)


def test_any_two_of_character_size_and_colour_name_one_figure():
    for one, other in combinations(("character", "size", "colour"), 2):
        assert len({(getattr(figure, one), getattr(figure, other)) for figure in FIGURES}) == 9


@pytest.mark.parametrize(
    ("features", "figures"),
    [
        (Features(ears=False, pick="biggest"), ["tartar-large", "paw-large"]),
        (Features(eyes=(1,), colour=("blue",)), ["bulgy-small"]),
        (Features(mouth=False, colour=("yellow",)), ["paw-small"]),
        (Features(tail=True, teeth=True), []),
    ],
)
def test_a_task_names_figures_by_their_features(features, figures):
    assert features.figures() == figures


def test_a_snatch_is_announced_ahead_with_the_same_ring_for_everyone(table):
    table.ask(SNATCH)
    assert table.game()["opens_at"] > table.now
    assert table.game("bo")["ring"] == table.game("cy")["ring"]
    assert sorted(table.game()["ring"]) == sorted(figure.id for figure in FIGURES)
    with refused("too_early"):
        table.grab("bo", WINS)


def test_the_ring_is_shuffled_for_each_task(table):
    table.open_snatch()
    first = table.game()["ring"]
    table.moderate("discard")
    table.moderate("next")
    table.open_snatch()
    assert table.game()["ring"] != first


def test_a_figure_goes_to_whoever_touched_it_first(table):
    table.refunds["cy"] = 200
    table.open_snatch()
    table.grab("bo", WINS, ago=0)
    assert table.game()["holders"] == {WINS: "bo"}
    table.wait(0.1)
    table.grab("cy", WINS, ago=150)
    table.wait(0.1)
    assert (table.phase, table.cards("cy"), table.cards("bo")) == ("result", 1, 0)


def test_a_player_has_two_hands_and_a_wrong_figure_fills_one(table):
    table.open_snatch()
    table.grab("bo", "paw-small")
    table.grab("bo", "paw-large")
    with refused("hands_full"):
        table.grab("bo", WINS)


def test_reaching_for_a_figure_that_is_gone_fills_no_hand(table):
    table.open_snatch()
    table.grab("cy", "paw-small")
    for figure in ("paw-small", "paw-large", WINS):
        table.grab("bo", figure)
    table.wait(0.1)
    assert table.cards("bo") == 1


@pytest.mark.parametrize(
    ("loser", "cards"), [("cy", {"bo": 3, "cy": 1}), ("bo", {"bo": 2, "cy": 2})]
)
def test_one_wins_a_card_and_one_loses_one_and_that_can_be_the_same_player(table, loser, cards):
    table.give_cards(bo=2, cy=2)
    table.open_snatch()
    table.grab(loser, DECOY)
    table.grab("bo", WINS)
    table.wait(0.1)
    assert {player: table.cards(player) for player in cards} == cards


def test_winning_and_losing_a_card_at_once_does_not_win_the_game(table):
    table.give_cards(bo=6)
    table.open_snatch()
    table.grab("bo", DECOY)
    table.grab("bo", WINS)
    table.wait(0.1)
    assert table.phase == "result"


def test_a_snatch_ends_after_10_seconds_with_no_winner(table):
    table.ask(SNATCH)
    table.wait(11.999)
    assert table.phase == "snatch"
    table.wait(0.001)
    assert table.game()["outcome"]["winner"] is None


def test_a_snatch_ends_when_every_hand_is_full(table):
    table.open_snatch()
    wrong = (figure for figure in table.game()["ring"] if figure != WINS)
    for player in ("bo", "cy", "di") * 2:
        table.grab(player, next(wrong))
    table.wait(0.1)
    assert table.phase == "result"


def test_a_tie_for_the_winning_figure_goes_to_the_moderator(table):
    table.give_cards(di=1)
    table.open_snatch()
    table.grab("di", DECOY)
    for player in ("bo", "cy"):
        table.act(player, "grab", figure=WINS)
    table.wait(0.1)
    table.moderate("pick", player="cy")
    assert table.scores == {"al": 0, "bo": 0, "cy": 1, "di": 0}
