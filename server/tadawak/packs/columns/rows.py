"""Rows of cells, as a text file or a sheet gives them, and the clutter that people add."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from tadawak.packs.columns.cells import BULLET, COMMENT, NUMBERING, RULER
from tadawak.packs.findings import MAX_ROWS, Unreadable

_MAX_LINES = 10 * MAX_ROWS  # With the empty ones, and those inside cells.
_LINES_IN_A_ROW = 50
_ONE_QUOTED_CELL = re.compile(r'"(?:[^"]++|"")*+"')


@dataclass(frozen=True, slots=True)
class Row:
    number: int  # As a spreadsheet shows it: from 1, and counting the empty ones.
    cells: Sequence[str]

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def is_comment(self) -> bool:
        return bool(COMMENT.match(next(filter(None, self.cells), "")))

    @property
    def is_hashtag(self) -> bool:
        """A comment that may have been meant as a card."""
        return bool(re.fullmatch(r"#\w+|#N/A|#[A-Z/0]+[!?]", self.filled[0]))


def numbered(records: Iterable[Iterable[str]], start: int = 1) -> list[Row]:
    """The rows that hold something. A header is on top of the limit; a list may be one long row."""
    rows = (Row(n, [cell.strip() for cell in cells]) for n, cells in enumerate(records, start))
    filled = (row for row in rows if not all(map(RULER.match, row.filled)))
    kept = list(islice(filled, MAX_ROWS + 2))
    if len(kept) > MAX_ROWS + 1 or any(len(row.cells) > MAX_ROWS + 1 for row in kept):
        raise Unreadable("too_many_rows", limit=MAX_ROWS)
    return kept


def lines_of(text: str) -> list[str]:
    # Excel can write a million empty rows after the last one that was ever formatted.
    end = len(text.rstrip(",;\t\n "))
    lines = text[:end].split("\n", _MAX_LINES)
    if len(lines) > _MAX_LINES:
        raise Unreadable("too_many_rows", limit=MAX_ROWS)
    lines[-1] += text[end:].partition("\n")[0]  # With its empty cells again.
    return lines


def typed(text: str) -> Iterator[tuple[int, str]]:
    """The lines that hold something, without the quotes and empty cells of a spreadsheet's save."""
    lines = lines_of(text)
    separator = max(",;\t", key=lambda mark: sum(line.endswith(mark) for line in lines))
    is_padded = most([line.endswith(separator) for line in lines if line])
    for number, line in enumerate(lines, 1):
        line = (line.rstrip(separator) if is_padded else line).strip()
        if _ONE_QUOTED_CELL.fullmatch(line):
            line = line[1:-1].replace('""', '"').strip()
        if line:
            yield number, line


def split(lines: Sequence[str], separator: str) -> Iterator[list[str]]:
    """Reads CSV, but a line whose quotes are not CSV's keeps them and swallows no other line."""
    place = 0
    while place < len(lines):
        line = lines[place]
        quoted = '"' in line and _quoted(lines[place : place + _LINES_IN_A_ROW], separator)
        cells, taken = quoted or (line.split(separator), 1)
        yield cells
        place += taken


def _quoted(lines: Sequence[str], separator: str) -> tuple[list[str], int] | None:
    """The cells of the first row, and how many lines they take."""
    unpadded = (re.sub(f'" +(?={re.escape(separator)}|$)', '"', line) for line in lines)
    for attempt in (lines, unpadded):
        ended = (f"{line}\n" for line in attempt)
        reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
        with suppress(csv.Error):
            return next(reader), reader.line_num
    return None


def without_bullets(rows: Sequence[Row]) -> list[Row]:
    """Numbers go only where most rows have one, since "1. FC Köln" is a name."""
    is_numbered = most([bool(NUMBERING.match(row[0])) for row in rows]) and len(rows) > 1
    marks = [BULLET, NUMBERING] if is_numbered else [BULLET]
    return [Row(row.number, [_after(marks, row[0]), *row.cells[1:]]) for row in rows]


def most(votes: Sequence[bool]) -> bool:
    return sum(votes) > len(votes) / 2


def _after(marks: Iterable[re.Pattern[str]], cell: str) -> str:
    return next((cell[found.end() :] for mark in marks if (found := mark.match(cell))), cell)
