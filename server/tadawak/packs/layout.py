"""Finds a table's header, and learns from it which column holds what."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from tadawak.packs import headings
from tadawak.packs.findings import Form, Unreadable
from tadawak.packs.headings import Role
from tadawak.packs.rows import Row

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
    top = range(min(len(rows), HEADER_WITHIN))
    return min((rows[n] for n in top if _is_header(rows, n, form)), key=rank, default=None)


def rank(header: Row) -> tuple[bool, int, int]:
    """Lower is likelier. One known name, as in "Words", may be only a title."""
    return _known(header) < 2, header.number, -len(header.cells)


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


def _is_header(rows: Sequence[Row], place: int, form: Form) -> bool:
    roles = set(map(headings.role, rows[place].filled))
    if _names_both_sides(roles):
        return not any(map(_is_a_question, rows[place].filled))
    return form == "words" and "word" in roles and _heads_a_list(rows, place)


def _known(row: Row) -> int:
    return len(set(map(headings.role, row.filled)) - {None})


def _is_a_question(cell: str) -> bool:
    return cell.endswith("?") and len(cell.split()) > 2  # "Correct?" is a heading.


def _names_both_sides(roles: set[Role | None]) -> bool:
    asks = roles & {"question", "clue", "front"}
    answers = roles & {"correct", "answer", "back"}
    return bool((asks and (answers or roles & {"word", "choice"})) or ("word" in roles and answers))


def _heads_a_list(rows: Sequence[Row], place: int) -> bool:
    """A list may hold the word "word". It is a heading only at the top, or under a title."""
    row, above = rows[place], [row for row in rows[:place] if not row.is_comment]
    if len(row.filled) > 1:
        stands_out = headings.role(row[0]) == "word" or not any(map(str.islower, row.filled))
        is_plausible = _known(row) > 1 or (stands_out and place + 1 < len(rows))
        return is_plausible and all(len(title.filled) < len(row.filled) for title in above)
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
