"""The decks that ship with the server."""

import re
import tomllib
import unicodedata
from collections import Counter
from string import ascii_lowercase

import pytest

from tadawak import paths
from tadawak.games.dawak.settings import CATEGORIES
from tadawak.packs import builtin

pytestmark = pytest.mark.parametrize("language", builtin.decks())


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
    stats = builtin.stats()[language]
    cards_of_ten, rows_in_all = (110, 1070) if language == "en" else (60, 535)
    for colour, on_a_card in {"green": 3, "orange": 3, "red": 2, "blue": 2}.items():
        assert stats["tadaaam"][colour] >= on_a_card * cards_of_ten
    assert sum(stats["dawak"].values()) >= rows_in_all


def test_every_pile_that_the_die_can_ask_for_has_cards(language):
    tasks = {"mime", "hum", "sing", "fetch", "dare", "singing dare", "snatch"}
    assert {name for name, pile in builtin.decks()[language]["dawak"].items() if pile} == {
        *CATEGORIES,
        *tasks,
    }


def test_no_word_or_alias_stands_for_two_entries(language):
    names = ({plain(n) for n in (w.text, *w.aliases)} for w in cards(language, "tadaaam"))
    assert repeats(name for entry in names for name in entry) == []


def test_no_row_stands_twice_and_none_is_lost_in_loading(language):
    texts = [row.get("question") or row.get("text") or row["answers"][0] for row in rows(language)]
    assert repeats(map(plain, texts)) == []
    assert len(texts) == len(cards(language, "dawak"))


def test_a_question_fits_in_one_breath_and_does_not_give_its_answer_away(language):
    for card in cards(language, "dawak", *CATEGORIES):
        assert 10 <= len(card.question) <= 110, card
        assert all(card.answers), card
        assert not any(f" {plain(a)} " in f" {plain(card.question)} " for a in card.answers), card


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
