import pytest

from tests.games.dawak.table import MIME
from tests.table import FRIENDS, refused

PHASES = {
    "rolling": lambda table: None,
    "reading": lambda table: table.roll(),
    "question": lambda table: table.ask(),
    "answering": lambda table: (table.ask(), table.punch("cy", "di")),
    "tie": lambda table: (table.ask(), table.punch_together("cy", "di")),
    "task": lambda table: table.ask(MIME),
    "snatch": lambda table: table.open_snatch(),
    "result": lambda table: table.wins_a_question("cy"),
    "review": lambda table: (table.wins_a_question("cy"), table.moderate("undo")),
}


@pytest.fixture
def table(lobby):
    return lobby.begin(first_moderator="bo")


@pytest.mark.parametrize("how", ["leaves", "vanishes"])
@pytest.mark.parametrize("who", ["al", "bo", "cy"], ids=["captain", "moderator", "answerer"])
@pytest.mark.parametrize("phase", PHASES)
def test_the_game_can_finish_without_any_role_in_any_phase(table, phase, who, how):
    PHASES[phase](table)
    table.act(who, "leave") if how == "leaves" else table.vanish(who)
    assert who not in [*table.game()["waiting_for"], *table.queue]
    assert table.play_until("over").game()["winners"]


def test_an_answerer_who_leaves_hands_the_turn_to_the_next_in_line(table):
    PHASES["answering"](table)
    table.act("cy", "leave")
    assert (table.answerer, table.game()["ends_at"] - table.now) == ("di", 3000)


def test_a_latecomer_plays_the_next_card(table):
    table.ask()
    table.join("ed")
    with refused("not_playing_card"):
        table.punch("ed")
    table.moderate("discard")
    table.moderate("next")
    table.wins_a_question("ed")
    assert table.cards("ed") == 1


def test_the_captain_can_skip_a_moderator_without_showing_the_answer(table):
    table.ask()
    table.act("al", "skip")
    assert (table.phase, table.moderator) == ("rolling", "cy")


def test_the_seats_stand_in_for_a_quizmaster_until_they_are_back(lobby):
    table = lobby.begin(quizmaster="di")
    table.vanish("di")
    assert table.moderator == "al"
    table.reconnect("di")
    table.wins_a_question("bo")
    table.moderate("next")
    assert table.moderator == "di"


def test_a_phone_that_slept_for_90_seconds_can_punch(table):
    table.drop("cy")
    table.wait(89)
    table.ask()
    table.reconnect("cy")
    table.punch("cy")
    assert table.answerer == "cy"


@pytest.mark.parametrize("phase", PHASES)
def test_a_restart_brings_back_every_view_and_penalises_nobody(table, phase):
    table.give_cards(cy=2)
    PHASES[phase](table)
    before = {who: table.sent_to(who) for who in (*FRIENDS, "tv")}
    table.restart()
    for player in FRIENDS:
        table.reconnect(player)
    assert {who: table.sent_to(who) for who in before} == before
