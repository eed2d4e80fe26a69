"""Reads a list of words, by line or by comma, and tells it from a table without a header."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain

from tadawak.packs.columns import cells, rows
from tadawak.packs.columns.cards import read_cards
from tadawak.packs.columns.layout import find_header
from tadawak.packs.columns.rows import Row
from tadawak.packs.findings import Draft, Finding, Problem, Unreadable, word

_FEW = 0.2  # Of the lines.


def read(lines: Sequence[str]) -> Iterator[Finding]:
    whole = [row[0] for row in rows.numbered([line] for line in lines) if not row.is_comment]
    if whole and rows.most(["?" in line for line in whole]):
        raise Unreadable("holds_questions")
    if len(whole) > 1 and all(" - " in line.lstrip("- ") for line in whole):  # Term - definition
        return read_cards(rows.numbered(line.rsplit(" - ", 1) for line in lines), "words")
    separator = max("\t;|,", key=lambda mark: sum(mark in line for line in whole))
    listed = rows.numbered(rows.split(lines, separator))
    if _is_table(listed, separator, whole):
        return read_cards(listed, "words")
    # A typed list may well change its separator halfway.
    alike = [line if '"' in line else re.sub("[\t;|,]", separator, line) for line in lines]
    listed = rows.numbered(rows.split(alike, separator))
    if header := find_header(listed, "words"):
        return _words([row for row in listed if row.number > header.number])
    if _has_title(listed):
        return chain([Problem(listed[0].number, "title_skipped")], _words(listed[1:]))
    return _words(listed)


def _has_title(listed: Sequence[Row]) -> bool:
    """A first line by itself, set off from a list that has no other gaps."""
    if sum(len(row.filled) for row in listed) < 4 or len(listed[0].filled) > 1:
        return False
    first, second, last = listed[0], listed[1], listed[-1]
    is_set_off = second.number > first.number + 1 and last.number - second.number == len(listed) - 2
    return is_set_off and not first.is_comment and not first[0].endswith(":")


def _is_table(listed: Sequence[Row], separator: str, lines: Sequence[str]) -> bool:
    """Programs write rows of one width, and people put a space after a comma."""
    if separator == "\t":
        return len(lines) > 1 and any("\t" in line for line in lines)
    widths = {len(row.cells) for row in listed if not row.is_comment}
    is_typed = any(f"{separator} " in line for line in lines if '"' not in line)
    return len(lines) > 2 and widths in ({2}, {3}) and not is_typed


def _words(listed: Sequence[Row]) -> Iterator[Finding]:
    lines = [row for row in listed if not row.is_comment]
    by_line = sum(len(row.filled) > 1 for row in lines) < len(lines) * _FEW
    for row in rows.without_bullets(listed):
        if row.is_comment:
            if row.is_hashtag:
                yield Problem(row.number, "commented_out")
        elif by_line and len(row.filled) > 1:
            yield Problem(row.number, "one_word_or_several")  # "Paris, Texas"
        else:
            words = (cell for cell in row.filled if not cell.endswith(":"))  # Not "Animals:".
            yield from (Draft(row.number, word(cells.read_one(cell))) for cell in words)
