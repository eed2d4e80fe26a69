"""Tells the columns of a table without a header by what they hold, or says that it cannot."""

import re
from collections import defaultdict
from collections.abc import Sequence

from tadawak.packs.columns.header import HEADER_WITHIN, Layout, kind_of
from tadawak.packs.columns.rows import Row, most
from tadawak.packs.findings import Form, Unreadable


def guess(rows: Sequence[Row], form: Form) -> Layout:
    if any(map(_is_half_a_header, rows[:HEADER_WITHIN])):
        raise Unreadable("no_word_column" if form == "words" else "no_card_columns")
    used = _used_columns(rows)
    asking = [n for n in used if most([row[n].endswith("?") for row in rows if row[n]])]
    if form == "words":
        if asking:
            raise Unreadable("holds_questions")
        return Layout(used[0])
    if len(used) < 2:
        raise Unreadable("no_answers")
    if len(used) == 2:
        return Layout(used[1], used[0]) if asking == used[1:] else Layout(used[0], used[1])
    if asking == used[-2:-1]:  # What comes before the question can only be a label.
        return Layout(used[-2], used[-1])
    raise Unreadable("unnamed_columns", count=len(used))


def _used_columns(rows: Sequence[Row]) -> list[int]:
    """Leaves out a column that counts the rows, and those into which only a few rows spill."""
    counts: defaultdict[int, int] = defaultdict(int)
    for row in rows:
        for place, cell in enumerate(row.cells):
            counts[place] += bool(cell)
    used = [n for n in sorted(counts) if counts[n] >= max(counts.values()) / 2]
    if len(used) > 1 and _counts_rows([row[used[0]] for row in rows if row[used[0]]]):
        return used[1:]
    return used


def _counts_rows(column: Sequence[str]) -> bool:
    numbers = [re.sub(r"[.)]0?$", "", cell) for cell in column if cell[0].isdigit()]
    runs = ([str(n) for n in range(first, first + len(numbers))] for first in (0, 1))
    return len(numbers) > len(column) / 2 and numbers in runs


def _is_half_a_header(row: Row) -> bool:
    """Two names of one kind are a flashcard instead: Frage, question."""
    kinds = [kind_of(cell) for cell in row.filled]
    if row.number == 1 and set(kinds) == {"question", None}:
        return True
    return len(set(kinds) - {None}) > 1 and most([kind is not None for kind in kinds])
