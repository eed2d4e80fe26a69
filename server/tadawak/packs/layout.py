"""Works out which column holds what: from the header, or else from what the columns hold."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from tadawak.packs import headings
from tadawak.packs.findings import Form, Unreadable
from tadawak.packs.headings import Role
from tadawak.packs.rows import Row, most

HEADER_WITHIN = 30  # Rows that hold something.
_TITLES_ABOVE_A_LIST = 3

Columns = defaultdict[Role | None, list[int]]


@dataclass(frozen=True, slots=True)
class Layout:
    text: int  # The word or the question.
    answer: int | None = None  # Beside choices, it says which of them are right.
    aliases: Sequence[int] = ()
    choices: Sequence[int] = ()
    examples: int | None = None
    header: Row | None = None


def find_header(rows: Sequence[Row], form: Form) -> Row | None:
    for place, row in enumerate(rows[:HEADER_WITHIN]):
        roles = set(map(headings.role, row.filled))
        if _names_both_sides(roles):
            return row
        if form == "words" and "word" in roles and _heads_a_list(rows, place):
            return row
    return None


def from_header(header: Row, form: Form) -> Layout:
    columns: Columns = defaultdict(list)
    for place, cell in enumerate(header.cells):
        columns[headings.role(cell)].append(place)
    if form == "words":
        if (text := _take(columns, "word", "front")) is None:
            raise Unreadable("holds_questions")
        return Layout(text, aliases=columns["alias"], header=header)

    text = _take(columns, "question", "clue", "front", "word")
    assert text is not None
    aliases, choices = columns["alias"], columns["choice"]
    examples = _take(columns, "examples")
    if not columns["correct"] and len(columns["answer"]) + len(choices) <= 2:
        # "Answer, Answer 2" are both right: nobody sets a choice of one.
        accepted = sorted(columns["answer"] + choices) or [_take(columns, "word", "back") or 0]
        return Layout(text, accepted[0], [*accepted[1:], *aliases], (), examples, header)
    if (answer := _take(columns, "correct", "answer")) is None:
        raise Unreadable("no_correct_column")
    return Layout(text, answer, aliases, choices, examples, header)


def guess(rows: Sequence[Row], form: Form) -> Layout:
    """For a table without a header."""
    if any(headings.role(cell) == "question" for cell in rows[0].filled) and form == "questions":
        raise Unreadable("no_answer_column")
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


def _names_both_sides(roles: set[Role | None]) -> bool:
    asks = roles & {"question", "clue", "front"}
    answers = roles & {"correct", "answer", "back"}
    return bool((asks and (answers or roles & {"word", "choice"})) or ("word" in roles and answers))


def _heads_a_list(rows: Sequence[Row], place: int) -> bool:
    """A list may hold the word "word". It is a heading only at the top, or under a title."""
    row, above = rows[place], [row for row in rows[:place] if not row.is_comment]
    if len(row.filled) > 1:
        return place + 1 < len(rows) and all(len(r.filled) < len(row.filled) for r in above)
    return not above or (len(above) <= _TITLES_ABOVE_A_LIST and above[-1].number + 1 < row.number)


def _take(columns: Columns, *roles: Role) -> int | None:
    """The column of the first of these roles that has one."""
    for role in roles:
        if len(columns[role]) > 1:
            raise Unreadable(
                "twin_columns", first=columns[role][0] + 1, second=columns[role][1] + 1
            )
        if columns[role]:
            return columns[role].pop()
    return None
