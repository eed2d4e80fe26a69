"""The rules of judging, from the strictest to the most forgiving."""

from collections.abc import Iterable

from tadawak.judge.dictionary import Dictionary, load
from tadawak.judge.folding import pictures, same_letters, split_words
from tadawak.judge.forms import same_adjective, same_word
from tadawak.judge.languages import Language, find_language
from tadawak.judge.numbers import is_digits, is_numeral, ungrouped, value_of
from tadawak.judge.phrases import line_up, without_article
from tadawak.judge.typos import is_typo

# Both bound the work that a guess can cause.
_LONGEST_FORGIVEN = 100  # Characters; anything longer must be equal after folding.
_MOST_MISSPELT_WORDS = 3


def accepts(guess: str, answers: Iterable[str], language: str) -> bool:
    """Whether a typed guess counts as one of the answers.

    English, German and French forgive articles, plurals and typos. Any other language forgives
    only case, accents, spaces and punctuation.
    """
    known = find_language(language)
    typed, drawn = _words(guess, known), pictures(guess)
    for answer in answers:
        meant = _words(answer, known)
        if not typed or not meant:
            if drawn and typed == meant and drawn == pictures(answer):
                return True
        elif drawn and pictures(answer) not in ([], drawn):
            continue
        elif _equal(typed, meant):
            return True
        elif (
            known
            and max(len(guess), len(answer)) <= _LONGEST_FORGIVEN
            and _forgiven(typed, meant, known)
        ):
            return True
    return False


def _words(text: str, language: Language | None) -> list[str]:
    return split_words(ungrouped(text, language) if language else text)


def _equal(typed: list[str], meant: list[str]) -> bool:
    same_numbers = list(filter(is_digits, typed)) == list(filter(is_digits, meant))
    return same_numbers and same_letters("".join(typed), "".join(meant))


def _forgiven(typed: list[str], meant: list[str], language: Language) -> bool:
    bare_typed, bare_meant = without_article(typed, language), without_article(meant, language)
    if _equal(bare_typed, meant) or _equal(typed, bare_meant) or _equal(bare_typed, bare_meant):
        return True
    dictionary = load(language)
    if (
        len(bare_typed) != len(bare_meant)
        and not any(map(is_numeral, typed + meant))
        and same_word("".join(bare_typed), "".join(bare_meant), dictionary)
    ):
        return True
    if (pairs := line_up(bare_typed, bare_meant)) is None:
        return False
    in_phrase = len(pairs) > 1
    misspelt = [
        pair
        for at, pair in enumerate(pairs, start=1)
        if not _same(*pair, dictionary, in_phrase=in_phrase)
        and not (at < len(pairs) and same_adjective(*pair, dictionary))
    ]
    if not misspelt:
        return True
    if len(misspelt) > _MOST_MISSPELT_WORDS or all(map(dictionary.knows, bare_typed)):
        return False
    if any(is_numeral(word) for pair in misspelt for word in pair):
        return False
    return all(is_typo(*pair, dictionary, in_phrase=in_phrase) for pair in misspelt)


def _same(typed: str, meant: str, dictionary: Dictionary, *, in_phrase: bool) -> bool:
    value = value_of(typed, dictionary.language, in_phrase=in_phrase)
    if value and value == value_of(meant, dictionary.language, in_phrase=in_phrase):
        return True
    return (
        not is_numeral(typed)
        and not is_numeral(meant)
        and same_word(typed, meant, dictionary)
        or typed == meant
    )
