"""Tidies what people type, and counts it as they would."""

import regex

from tadawak.games.refusal import require

MAX_NAME = 20
MAX_WORD = 60
MAX_QUESTION = 150
# One character can be many code points (a family emoji has seven), but not without end.
_MAX_CODE_POINTS_EACH = 12

# Control codes, and the direction overrides that would flip the text around a name.
_UNPRINTABLE = regex.compile(r"[\p{Cc}\u202a-\u202e\u2066-\u2069]")
_VISIBLE = regex.compile(r"[^\p{Z}\p{Cf}\p{M}\p{Default_Ignorable_Code_Point}]")
_CHARACTER = regex.compile(r"\X")


def characters(text: str) -> list[str]:
    return _CHARACTER.findall(text)


def tidy(text: str, limit: int) -> str:
    text = " ".join(_UNPRINTABLE.sub(" ", text).split())
    require(_VISIBLE.search(text), "text_empty")
    fits = len(text) <= limit * _MAX_CODE_POINTS_EACH and len(characters(text)) <= limit
    require(fits, "text_too_long", limit=limit)
    return text
