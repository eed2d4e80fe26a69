"""Whether something that is no word was meant as a given word, and not as another."""

from rapidfuzz.distance import OSA

from tadawak.judge.dictionary import Dictionary
from tadawak.judge.folding import spellings, unaccented
from tadawak.judge.forms import forms_of
from tadawak.judge.slips import slip_cost

_SHORTEST_WORD = 3
_MOST_EDITS = 3
# By how much another word must fit better before it is believed.
_HEAD_START = 0
_HEAD_START_OVER_RARE_WORDS = 4
_HEAD_START_IN_A_PHRASE = 4


def is_typo(typed: str, meant: str, dictionary: Dictionary, *, in_phrase: bool) -> bool:
    plain = unaccented(typed)
    if min(len(typed), len(meant)) < _SHORTEST_WORD or not plain.isascii():
        return False
    if dictionary.knows(typed):
        return False
    forms = {spelling for form in forms_of(meant, dictionary) for spelling in spellings(form)}
    fits = [
        (slip_cost(plain, form, dictionary.language), edits)
        for form in forms
        if (edits := OSA.distance(plain, form, score_cutoff=_MOST_EDITS)) <= _MOST_EDITS
    ]
    if not fits:
        return False
    cost, edits = min(fits)
    if cost > _allowance(len(meant)):
        return False
    to_beat = cost - (_HEAD_START_IN_A_PHRASE if in_phrase else _HEAD_START)
    return not _another_word_fits(plain, to_beat, min(edits + 1, 2), dictionary)


def _allowance(length: int) -> int:
    """The highest cost of slips that leaves a word of this length recognisable."""
    return min(2 * length + 3, 23)


def _another_word_fits(typed: str, to_beat: int, edits: int, dictionary: Dictionary) -> bool:
    return any(
        slip_cost(typed, rival, dictionary.language) < limit
        for shelves, limit in (
            (dictionary.common, to_beat),
            (dictionary.rare, to_beat - _HEAD_START_OVER_RARE_WORDS),
        )
        for rival in shelves.near(typed, edits)
    )
