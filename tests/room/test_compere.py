"""Rollo says what really happened, once, and often nothing."""

from itertools import pairwise
from string import Formatter

import pytest

from tadawak.languages import LANGUAGES
from tadawak.packs import builtin
from tadawak.room import compere
from tests.games.dawak import table as dawak
from tests.games.dawak.table import DawakTable, TvTable
from tests.games.tadaaam.table import TadaaamTable
from tests.simulation import Simulation
from tests.table import FRIENDS, Table

ENGLISH = builtin.lines()["en"]


def slots(*lines):
    return {slot for line in lines for _, slot, *_ in Formatter().parse(line) if slot is not None}


@pytest.fixture
def heard(monkeypatch):
    """The facts of the latest moment of each kind, whether or not he spoke of it."""
    facts, candidates = {}, compere._candidates

    def overheard(context):
        for each in candidates(context):
            assert slots(*each.lines) <= each.moment.facts.keys()
            facts[each.kind] = dict(each.moment.facts)
            yield each

    monkeypatch.setattr(compere, "_candidates", overheard)
    return facts


def script(table):
    """Fills with each line as its time comes on the TV."""
    lines, take = {}, table.take

    def watched(change):
        due = table.view()["lines"]
        take(change)
        lines.update({line["id"]: line for line in due if line["at"] <= table.now})
        return change

    table.take = watched
    return lines


def an_evening(players):
    evening = Simulation("tadaaam", players, seed=players, wish={"minutes": 20})
    lines = script(evening.table)
    for game in ("dawak", "tadaaam", "dawak", None):
        evening.play()
        while "ending" in evening.table.game():
            evening.table.wait_for_a_timer()
        if game:
            evening.table.act("host", "end_game")
            evening.start(game)
    return evening.table, list(lines.values())


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_its_own_lines_for_every_kind_of_moment(language):
    kinds = builtin.lines()[language]
    lines = [line for each in kinds.values() for line in each]
    assert len(set(lines)) == len(lines) >= (300 if language == "en" else 150)
    assert kinds.keys() == ENGLISH.keys()
    assert len([kind for kind in kinds if "lesson" not in kind]) >= 30
    assert [kind for kind in kinds if not slots(*kinds[kind]) <= slots(*ENGLISH[kind])] == []


@pytest.mark.long
@pytest.mark.parametrize("players", [1, 2, 5])
def test_in_four_games_he_repeats_nothing_never_talks_over_himself_and_is_mostly_silent(
    players, heard
):
    table, lines = an_evening(players)
    assert len({line["text"] for line in lines}) == len(lines) > 40
    assert all(one["ends"] <= other["at"] for one, other in pairwise(lines))
    assert sum(line["ends"] - line["at"] for line in lines) < table.now / 4


def test_he_says_it_on_every_screen_and_not_again_after_a_restart():
    table = Table("al")
    [line] = table.view()["lines"]
    assert (line["kind"], "al" in line["text"]) == ("room.first_guest", True)
    assert table.view("al")["lines"] == [line]
    table.wait(60)
    table.act("al", "wish", minutes=10)
    table.restart()
    table.reconnect("al")
    assert table.view()["lines"] == []


def test_a_name_is_only_text_to_him():
    [line] = Table("{n} {0.__class__}").view()["lines"]
    assert "{n} {0.__class__}" in line["text"]


def test_he_teaches_a_rule_when_it_first_matters_and_never_again():
    table = TvTable(*FRIENDS)
    lines = script(table)
    table.begin().give_cards(bo=3)
    for _ in range(2):
        table.ask()
        table.wait(8)
        table.punch("bo")
        table.wait(3)
        table.answers_wrong("bo")
        table.wait_until("rolling")
    lessons = [line["kind"] for line in lines.values() if "lesson" in line["kind"]]
    assert lessons == ["dawak.lesson_punch", "dawak.lesson_choices", "dawak.lesson_wrong"]


def test_a_line_that_the_next_screen_overtakes_is_kept_for_later():
    table = DawakTable(*FRIENDS)
    table.wait(60)
    table.begin()
    assert [line["kind"] for line in table.view()["lines"]] == ["dawak.lesson_punch"]
    table.roll()
    assert (table.view()["lines"], table.room.compere.said["dawak.lesson_punch"]) == ([], 0)


def kinds_up(table):
    return [line["kind"] for line in table.view()["lines"] if line["at"] <= table.now]


def test_a_new_game_breaks_off_what_he_said_in_the_lobby():
    table = DawakTable("al")
    table.wait((table.view()["lines"][0]["at"] - table.now) / 1000 + 0.1)
    assert kinds_up(table) == ["room.first_guest"]
    for name in FRIENDS[1:]:
        table.join(name)
    assert kinds_up(table) == ["room.first_guest"]
    assert kinds_up(table.begin()) == []


def test_an_instruction_goes_with_its_screen_but_a_joke_is_finished():
    table = TadaaamTable(*FRIENDS)
    table.wait(60)
    table.begin(untimed=True).play_until("right").wait(2)
    assert kinds_up(table) == ["tadaaam.lesson_right"]
    assert kinds_up(table.play_until("left")) == []
    table.play_until("guessing").wait(20)
    for guesser in ("cy", "di"):
        table.guess(guesser, "my uncle")
    table.play_until("answer").wait(2)
    assert kinds_up(table.play_until("closed")) == ["tadaaam.same_guess"]


def test_a_photo_finish_has_its_names_and_its_margin(heard):
    table = DawakTable(*FRIENDS).begin()
    table.ask()
    table.punch("cy", "bo")
    table.rule_right()
    assert heard["dawak.photo_finish"] == {"name": "cy", "other": "bo", "n": 20}
    assert heard["dawak.right"] == {"name": "cy", "answer": "Mercury"}


def test_a_streak_a_comeback_and_match_point(heard):
    table = DawakTable(*FRIENDS).begin(quizmaster="al")
    table.give_cards(bo=5)
    for cards in range(1, 7):
        assert ("dawak.streak" in heard, "room.comeback" in heard) == (cards > 3, False)
        table.wins_a_question("cy")
        table.moderate("next")
    assert heard["room.level"] == {"name": "cy", "other": "bo"}
    assert heard["room.comeback"] == {"name": "cy", "n": 5}
    assert heard["dawak.streak"] == {"name": "cy", "n": 6}
    assert heard["dawak.match_point"] == {"name": "cy"}


def test_a_look_alike_and_a_dead_heat_blame_nobody(heard):
    table = DawakTable(*FRIENDS).begin(quizmaster="al")
    table.open_snatch()
    table.grab("bo", dawak.DECOY)
    table.grab("cy", dawak.WINS)
    table.wait_until("result").moderate("next")
    table.ask()
    table.punch_together("bo", "cy")
    assert (heard["dawak.look_alike"], heard["dawak.dead_heat"]) == ({}, {})


@pytest.mark.parametrize(
    ("cards", "kind", "facts"),
    [
        ({"al": 3, "bo": 2}, "close_win", {"name": "al", "other": "bo"}),
        ({"al": 6, "bo": 1}, "clear_win", {"name": "al", "n": 5}),
        ({"al": 3, "bo": 3}, "shared_win", {"n": 2}),
        ({"al": 3, "bo": 1}, "winner", {"name": "al"}),
    ],
)
def test_he_names_the_winner_only_once_the_podium_has(heard, cards, kind, facts):
    table = DawakTable(*FRIENDS).begin()
    table.give_cards(**cards)
    table.act("al", "finish")
    while table.game()["ending"]["act"] != "winner":
        assert f"room.{kind}" not in heard
        table.wait_for_a_timer()
    assert heard[f"room.{kind}"] == facts
    assert [line["kind"] for line in table.view()["lines"]] == [f"room.{kind}"]


def box(near, top, bottom, far=900):
    return [[near, top], [far, top], [far, bottom], [near, bottom]]


@pytest.mark.parametrize(
    ("right", "left", "kind"),
    [
        (box(0, 300, 1200), box(0, 310, 1190), "halves_meet"),
        (box(0, 100, 800), box(0, 600, 1400), "halves_miss"),
        (box(200, 300, 1200), box(200, 300, 1200), "halves_apart"),
        (box(0, 300, 400, far=100), box(0, 300, 400, far=100), "little_ink"),
        (box(0, 0, 1500) * 5, box(0, 0, 1500) * 5, "much_ink"),
        (box(0, 300, 1200), None, "blank_half"),
    ],
)
def test_he_sees_how_the_halves_fit_but_not_before_the_shutters_open(heard, right, left, kind):
    table = TadaaamTable(*FRIENDS).begin(untimed=True).play_until("right")
    table.draw("al", right)
    table.act("al", "done")
    table.play_until("left").finish("al", "cy", "di")
    if left:
        table.draw("bo", [[1000 - x, y] for x, y in left])
    table.act("bo", "done") if left else table.act("al", "skip")
    assert (table.phase, f"tadaaam.{kind}" in heard) == ("closed", False)
    table.open_board()
    assert f"tadaaam.{kind}" in heard


def test_he_quotes_the_guess_that_two_made(heard):
    table = TadaaamTable(*FRIENDS).begin().play_until("guessing")
    table.guess("cy", "My uncle")
    table.guess("di", "my uncle")
    assert heard["tadaaam.same_guess"] == {"guess": "my uncle", "word": table.word, "n": 2}


def test_he_names_the_masterpiece_only_once_it_hangs(heard):
    table = TadaaamTable(*FRIENDS).begin().play_until("over")
    board = table.game()["shown"][0]
    table.act("al", "favourite", board=board["id"])
    assert "tadaaam.masterpiece" not in heard
    table.wait_for_a_timer()
    assert table.game()["ending"]["act"] == "masterpiece"
    assert heard["tadaaam.masterpiece"] == {"word": board["word"]}
