"""Reads the cards out of the rows, once it is known which column is which."""

import re
from collections.abc import Iterator, Sequence

from tadawak.languages import LANGUAGES
from tadawak.packs import builtin
from tadawak.packs.columns import cells
from tadawak.packs.columns.layout import Layout, find_header, from_header, kind_of, without_header
from tadawak.packs.columns.rows import Row, without_bullets
from tadawak.packs.findings import (
    MAX_CELLS,
    Draft,
    Finding,
    Form,
    Item,
    Problem,
    Unreadable,
    question,
    word,
)

_YES = {word for language in LANGUAGES for word in builtin.spreadsheet(language)["yes"]}
_PLACES = {mark: place for marks in ("123456789", "abcdefghi") for place, mark in enumerate(marks)}
# A spreadsheet with decimal commas makes the number 1.3 of "1,3".
_BETWEEN_MARKS = re.compile(r"[\s,;.&+/)]+")


def read_cards(rows: Sequence[Row], form: Form) -> Iterator[Finding]:
    if header := find_header(rows, form):
        columns = from_header(header, form)
        if len(rows) * len(header.cells) > MAX_CELLS:
            raise Unreadable("too_many_cells", limit=MAX_CELLS)
        yield from _cards_among_titles(rows[: rows.index(header)])
        rows = [row for row in rows if row.number > header.number and row.filled != header.filled]
    elif cards := [row for row in rows if not row.is_comment]:
        columns = without_header(cards, form)
    else:
        return
    if form == "words" and not header:
        yield from _other_columns(rows, columns)
    for row in without_bullets(rows):
        try:
            if item := _item(row, columns, form):
                yield Draft(row.number, item)
        except Unreadable as refusal:
            yield refusal.at(row.number)


def _item(row: Row, columns: Layout, form: Form) -> Item | None:
    if row.is_comment:
        if _looks_like_a_question(row) or row.is_hashtag:
            raise Unreadable("commented_out")
        return None
    text = cells.read_one(row[columns.text])
    aliases = [
        alias for n in columns.aliases for alias in cells.read(row[n], cells.BETWEEN_ALIASES)
    ]
    answers = _answers(row, columns)
    if _spills(row, columns):
        raise Unreadable("extra_cells")
    is_blank = not (text or aliases or any(answers) or any(row[n] for n in columns.choices))
    if is_blank and all(_is_label(row, n, columns) for n, cell in enumerate(row.cells) if cell):
        return None
    if form == "words":
        return word(text, aliases)
    flagged = columns.examples is not None and row[columns.examples].lower() in _YES
    return question(
        text, answers + aliases, flagged or (bool(columns.choices) and len(answers) > 1)
    )


def _answers(row: Row, columns: Layout) -> list[str]:
    if columns.answer is None:
        return []
    if columns.header and columns.choices:
        offered = [cells.read_one(row[n]) for n in columns.choices]
        key = cells.read_one(row[columns.answer])
        return _right_choices(key, offered, columns.header[columns.answer])
    return cells.read(row[columns.answer], cells.BETWEEN_ANSWERS)


def _right_choices(key: str, choices: Sequence[str], heading: str) -> list[str]:
    """As in Kahoot, the key gives the places of the right choices, or the right answer itself."""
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


def _is_label(row: Row, column: int, columns: Layout) -> bool:
    """Templates come with their rows numbered, and their time limits or categories filled in."""
    heading = columns.header[column] if columns.header else ""
    is_aside = bool(heading) and kind_of(heading) in ("label", None)
    return cells.read_one(row[column]).isdigit() or (is_aside and "?" not in row[column])


def _spills(row: Row, columns: Layout) -> bool:
    """A separator without quotes, as in 3,5, pushes part of a card out of its column."""
    if header := columns.header:
        named = max(place for place, cell in enumerate(header.cells) if cell)
        return len(row.cells) > len(header.cells) and any(row.cells[named + 1 :])
    return columns.answer is not None and any(row.cells[max(columns.text, columns.answer) + 1 :])


def _cards_among_titles(above: Sequence[Row]) -> Iterator[Problem]:
    """A title may fill two cells, as "Author, Jo" does, but not row after row."""
    full = [row for row in above if len(row.filled) > 1 and not row.is_comment]
    for row in above:
        if _looks_like_a_question(row) or (row in full and len(full) > 2):
            yield Problem(row.number, "above_header")


def _other_columns(rows: Sequence[Row], columns: Layout) -> Iterator[Problem]:
    """Said once: without a header, they may be definitions, aliases or more words."""
    for row in rows:
        if not row.is_comment and any(row.cells[columns.text + 1 :]):
            yield Problem(row.number, "first_column_only")
            return


def _looks_like_a_question(row: Row) -> bool:
    return any(cell.endswith("?") for cell in row.filled[:-1])
