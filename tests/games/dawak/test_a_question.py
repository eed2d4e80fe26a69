from collections import Counter

import pytest

from tadawak.games.dawak.cards import Question
from tests.games.dawak.table import DawakTable
from tests.table import FRIENDS, refused


def test_the_captain_names_the_first_moderator(lobby):
    assert lobby.begin(first_moderator="cy").moderator == "cy"


def test_unless_one_is_named_the_first_moderator_is_drawn_by_lot():
    tables = [DawakTable(*FRIENDS, seed=str(seed)) for seed in range(30)]
    assert {table.begin(first_moderator=None).moderator for table in tables} == set(FRIENDS)


def test_after_every_card_the_next_seat_moderates(table):
    moderators = []
    for _ in range(5):
        moderators.append(table.moderator)
        table.ask()
        table.moderate("discard")
        table.moderate("next")
    assert moderators == ["al", "bo", "cy", "di", "al"]


@pytest.mark.parametrize("kind", ["roll", "ask", "discard", "another"])
def test_only_the_moderator_moderates(table, kind):
    with refused("not_moderator"):
        table.act("bo", kind)


def test_the_moderator_does_not_play_that_card(table):
    table.ask()
    with refused("not_playing_card"):
        table.punch("al")


def rolls(table, times):
    for _ in range(times):
        table.moderate("roll")
        yield table.state.phase.dealt
        table.moderate("discard")
        table.moderate("next")


@pytest.mark.long
def test_two_of_the_dies_six_faces_are_dawak(table):
    rows = Counter(dealt.row for dealt in rolls(table, 1200))
    assert rows == pytest.approx({1: 200, 2: 200, 3: 200, 4: 200, "dawak": 400}, rel=0.2)


def test_the_dawak_row_holds_tasks_and_the_others_questions_with_now_and_then_a_dare(table):
    kinds = Counter((dealt.row == "dawak", dealt.card.kind) for dealt in rolls(table, 300))
    assert {kind for is_dawak, kind in kinds if is_dawak} == {"performance", "fetch", "snatch"}
    assert {kind for is_dawak, kind in kinds if not is_dawak} == {"question", "dare"}
    assert kinds[False, "dare"] < kinds[False, "question"] / 5


def test_settings_leave_out_categories_room_tasks_and_singing(lobby):
    lobby.begin(categories=["food", "jokes"], room_tasks=False, singing=False)
    cards = [dealt.card for dealt in rolls(lobby, 300)]
    assert {card.category for card in cards if isinstance(card, Question)} == {"food", "jokes"}
    assert {card.kind for card in cards} == {"question", "performance", "snatch", "dare"}
    assert {card.how for card in cards if card.kind == "performance"} == {"mime"}
    assert not any(card.singing for card in cards if card.kind == "dare")


def test_there_are_cards_enough_for_nine_players_five_times_over():
    longest_without_penalties = 9 * 6 + 1
    cards = [d.card for d in rolls(DawakTable(*"abcdefghi").begin(), 5 * longest_without_penalties)]
    assert len(set(cards)) == len(cards)


def test_the_moderator_sees_the_row_first_and_the_punch_is_live_from_ask(table):
    table.roll()
    assert b"planet" in table.sent_to("al")
    assert b"planet" not in table.sent_to("bo") + table.sent_to("tv")
    with refused("wrong_phase"):
        table.punch("bo")
    table.moderate("ask")
    table.punch("bo")
    assert table.answerer == "bo"


def test_whoever_hit_the_punch_first_has_3_seconds(table):
    table.ask()
    table.act("cy", "punch")
    assert (table.phase, table.queue) == ("question", [])
    table.wait(0.06)
    assert (table.answerer, table.game()["ends_at"] - table.now) == ("cy", 3000)


def test_a_right_answer_takes_the_card(table):
    table.wins_a_question("bo")
    assert (table.phase, table.cards("bo")) == ("result", 1)


def test_a_wrong_answer_costs_a_card_and_calls_the_next_in_line(table):
    table.give_cards(bo=2)
    table.ask()
    table.punch("bo", "cy")
    table.wait(2)
    table.rule_wrong()
    assert (table.cards("bo"), table.answerer) == (1, "cy")
    assert table.game()["ends_at"] - table.now == 3000


def test_a_player_with_no_cards_loses_nothing(table):
    table.ask()
    table.punch("bo")
    table.rule_wrong()
    assert table.cards("bo") == 0


def test_a_slow_thumb_on_the_moderators_side_costs_nobody_a_card(table):
    table.give_cards(bo=2)
    table.ask()
    table.punch("bo")
    table.wait(60)
    table.rule_right()
    assert table.cards("bo") == 3


def test_others_may_join_the_queue_while_one_answers(table):
    table.ask()
    table.punch("di")
    table.punch("bo")
    with refused("already_punched"):
        table.punch("bo")
    assert table.queue == ["di", "bo"]


def test_with_an_empty_queue_the_punch_stays_open_but_each_answers_once_at_most(table):
    table.ask()
    table.punch("bo")
    table.rule_wrong()
    assert table.phase == "question"
    with refused("one_answer"):
        table.punch("bo")
    table.punch("cy")
    assert table.answerer == "cy"


def test_if_all_are_wrong_the_card_leaves_the_game(table):
    table.give_cards(bo=1, cy=1, di=1)
    table.ask()
    table.punch("bo", "cy", "di")
    for _ in range(3):
        table.rule_wrong()
    assert (table.phase, set(table.scores.values())) == ("result", {0})


def test_if_nobody_wants_to_answer_the_card_leaves_the_game(table):
    table.ask()
    table.moderate("discard")
    assert (table.phase, table.game()["outcome"]["winner"]) == ("result", None)


def test_a_verdict_meant_for_the_last_answerer_does_not_hit_the_next(table):
    table.give_cards(bo=1, cy=1)
    table.ask()
    table.punch("bo", "cy")
    table.moderate("verdict", right=False, player="bo")
    with refused("not_the_answerer"):
        table.moderate("verdict", right=False, player="bo")
    assert (table.cards("bo"), table.cards("cy")) == (0, 1)


def test_the_answer_stays_secret_until_the_card_is_over(table):
    def knowing():
        return [who for who in table.ids if b"Mercury" in table.sent_to(who)]

    table.ask()
    table.punch("bo", "cy")
    table.rule_wrong()
    assert knowing() == ["al"]
    table.rule_right()
    assert knowing() == list(table.ids)


def test_the_question_stands_still_while_someone_answers(table):
    table.ask()
    table.punch("bo")
    frozen = table.game()["read_for"]
    table.wait(10)
    table.rule_wrong()
    assert (table.game()["read_for"], table.game()["reading_since"]) == (frozen, table.now)
    assert frozen == 1060


def test_the_first_to_own_7_cards_wins_at_once(table):
    table.give_cards(bo=5)
    table.wins_a_question("bo")
    assert table.phase == "result"
    table.moderate("next")
    table.give_cards(cy=6)
    table.wins_a_question("cy")
    assert (table.phase, table.game()["winners"]) == ("over", ["cy"])


def test_another_card_keeps_the_moderator_and_the_row(table):
    table.roll()
    table.moderate("another")
    assert (table.moderator, table.game()["row"]) == ("al", 3)
    assert b"Mercury" not in table.sent_to("al")


def test_listen_only_keeps_the_question_off_every_screen_but_the_moderators(lobby):
    lobby.begin(listen_only=True).ask()
    assert [who for who in lobby.ids if b"planet" in lobby.sent_to(who)] == ["al"]


def test_at_the_time_cap_the_card_is_played_out_and_the_most_cards_win(lobby):
    lobby.begin(time_cap=10).give_cards(bo=2, cy=1)
    lobby.wait(600)
    lobby.wins_a_question("cy")
    lobby.moderate("next")
    assert lobby.game()["winners"] == ["bo", "cy"]


def test_a_fixed_quizmaster_moderates_throughout_and_holds_no_cards(lobby):
    lobby.begin(quizmaster="cy").wins_a_question("al")
    lobby.moderate("next")
    assert (lobby.moderator, list(lobby.scores)) == ("cy", ["al", "bo", "di"])


def test_two_can_play_when_the_host_page_moderates_and_no_other_tv_sees_the_answer():
    table = DawakTable("al", "bo")
    with refused("no_host_page"):
        table.begin(quizmaster="host")
    table.reconnect("host")
    with refused("too_few_players"):
        table.begin()
    table.begin(quizmaster="host").ask()
    assert [who for who in table.ids if b"Mercury" in table.sent_to(who)] == ["host"]
