"""Numbers, which match by value or not at all."""

import re

from tadawak.judge.folding import unaccented
from tadawak.judge.languages import Language

_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
# Kings and sequels stay below 40, and the higher numerals spell words (mix, di).
_ROMAN = {"x" * (value // 10) + _ROMAN_UNITS[value % 10]: str(value) for value in range(1, 40)}


def is_digits(word: str) -> bool:
    return word[-1:].isdecimal()


def is_numeral(word: str) -> bool:
    return is_digits(word) or word in _ROMAN


def ungrouped(text: str, language: Language) -> str:
    """The text without thousands separators, so that 1,000 is 1000."""
    separator = (
        r"\s" if language.thousands_separator == " " else re.escape(language.thousands_separator)
    )
    return re.sub(rf"(?<=\d){separator}(?=\d{{3}}(?!\d))", "", text)


def value_of(word: str, language: Language, *, in_phrase: bool) -> str | None:
    """A number in digits. On its own, X is a letter; after Louis it is ten."""
    if is_digits(word):
        return word
    if (plain := unaccented(word)) in language.number_words:
        return str(language.number_words.index(plain))
    return _ROMAN.get(word) if in_phrase else None
