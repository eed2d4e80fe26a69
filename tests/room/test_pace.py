"""A game that moves by itself, Hold, and the lobby's two questions."""

import pytest

from tadawak.games.catalogue import GAMES
from tests.games.dawak.table import TvTable
from tests.games.tadaaam.table import TadaaamTable
from tests.simulation import Simulation
from tests.table import BOTH_GAMES, FRIENDS, Table, refused

PLAYING = {"choose", "stroke", "done", "open", "guess", "punch", "answer", "grab", "vote", "award"}


@pytest.fixture
def table():
    """A board's word has just been shown. Al is the captain."""
    return TadaaamTable(*FRIENDS).begin(pace="auto").play_until("answer")


def test_an_answer_moves_on_after_six_seconds_and_shut_shutters_open_after_eight(table):
    assert (table.wait_for_a_timer(), table.phase) == (6, "closed")
    assert (table.wait_for_a_timer(), table.phase) == (8, "guessing")


def test_a_corrected_score_gets_its_own_six_seconds(table):
    table.wait(5)
    table.act("al", "adjust", player="bo", by=1)
    assert table.wait_for_a_timer() == 6


def test_whoever_picks_no_word_gets_the_first():
    table = TadaaamTable(*FRIENDS).begin(pace="auto")
    first = table.game("bo")["card"][0]["word"]
    assert (table.wait_for_a_timer(), table.game("bo")["word"]) == (20, first)


def test_a_guests_hold_lapses_after_a_minute_and_is_theirs_once_for_each_board(table):
    table.act("bo", "hold", held=True)
    assert (table.wait_for_a_timer(), table.phase) == (60, "answer")
    assert "bo" not in table.game()["auto"]["holders"]
    with refused("one_hold"):
        table.act("bo", "hold", held=True)
    assert (table.wait_for_a_timer(), table.phase) == (2, "closed")
    table.act("bo", "hold", held=True)


def test_the_captains_hold_lasts_until_any_player_ends_it(table):
    table.act("al", "hold", held=True)
    table.wait(600)
    assert table.phase == "answer"
    table.act("cy", "hold", held=False)
    assert table.wait_until("closed").game()["auto"]["hold"] is None


def test_next_ends_a_hold_so_that_the_game_does_not_stop_again_at_once(table):
    table.act("bo", "hold", held=True)
    table.act("al", "next")
    assert (table.game()["auto"]["hold"], table.wait_for_a_timer()) == (None, 8)


def test_the_host_can_switch_guests_holds_off_and_the_audience_has_none(table):
    table.join("fan", "audience")
    with refused("not_a_player"):
        table.act("fan", "hold", held=True)
    table.act("bo", "hold", held=True)
    table.act("host", "allow_holds", on=False)
    assert table.game()["auto"]["hold"] is None
    with refused("no_holds"):
        table.act("cy", "hold", held=True)


def test_a_hold_buys_no_time_to_answer():
    table = TvTable(*FRIENDS).begin()
    table.ask()
    table.punch("bo")
    table.act("bo", "hold", held=True)
    table.wait(40)
    assert (table.phase, table.game()["outcome"]["misses"][0]["text"]) == ("result", None)


def test_a_game_that_waits_anyway_cannot_be_held():
    with refused("nothing_to_hold"):
        TadaaamTable(*FRIENDS).begin().act("al", "hold", held=True)


def test_a_pause_stops_the_step_and_the_hold(table):
    table.act("bo", "hold", held=True)
    table.act("al", "pause", paused=True)
    table.wait(100)
    table.act("al", "pause", paused=False)
    assert table.wait_for_a_timer() == 60


def test_a_restart_in_the_middle_of_a_step_resumes_it(table):
    table.wait(2)
    table.take(table.engine.store_the_clock())
    table.restart()
    table.reconnect("bo")
    assert (table.wait_for_a_timer(), table.phase) == (4, "closed")


@pytest.mark.parametrize("game", BOTH_GAMES)
@pytest.mark.parametrize("players", [1, 2, 4])
def test_a_room_whose_players_have_all_gone_does_not_play_on(game, players):
    table = Table(*FRIENDS[:players])
    table.reconnect("host")
    table.act("host", "wish")
    table.act("host", "plan", game=game)
    table.act("host", "start", game=game, settings=table.view()["plan"]["settings"])
    table.wait(33)
    for player in table.players:
        table.drop(player)
    card_or_board = table.view()["phase_id"]
    table.wait(3600)
    assert table.view()["phase_id"] == card_or_board
    table.reconnect("al")
    table.wait(70)
    assert table.view()["phase_id"] > card_or_board


def test_a_room_plans_the_printed_rules_until_a_page_asks_for_the_usual():
    table = Table("al")
    assert table.view()["plan"]["settings"] == table.view()["plan"]["presets"]["classic"]
    table.act("al", "wish")
    plan = table.view()["plan"]
    assert (plan["settings"]["pace"], plan["minutes"], plan["players_missing"]) == ("auto", 20, 0)


def test_the_usual_wish_leaves_an_earlier_plan_alone():
    table = Table(*FRIENDS)
    table.act("al", "plan", game="tadaaam", settings={"turns": 2})
    table.act("al", "wish")
    assert table.view()["plan"]["settings"]["pace"] == "manual"


def test_a_start_with_none_of_the_new_settings_is_the_printed_game_whatever_was_wished():
    table = Table(*FRIENDS)
    table.act("al", "wish", who="kids", minutes=10)
    table.act("al", "start", game="dawak")
    assert table.game()["settings"] == GAMES["dawak"].settings().model_dump()


def test_a_wish_follows_the_number_present_and_keeps_what_it_does_not_pick():
    table = Table(*FRIENDS[:3])
    table.act("al", "wish", who="kids")
    table.act("al", "plan", game="tadaaam", settings={"sombrero": True, "level": "hard"})
    table.join("di")
    plan = table.view()["plan"]
    assert (plan["settings"]["mix_partners"], plan["follows_wish"]) == (True, False)
    table.act("al", "wish", minutes=30)
    settings = table.view()["plan"]["settings"]
    assert (settings["level"], settings["time_cap"], settings["sombrero"]) == ("easy", 30, True)


@pytest.mark.parametrize("game", BOTH_GAMES)
def test_classic_is_one_plan_away_and_stays_as_people_join(game):
    table = Table("al")
    table.act("al", "wish")
    table.act("al", "plan", game=game)
    classic = table.view()["plan"]["presets"]["classic"]
    table.act("al", "plan", game=game, settings=classic)
    for name in FRIENDS[1:]:
        table.join(name)
    assert table.view()["plan"]["settings"] == classic


@pytest.mark.parametrize("game", BOTH_GAMES)
@pytest.mark.parametrize("players", range(1, 17))
@pytest.mark.long
def test_a_simulated_game_keeps_its_length_and_never_stands_still(game, players):
    simulation = Simulation(game, players, seed=players, wish={"minutes": 10})
    assert 8 <= simulation.play() <= 12
    assert simulation.longest_stillness <= 8
    assert set(simulation.taps) <= PLAYING
