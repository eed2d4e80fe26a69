"""Reads the host's own cards from whatever file they have.

The content decides the format, since pasted text has no name. Each format's reader only finds
drafts and problems; `checking` then holds every draft to the same rules.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from tadawak.games.catalogue import GAMES
from tadawak.packs import anki, checking, decoding, delimited, json_pack, toml_pack, workbook
from tadawak.packs.findings import Finding, Form, Item, Problem, Unreadable
from tadawak.packs.limits import MAX_BYTES, MAX_ROWS, MEGABYTE

__all__ = ["MAX_BYTES", "Pack", "Problem", "read"]


@dataclass(frozen=True, slots=True)
class Pack:
    items: list[Item]
    problems: list[Problem]


def read(data: bytes, game: str, name: str = "") -> Pack:
    """Never raises, whatever the bytes: a file that is refused gives one problem and no items."""
    rules = GAMES[game]
    try:
        findings = list(islice(_find(data, rules.card_form, name.lower()), MAX_ROWS + 1))
        if len(findings) > MAX_ROWS:
            raise Unreadable("too_many_rows", limit=MAX_ROWS)
        if not findings:
            raise Unreadable("empty")
        return Pack(*checking.check(findings, rules))
    except Unreadable as refusal:
        return Pack([], [refusal.at(None)])
    except (ValueError, RecursionError, MemoryError):
        # Python's own limits, as on the digits of a number or the depth of brackets.
        return Pack([], [Problem(None, "damaged")])


def _find(data: bytes, form: Form, name: str) -> Iterable[Finding]:
    if len(data) > MAX_BYTES:
        raise Unreadable("too_big", limit=MAX_BYTES // MEGABYTE)
    if workbook.recognises(data):
        return workbook.read(data, form)
    text = decoding.decode(data)
    if anki.recognises(text):
        return anki.read(text, form)
    if toml_pack.recognises(text, name):
        return toml_pack.read(text, form)
    if json_pack.recognises(text):
        return json_pack.read(text, form)
    return delimited.read(text, form)
