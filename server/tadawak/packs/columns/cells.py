"""How text is written in a cell and read from one. Each undoes the other.

A leading apostrophe means "exactly this text", as it does in a spreadsheet. It keeps a formula
from running in an export, and keeps the tidying below away from a card that only looks untidy.
"""

import re

NEVER = re.compile(r"(?!)")
BETWEEN_ANSWERS = re.compile(r"\|")
BETWEEN_ALIASES = re.compile(r"[|;\n]|(?<!\d),|,(?!\d)")  # Not the comma in 3,5.

BULLET = re.compile(r"(?:[-*+\u2013\u2014]\s+(?:\[[ xX]\]\s+)?|[•◦▪‣●○■·☐\uf0b7]\s*)")
NUMBERING = re.compile(r"\(?\d{1,5}[.)]\s+")
RULER = re.compile(r":?[-=_*]{3,}:?\Z")
COMMENT = re.compile(r"#(?!\d)|//")  # "#1 hit of 1999?" is a card.

_FORMULA = re.compile(r"[-=+@\uff0d\uff1d\uff0b\uff20]")
_WHOLE_NUMBER = re.compile(r"(-?\d+)[.,]0\Z")
_TEXT_AS_FORMULA = re.compile(r'="([^"]*)"\Z')  # How exports keep the zeros of 007.
_SPECIAL = (_FORMULA, _WHOLE_NUMBER, BULLET, NUMBERING, RULER, COMMENT)


def read(cell: str, between: re.Pattern[str] = NEVER) -> list[str]:
    if cell.startswith("'") and _is_special(cell, between):
        return [cell[1:]]
    return [_plain(part.strip()) for part in between.split(cell) if part.strip()]


def read_one(cell: str) -> str:
    return "".join(read(cell))


def write(text: str, between: re.Pattern[str] = NEVER) -> str:
    return f"'{text}" if _is_special(text, between) else text


def _plain(text: str) -> str:
    found = _WHOLE_NUMBER.match(text) or _TEXT_AS_FORMULA.match(text)
    return found[1] if found else text


def _is_special(text: str, between: re.Pattern[str]) -> bool:
    text = text.lstrip("'")
    return bool(between.search(text)) or any(pattern.match(text) for pattern in _SPECIAL)
