"""Reads a list of words, by line or by comma, and tells it from a table without a header."""

from collections.abc import Iterator, Sequence

from tadawak.packs import cells, layout, rows, table
from tadawak.packs.findings import Draft, Finding, Problem, Unreadable, word
from tadawak.packs.rows import Row

_FEW = 0.2  # Of the lines.


def read(lines: Sequence[str]) -> Iterator[Finding]:
    whole = [row[0] for row in rows.numbered([line] for line in lines) if not row.is_comment]
    if whole and rows.most(["?" in line for line in whole]):
        raise Unreadable("holds_questions")
    separator = max("\t;|,", key=lambda mark: sum(mark in line for line in whole))
    listed = rows.numbered(rows.split(lines, separator))
    if _is_table(listed, separator, whole):
        return table.read(listed, "words")
    if header := layout.find_header(listed, "words"):
        listed = [row for row in listed if row.number > header.number]
    return _words(rows.without_bullets(listed))


def _is_table(listed: Sequence[Row], separator: str, lines: Sequence[str]) -> bool:
    """Programs write rows of one width, and people put a space after a comma."""
    if separator == "\t":
        return len(lines) > 1 and any("\t" in line for line in lines)
    widths = {len(row.cells) for row in listed if not row.is_comment}
    is_typed = any(f"{separator} " in line for line in lines)
    return len(lines) > 2 and widths in ({2}, {3}) and not is_typed


def _words(listed: Sequence[Row]) -> Iterator[Finding]:
    lines = [row for row in listed if not row.is_comment]
    by_line = sum(len(row.filled) > 1 for row in lines) < len(lines) * _FEW
    for row in listed:
        if row.is_comment:
            if row.is_hashtag:
                yield Problem(row.number, "commented_out")
        elif by_line and len(row.filled) > 1:
            yield Problem(row.number, "one_word_or_several")  # "Paris, Texas"
        else:
            words = (cell for cell in row.filled if not cell.endswith(":"))  # Not "Animals:".
            yield from (Draft(row.number, word(cells.read_one(cell))) for cell in words)
