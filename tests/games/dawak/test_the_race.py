import pytest

from tests.games.dawak.table import DECOY, WINS, DawakTable
from tests.table import refused


@pytest.fixture(autouse=True)
def _asked(table):
    table.ask()


def test_the_finger_that_landed_first_wins_though_its_packet_came_last(table):
    table.refunds["bo"] = 200
    table.act("cy", "punch", ago=3)
    table.wait(0.1)
    table.act("bo", "punch", ago=133)
    table.wait(0.1)
    assert table.queue == ["bo", "cy"]
    assert table.game()["finish"] == [{"player": "bo", "behind": 0}, {"player": "cy", "behind": 30}]


def test_once_the_window_has_closed_later_presses_queue_behind(table):
    table.act("cy", "punch", ago=0)
    table.wait(0.061)
    table.act("bo", "punch", ago=500)
    assert table.queue == ["cy", "bo"]


@pytest.mark.parametrize(("refund", "window"), [(50, 60), (250, 250), (5000, 400)])
def test_the_window_is_sized_by_the_slowest_link_still_in_the_race(table, refund, window):
    table.refunds = {"di": refund, "al": 400, "cy": 400}
    table.act("cy", "punch")
    table.wait((window - 1) / 1000)
    assert table.phase == "question"
    table.wait(0.001)
    assert table.phase == "answering"


@pytest.mark.parametrize(
    ("ago", "lead"), [(1e12, 30), (300, 30), (-5000, -20)], ids=["absurd", "inflated", "future"]
)
def test_a_claimed_time_is_clamped_to_what_the_link_warrants(table, ago, lead):
    table.act("cy", "punch", ago=0)
    table.wait(0.02)
    table.act("bo", "punch", ago=ago)
    table.wait(0.1)
    behind = {place["player"]: place["behind"] for place in table.game()["finish"]}
    assert behind["cy"] - behind["bo"] == lead


def test_no_press_counts_as_earlier_than_the_opening(table):
    table.moderate("discard")
    table.moderate("next")
    table.roll()
    table.moderate("ask")
    table.act("cy", "punch", ago=0)
    table.act("di", "punch", ago=50)
    table.wait(0.1)
    assert table.game()["tied"] == ["cy", "di"]


def test_a_press_from_an_earlier_card_is_ignored(table):
    earlier = table.view()["phase_id"]
    table.moderate("discard")
    table.moderate("next")
    table.ask()
    with refused("stale_phase"):
        table.act("cy", "punch", phase_id=earlier)


def test_a_press_in_flight_still_joins_the_queue(table):
    asked = table.view()["phase_id"]
    table.punch("bo")
    table.act("cy", "punch", phase_id=asked)
    assert table.queue == ["bo", "cy"]


@pytest.mark.parametrize(
    ("gap", "blur", "phase"), [(9, 0, "tie"), (10, 0, "answering"), (15, 8, "tie")]
)
def test_presses_closer_than_the_clocks_can_tell_apart_are_a_tie(table, gap, blur, phase):
    table.act("bo", "punch", ago=gap, blur=blur)
    table.act("cy", "punch", ago=0, blur=blur)
    table.wait(0.1)
    assert table.phase == phase


def test_a_tie_goes_to_the_moderator_who_picks(table):
    table.punch_together("bo", "cy")
    table.punch("di")
    with refused("not_tied"):
        table.moderate("pick", player="di")
    table.moderate("pick", player="cy")
    assert (table.answerer, table.queue) == ("cy", ["cy", "bo", "di"])


def test_a_snatch_off_is_between_those_tied(table):
    table.punch_together("bo", "cy")
    table.moderate("snatch_off")
    table.wait(3)
    wanted = table.game()["wanted"]
    with refused("not_playing_card"):
        table.grab("di", wanted)
    table.grab("bo", DECOY if wanted == WINS else WINS)
    table.grab("cy", wanted)
    table.wait(0.1)
    assert (table.answerer, table.queue) == ("cy", ["cy", "bo"])
    assert b"Mercury" not in table.sent_to("tv")


def test_a_snatch_off_that_nobody_wins_goes_back_to_the_moderator(table):
    table.punch_together("bo", "cy")
    table.moderate("snatch_off")
    table.wait(13)
    assert table.game()["tied"] == ["bo", "cy"]


def test_eight_presses_at_once_give_one_answerer_and_seven_in_line():
    table = DawakTable(*"abcdefghi").begin()
    table.ask()
    table.punch_together(*"bcdefghi")
    table.moderate("pick", player="e")
    assert (table.answerer, sorted(table.queue[1:])) == ("e", list("bcdfghi"))
