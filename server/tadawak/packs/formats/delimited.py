"""Reads text with a card on each line: CSV, TSV, Quizlet's exports and typed lists."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from tadawak.packs.columns import rows
from tadawak.packs.columns.cards import read_cards
from tadawak.packs.columns.layout import find_header, rank
from tadawak.packs.columns.rows import Row
from tadawak.packs.findings import Finding, Form, Unreadable
from tadawak.packs.formats import anki, word_list
from tadawak.packs.limits import MAX_CELLS

# The likeliest first: a tab is seldom part of a card, and a comma often is.
_SEPARATORS = "\t;|,"
_TYPED_SEPARATORS = (r"\s[-\u2013\u2014]\s", r"\s(?:=>?|->|→)\s", r"(?<=\?)\s", r":\s")
_EXCEL_HINT = re.compile(r'"?sep=([^"\n])"?[;,\t]*\n', re.IGNORECASE)
_SAMPLE = 200


def read(text: str, form: Form) -> Iterator[Finding]:
    if hint := _EXCEL_HINT.match(text):
        lines = rows.lines_of(text[hint.end() :])
        return read_cards(rows.numbered(rows.split(lines, hint[1]), start=2), form)
    lines = rows.lines_of(text)
    if max(map(text.rstrip(",;\t\n").count, _SEPARATORS)) > MAX_CELLS:
        raise Unreadable("too_many_cells", limit=MAX_CELLS)
    if separator := _separator_of_header(lines, form):
        return read_cards(rows.numbered(rows.split(lines, separator)), form)
    if anki.left_its_markup(text):
        return anki.read(text, form)
    if form == "words":
        return word_list.read(lines)
    lines = _cards_on_one_line(text.strip()) or lines
    return read_cards(rows.numbered(_split(lines, _likeliest_separator(lines))), form)


def _separator_of_header(lines: Sequence[str], form: Form) -> str | None:
    found = {sep: find_header(_sample(lines, sep), form) for sep in _SEPARATORS}
    # A heading over a single column says nothing about separators.
    ranks = {sep: rank(row) for sep, row in found.items() if row and len(row.cells) > 1}
    return min(ranks, key=ranks.__getitem__, default=None)


def _cards_on_one_line(text: str) -> list[str] | None:
    """Quizlet can put a semicolon between cards instead of a line end."""
    cards = text.rstrip(";").split(";")
    is_one_line = "\n" not in text and len(cards) > 1
    fits = any(all(separator in card for card in cards) for separator in ("\t", ",", " - "))
    return cards if is_one_line and fits and not cards[0].endswith("?") else None


def _likeliest_separator(lines: Sequence[str]) -> str:
    scores = {sep: _score(_sample(lines, sep)) for sep in (*_SEPARATORS, *_TYPED_SEPARATORS)}
    best = max(scores.values())
    if not best and any(not row.is_comment for row in _sample(lines, "\t")):
        raise Unreadable("no_answers")
    return next(separator for separator, score in scores.items() if score >= best * 0.75)


def _score(sample: Sequence[Row]) -> int:
    """A point for each row that splits, and another where it does so after a question mark."""
    cards = [row.filled for row in sample if not row.is_comment and len(row.filled) > 1]
    return sum(1 + any(cell.endswith("?") for cell in card[:-1]) for card in cards)


def _sample(lines: Sequence[str], separator: str) -> list[Row]:
    filled = list(islice((n for n, line in enumerate(lines) if line.strip()), _SAMPLE))
    return rows.numbered(_split(lines[: filled[-1] + 1], separator)) if filled else []


def _split(lines: Sequence[str], separator: str) -> Iterator[list[str]]:
    if separator in _TYPED_SEPARATORS:
        return (re.split(separator, line.strip(), maxsplit=1) for line in lines)
    return rows.split(lines, separator)
