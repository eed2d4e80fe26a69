"""The decks that ship with the server."""

import re
import tomllib
import unicodedata
from collections import Counter
from string import ascii_lowercase

import pytest

from tadawak import paths
from tadawak.games.dawak.cards import question_piles
from tadawak.games.dawak.settings import CATEGORIES
from tadawak.judge import accepts_answer
from tadawak.packs import builtin

pytestmark = pytest.mark.parametrize("language", builtin.decks())
QUESTIONS, COLOURS = question_piles(CATEGORIES), ("green", "orange", "red", "blue")


def cards(language, game, *piles):
    deck = builtin.decks()[language][game]
    return [card for name in piles or deck for card in deck[name].values()]


def plain(text):
    bare = "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))
    return " ".join(re.findall(r"\w+", bare.casefold()))


def repeats(texts):
    return [text for text, count in Counter(texts).items() if count > 1]


def rows(language):
    for file in (paths.CONTENT / language / "dawak").glob("*.toml"):
        for value in tomllib.loads(file.read_text(encoding="utf-8")).values():
            yield from value if isinstance(value, list) else ()


def test_the_decks_are_as_big_as_promised(language):
    stats = builtin.stats(detail=True)[language]
    dawak, words = stats["dawak"], stats["tadaaam"]
    questions, a_level, words_a_level = (1400, 250, 400) if language == "en" else (600, 100, 180)
    assert dawak["with_choices"] == dawak["questions"] >= questions
    assert min(dawak["levels"][level] for level in "1234") >= a_level
    assert dawak["tasks"] >= 140
    assert min(words["green"], words["orange"], words["red"] + words["blue"]) >= words_a_level
    assert min(words["red"], words["blue"]) >= (220 if language == "en" else 120)
    assert words["linked"] >= 500


def test_each_link_joins_an_english_word_to_one_of_its_own(language):
    linked, english = (builtin.decks()[each]["tadaaam"]["linked"] for each in (language, "en"))
    assert linked.keys() <= english.keys()
    assert repeats(linked.values()) == []


def test_every_pile_that_the_die_can_ask_for_has_cards(language):
    tasks = {"mime", "hum", "sing", "fetch", "on camera", "dare", "singing dare", "snatch"}
    assert {name for name, pile in builtin.decks()[language]["dawak"].items() if pile} == {
        *QUESTIONS,
        *tasks,
    }


def test_no_word_or_alias_stands_for_two_entries(language):
    names = ({plain(n) for n in (w.text, *w.aliases)} for w in cards(language, "tadaaam", *COLOURS))
    assert repeats(name for entry in names for name in entry) == []


def test_no_row_stands_twice_and_none_is_lost_in_loading(language):
    texts = [row.get("question") or row.get("text") or row["answers"][0] for row in rows(language)]
    assert repeats(map(plain, texts)) == []
    assert len(texts) == len(cards(language, "dawak"))


def test_a_question_fits_in_one_breath_and_does_not_give_its_answer_away(language):
    for card in cards(language, "dawak", *QUESTIONS):
        assert 10 <= len(card.question) <= 110, card
        assert all(card.answers), card
        assert not any(f" {plain(a)} " in f" {plain(card.question)} " for a in card.answers), card


@pytest.mark.long
def test_the_judge_takes_each_right_answer_and_no_wrong_choice(language):
    for card in cards(language, "dawak", *QUESTIONS):
        wrong = card.choices[1:]
        assert len(set(card.choices)) == len(card.choices) in (3, 4), card
        taken = [
            t for t in (*card.answers, *wrong) if accepts_answer(t, card.answers, language, wrong)
        ]
        assert taken == list(card.answers), card


def test_the_length_of_a_choice_gives_nothing_away(language):
    lengths = [[*map(len, card.choices)] for card in cards(language, "dawak", *QUESTIONS)]
    for right, *wrong in lengths:
        assert 0.75 * min(wrong) - 2 <= right <= 1.25 * max(wrong) + 2
    # Whoever always picks the longest, or the shortest, does hardly better than by chance.
    for pick in (max, min):
        wins = sum((each[0] == pick(each)) / each.count(pick(each)) for each in lengths)
        assert wins / len(lengths) < 0.33


def test_each_snatch_has_one_solution_and_its_decoy_is_another_figure(language):
    tasks = cards(language, "dawak", "snatch")
    for task in tasks:
        [winner] = task.wins.figures()
        if task.loses:
            [decoy] = task.loses.figures()
            assert decoy != winner, task
    assert len({task.wins.figures()[0] for task in tasks}) == 9
    assert any(task.loses for task in tasks)


def solves(check, answer):
    check = {key: plain(v) if isinstance(v, str) else v for key, v in check.items()}
    match check:
        case {"anagram": word}:
            return sorted(answer) == sorted(word) and answer != word
        case {"backwards": word}:
            return answer == word[::-1]
        case {"length": word}:
            return answer == str(len(word))
        case {"count": letter, "of": word}:
            return answer == str(word.count(letter))
        case {"letter": place, "of": word}:
            return answer == word[place - 1 if place > 0 else place]
        case {"remove": letters, "of": word}:
            return answer == word.replace(letters, "", 1)
        case {"starts": letters}:
            return answer.startswith(letters)
        case {"after": letter}:
            return letter + answer in ascii_lowercase and len(answer) == 1
        case {"before": letter}:
            return answer + letter in ascii_lowercase and len(answer) == 1
    raise AssertionError(f"Unknown check: {check}")


def test_the_letter_puzzles_that_can_be_computed_are_right(language):
    puzzles = [row for row in rows(language) if "check" in row]
    assert len(puzzles) >= 30
    for row in puzzles:
        answers = row["answers"] if row.get("examples") else row["answers"][:1]
        assert all(solves(row["check"], plain(answer)) for answer in answers), row
        assert not any(solves(row["check"], plain(choice)) for choice in row["wrong"]), row
