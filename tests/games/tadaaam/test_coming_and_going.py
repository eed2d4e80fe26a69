import pytest

from tests.games.tadaaam.table import TadaaamTable
from tests.table import FRIENDS, refused

PHASES = ["choosing", "right", "left", "closed", "guessing", "answer"]


@pytest.mark.parametrize("how", ["leaves", "vanishes", "is kicked"])
@pytest.mark.parametrize(
    "who", ["al", "bo", "cy"], ids=["captain and artist", "presenter", "guesser"]
)
@pytest.mark.parametrize("phase", PHASES)
def test_the_game_can_finish_without_any_role_in_any_phase(table, phase, who, how):
    table.begin(turns=2, untimed=True).play_until(phase)
    if how == "vanishes":
        table.vanish(who)
    elif how == "leaves":
        table.act(who, "leave")
    else:
        table.act("host", "kick", player=who)
    assert who not in [*table.game()["waiting_for"], table.captain]
    assert table.play_until("over").game()["winners"]


def test_the_others_can_go_on_when_one_player_never_picks(table):
    table.begin()
    for player in ("al", "bo", "cy"):
        table.act(player, "choose", number=4)
    first = table.game("di")["card"][0]["word"]
    with refused("not_captain"):
        table.act("bo", "skip")
    table.act("al", "skip")
    assert (table.phase, table.game("di")["word"]) == ("right", first)


def test_any_player_can_skip_a_captain_who_holds_things_up(table):
    table.begin(free_words=True)
    for player in ("bo", "cy", "di"):
        table.act(player, "choose", word="cow")
    table.act("bo", "skip")
    assert table.phase == "right"
    assert table.game("al")["word"]


def test_a_guest_who_joins_in_a_turn_guesses_at_once_and_draws_from_the_next(table):
    table.begin().play_until("right").join("ed")
    with refused("not_drawing"):
        table.draw("ed")
    table.play_until("guessing").finds_it("ed")
    assert table.scores["ed"] == 2
    pairs = [[table.name(artist) for artist in board.artists] for board in table.state.boards]
    assert pairs == [["al", "bo"], ["bo", "cy"], ["cy", "di"], ["di", "al"]]
    assert table.play_until("choosing").game("ed")["card"]


def test_the_ring_closes_behind_a_leaver(table):
    table.begin().play_until("right").act("bo", "leave")
    assert table.play_until("closed").game()["artists"] == ["al", "cy"]


def test_a_locked_phone_keeps_its_role_for_two_minutes(table):
    table.begin().play_until("closed").drop("bo")
    table.wait(119)
    assert table.game()["presenter"] == "bo"
    table.wait(1)
    assert table.game()["presenter"] == "al"


def test_with_too_few_players_the_game_pauses_until_there_are_enough():
    table = TadaaamTable("al", "bo", "cy").begin().play_until("right")
    table.act("cy", "rest", resting=True)
    table.wait(600)
    assert (table.view()["paused"], table.phase) == ("too_few", "right")
    table.act("cy", "rest", resting=False)
    assert (table.view()["paused"], table.game()["stop_at"] - table.now) == (None, 120_000)


@pytest.mark.parametrize("phase", [*PHASES, "over"])
def test_a_restart_brings_back_every_view(table, phase):
    table.begin(turns=1).play_until(phase)
    before = {who: table.sent_to(who) for who in (*FRIENDS, "tv")}
    table.restart()
    for player in FRIENDS:
        table.reconnect(player)
    assert {who: table.sent_to(who) for who in before} == before
