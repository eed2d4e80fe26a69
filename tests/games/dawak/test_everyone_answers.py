import orjson
import pytest

from tadawak.room.effects import SaveMarks
from tests.games.dawak.table import CHOICES, QUESTION, DawakTable, TvTable
from tests.table import FRIENDS, refused


@pytest.fixture
def table():
    table = TvTable(*FRIENDS)
    table.join("fan", "audience")
    return table.begin(answering="everyone", time_cap=10)


def quiz(count):
    return [
        {"question": f"Number {n}?", "answers": [f"{n}"], "choices": [f"{n}", "x", "y"]}
        for n in range(1, count + 1)
    ]


def marks(table):
    sheets = {e.number: e.sheet for e in table.so_far.effects if isinstance(e, SaveMarks)}
    return [
        [(m["name"], m["text"], m["is_right"], m["gained"]) for m in orjson.loads(sheet)["marks"]]
        for sheet in sheets.values()
    ]


def test_right_takes_a_card_the_fastest_two_and_wrong_costs_nothing(table):
    table.give_cards(cy=3)
    table.ask()
    assert (table.phase, table.game()["ends_at"] - table.now) == ("question", 20_000)
    for answer, player in ((table.answers_wrong, "cy"), (table.answers_right, "bo")):
        table.wait(1)
        answer(player)
    table.wait(1)
    table.answers_right("al")
    assert table.game()["waiting_for"] == ["di"]
    table.wait_until("result")
    assert table.scores == {"al": 1, "bo": 2, "cy": 3, "di": 0}
    split = table.game()["outcome"]["split"]
    assert [(bar["text"], bar["count"], bar["right"]) for bar in split["bars"]] == [
        ("Venus", 1, False),
        ("Mercury", 2, True),
        ("Mars", 0, False),
        ("Neptune", 0, False),
    ]
    assert marks(table) == [
        [
            ("cy", "Venus", False, 0),
            ("bo", "Mercury", True, 2),
            ("al", "Mercury", True, 1),
            ("di", None, False, 0),
        ]
    ]


def test_the_fastest_is_whoever_tapped_first_however_slow_their_link(table):
    table.refunds["al"] = 300
    table.ask()
    table.wait(2)
    table.act("bo", "answer", choice=1, ago=10)
    table.wait(0.1)
    table.act("al", "answer", choice=1, ago=250)
    assert table.wait_until("result").game()["outcome"]["split"]["fastest"] == ["al"]


def test_there_is_one_answer_each_no_punch_and_none_after_the_time(table):
    table.ask()
    table.answers_wrong("al")
    with refused("one_answer"):
        table.act("al", "answer", choice=1)
    with refused("wrong_phase"):
        table.act("bo", "punch")
    with refused("not_playing_card"):
        table.act("host", "answer", choice=1)
    table.wait(20.2)
    with refused("stale_phase"):
        table.act("bo", "answer", choice=1)
    table.refunds["cy"] = 300
    table.act("cy", "answer", choice=1, ago=250)


def test_the_audience_has_a_last_call_and_a_tally_of_its_own(table):
    table.ask()
    for player in FRIENDS:
        table.answers_wrong(player)
    table.wait(1)
    table.answers_right("fan")
    assert (table.phase, table.game("fan")["tally"]) == ("result", 1)
    assert table.game()["outcome"]["split"]["audience_right"] == 1
    assert set(table.scores.values()) == {0}


def test_with_a_clock_no_number_of_cards_ends_it(table):
    table.give_cards(al=9)
    table.ask()
    table.answers_right("al")
    assert (table.wait_until("rolling").cards("al"), table.game()["goal"]) == (11, None)
    assert table.play_until("over").now >= 600_000


def test_a_person_can_moderate_and_show_the_answer_early():
    table = DawakTable(*FRIENDS).begin(answering="everyone", cards_to_win=3)
    table.give_cards(bo=1)
    table.ask(CHOICES)
    assert "choices" not in table.game("al")
    table.act("bo", "answer", choice=1)
    with refused("not_moderator"):
        table.act("bo", "reveal")
    table.moderate("reveal")
    assert (table.phase, table.game()["winners"]) == ("over", ["bo"])


def test_a_typed_answer_can_be_overruled_and_then_counts_as_if_judged_so(table):
    table.ask(QUESTION)
    for player, text in (("bo", "Quicksilver"), ("cy", "mercury"), ("di", "quicksilver")):
        table.wait(1)
        table.act(player, "answer", text=text)
    bars = table.wait_until("result").game()["outcome"]["split"]["bars"]
    assert [(bar["text"], bar["count"]) for bar in bars] == [("Mercury", 1), ("quicksilver", 2)]
    with refused("not_moderator"):
        table.act("bo", "verdict", player="bo", right=True)
    table.act("al", "verdict", player="bo", right=True)
    assert table.scores == {"al": 0, "bo": 2, "cy": 1, "di": 0}
    assert marks(table)[0][0] == ("bo", "Quicksilver", True, 2)
    table.act("host", "hide", player="di")
    assert not any(b"uicksilver" in table.sent_to(who) for who in table.ids)


@pytest.mark.parametrize("answering", ["everyone", "punch"])
@pytest.mark.parametrize("questions_only", [True, False])
def test_a_pack_plays_from_its_first_question_to_its_last(answering, questions_only):
    table, asked = TvTable(*FRIENDS), []
    table.add_pack("dawak", quiz(12))
    table.begin(answering=answering, in_order=True, questions_only=questions_only, cards_to_win=3)
    while table.phase != "over":
        if table.phase == "result" and (card := table.game()["outcome"]["card"]) not in asked:
            asked.append(card)
        table.play_on()
    questions = [card["text"] for card in asked if not card["is_task"]]
    assert questions == [item["question"] for item in quiz(12)]
    assert (len(asked) == 12) == questions_only


def test_in_order_takes_own_questions():
    with refused("no_own_questions"):
        TvTable(*FRIENDS).begin(in_order=True)


def test_a_class_plays_its_pack_to_the_end_and_the_clock_without_one():
    table = TvTable(*FRIENDS)
    table.act("host", "wish", who="class")
    table.act("host", "plan", game="dawak")
    picked = ("answering", "in_order", "time_cap")
    assert [*map(table.view()["plan"]["settings"].get, picked)] == ["everyone", False, 20]
    table.add_pack("dawak", quiz(39))
    assert [*map(table.view()["plan"]["settings"].get, picked)] == ["everyone", True, None]
    assert table.view()["plan"]["minutes"] == 13
