"""Picks the right answers of a multiple-choice row, as Kahoot and its like lay them out."""

import re
from collections.abc import Sequence

from tadawak.packs.findings import Unreadable

_PLACES = {mark: place for marks in ("123456789", "abcdefghi") for place, mark in enumerate(marks)}
# A spreadsheet with decimal commas makes the number 1.3 of "1,3".
_BETWEEN_MARKS = re.compile(r"[\s,;.&+/)]+")


def right_answers(key: str, choices: Sequence[str], heading: str) -> list[str]:
    """The key gives the places of the right choices, or the right answer itself."""
    if not key or not any(choices):
        return [key]
    marked = _marked(key, choices)
    named = [choice for choice in choices if choice.casefold() == key.casefold()][:1]
    # Kahoot's "Correct answer(s)" always holds places. Elsewhere a 2 among numbers may be either.
    if marked and named and marked != named and not re.search(r"\((s|en)\)", heading):
        raise Unreadable("unclear_choice")
    if not marked and not named:
        raise Unreadable("no_such_choice")
    return marked or named


def _marked(key: str, choices: Sequence[str]) -> list[str]:
    offered = {mark: choices[place] for mark, place in _PLACES.items() if place < len(choices)}
    marked = [offered.get(mark, "") for mark in _BETWEEN_MARKS.split(key.lower()) if mark]
    return marked if all(marked) else []
