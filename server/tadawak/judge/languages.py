"""The languages that the judge knows, and their word lists for its rules."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from tadawak.judge import plurals


@dataclass(frozen=True, slots=True, eq=False)
class Language:
    code: str
    articles: tuple[str, ...]
    plurals: Callable[[str], Iterator[str]]
    number_words: tuple[str, ...]  # Unaccented, counting from zero.
    thousands_separator: str  # A regular expression.
    keyboard: tuple[str, ...]  # A phone's letter rows, each indented by half keys.


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


ENGLISH = Language(
    code="en",
    articles=_words("a an the"),
    plurals=plurals.english,
    number_words=_words("zero one two three four five six seven eight nine ten eleven twelve"),
    thousands_separator=",",
    keyboard=("qwertyuiop", " asdfghjkl", "   zxcvbnm"),
)
GERMAN = Language(
    code="de",
    articles=_words("der die das den dem des ein eine einen einem einer eines"),
    plurals=plurals.german,
    number_words=_words("null eins zwei drei vier funf sechs sieben acht neun zehn elf zwolf"),
    thousands_separator=r"\.",
    keyboard=("qwertzuiop", " asdfghjkl", "   yxcvbnm"),
)
FRENCH = Language(
    code="fr",
    articles=("de la", "de l", *_words("le la les l un une des du")),
    plurals=plurals.french,
    number_words=_words("zero un deux trois quatre cinq six sept huit neuf dix onze douze"),
    thousands_separator=r"\s",
    keyboard=("azertyuiop", "qsdfghjklm", "    wxcvbn"),
)

_BY_CODE = {language.code: language for language in (ENGLISH, GERMAN, FRENCH)}


def find_language(tag: str) -> Language | None:
    """The language of a tag such as `en`, `en-GB` or `de_CH`, if the judge knows it."""
    return _BY_CODE.get(tag.strip().lower().replace("_", "-").partition("-")[0])
