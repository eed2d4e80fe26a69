"""Whether a misspelling was meant as a given word, and not as another."""

from rapidfuzz.distance import OSA

from tadawak.judge import edit_cost
from tadawak.judge.dictionary import Dictionary
from tadawak.judge.folding import spellings, unaccented
from tadawak.judge.forms import forms_of, same_word

_SHORTEST_WORD = 3
_LONG_WORD = 7

# Players aim at the answer, so another word must fit better by this much to be believed.
_HEAD_START = 3
_HEAD_START_IN_A_PHRASE = 7
_HANDICAP_OF_RARE_WORDS = 8


def is_typo(typed: str, meant: str, dictionary: Dictionary, *, in_phrase: bool) -> bool:
    plain = unaccented(typed)
    if min(len(typed), len(meant)) < _SHORTEST_WORD or not plain.isascii():
        return False
    if dictionary.is_common(typed):
        return False
    cost = _cost_of_best_form(plain, meant, dictionary)
    if cost is None or cost > _allowance(meant):
        return False
    if plain in dictionary.rare and not _is_word_by_accident(plain, meant, cost, dictionary):
        return False
    # A loan word that sounds different is another word (Jockey, Hockey; but elephant, Elefant).
    if cost > edit_cost.SIMILAR_SOUND and plain in dictionary.borrowed:
        return False
    if _is_another_compound(plain, unaccented(meant), cost, dictionary):
        return False
    if in_phrase and len(plain) >= _LONG_WORD:
        return True  # The other words vouch for it, and a search for each would be slow.
    head_start = _HEAD_START_IN_A_PHRASE if in_phrase else _HEAD_START
    return not _another_word_fits(plain, cost - head_start, dictionary)


def _allowance(meant: str) -> int:
    """The highest cost of edits that leaves a word of this length recognisable."""
    return min(2 * len(meant) + 4, 23)


def _cost_of_best_form(typed: str, meant: str, dictionary: Dictionary) -> int | None:
    forms = {spelling for form in forms_of(meant, dictionary) for spelling in spellings(form)}
    edits = {form: OSA.distance(typed, form) for form in forms}
    fewest = min(edits.values())
    if fewest > edit_cost.MOST_EDITS:
        return None
    closest = (form for form in forms if edits[form] == fewest)
    return min(edit_cost.cost(typed, form, dictionary.language) for form in closest)


def _is_word_by_accident(typed: str, meant: str, cost: int, dictionary: Dictionary) -> bool:
    """The lists hold words that nobody means: truk is a truck short of a letter, not an atoll."""
    plain = unaccented(meant)
    lacks_a_letter = len(typed) < len(plain) and typed[-1] == plain[-1]
    limit = edit_cost.MISSING_LETTER if lacks_a_letter else edit_cost.DOUBLING
    return cost <= limit and plain in dictionary.common


def _is_another_compound(typed: str, meant: str, cost: int, dictionary: Dictionary) -> bool:
    """No list has every compound, but seahouse is still not a typo of seahorse."""
    if cost >= edit_cost.WRONG_LETTER and OSA.distance(typed, meant) == 1:
        shortest = 3  # Short words turn up inside long ones by chance, but so odd a typo is rare.
    elif cost > 2 * edit_cost.NEARBY_KEY or dictionary.language.coins_compounds:
        shortest = 4
    else:
        return False
    for size in range(shortest, min(len(typed), len(meant)) - shortest + 1):
        for shared, rest in ((slice(size), slice(size, None)), (slice(-size, None), slice(-size))):
            parts = typed[shared], typed[rest], meant[rest]
            if typed[shared] == meant[shared] and all(part in dictionary.common for part in parts):
                return not same_word(typed[rest], meant[rest], dictionary)
    return False


def _another_word_fits(typed: str, to_beat: int, dictionary: Dictionary) -> bool:
    searches = (dictionary.common, to_beat), (dictionary.rare, to_beat - _HANDICAP_OF_RARE_WORDS)
    for words, limit in searches:
        # No edit is cheaper than a doubling, so most typos need a narrow search or none.
        edits = min((limit - 1) // edit_cost.DOUBLING, 2)
        rivals = words.near(typed, edits) if edits > 0 else ()
        if any(edit_cost.cost(typed, rival, dictionary.language) < limit for rival in rivals):
            return True
    return False
