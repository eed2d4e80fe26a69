"""Tidies what people type, and counts it as they would."""

import unicodedata
from functools import lru_cache

import regex

from tadawak.games.refusal import require
from tadawak.look_alikes import look_alikes

MAX_NAME = 20
MAX_WORD = 60
MAX_QUESTION = 150
# One character can be many code points (a family emoji has seven), but not without end.
_MAX_CODE_POINTS_EACH = 12

# Control codes, overrides that would flip the text around a name, and symbols with no ink.
_UNPRINTABLE = regex.compile(r"[\p{Cc}\u202a-\u202e\u2066-\u2069\u2800\ufffc\U0001d159]")
_INVISIBLE = regex.compile(r"[\p{Cf}\p{Default_Ignorable_Code_Point}]")
_VISIBLE = regex.compile(r"[^\p{Z}\p{Cf}\p{M}\p{Default_Ignorable_Code_Point}]")
_CHARACTER = regex.compile(r"\X")


def characters(text: str) -> list[str]:
    return _CHARACTER.findall(text)


def is_blank(text: str) -> bool:
    return not _VISIBLE.search(_UNPRINTABLE.sub("", text))


def tidy(text: str, limit: int) -> str:
    require(not is_blank(text), "text_empty")
    text = " ".join(_UNPRINTABLE.sub(" ", text).split())
    if len(text) > limit:
        fits = len(text) <= limit * _MAX_CODE_POINTS_EACH and len(characters(text)) <= limit
        require(fits, "text_too_long", limit=limit)
    return text


def readings(name: str) -> set[tuple[str, str]]:
    """Two names that share one of these cannot be told apart, by ear or by eye."""
    bare = " ".join(unicodedata.normalize("NFKD", _INVISIBLE.sub("", name)).split())
    return {("heard", bare.casefold()), ("seen", "".join(map(_shape, bare)))}


@lru_cache(maxsize=4096)
def _shape(letter: str) -> str:
    """One letter for all that Unicode lists as alike, such as I, l and 1."""
    alike = {letter}
    for _ in range(2):  # The list links each letter to a prototype, and that to all the others.
        alike |= {other for each in alike for other in look_alikes(each)}
    return min(alike)
