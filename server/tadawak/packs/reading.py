"""Reads the host's own cards from whatever file they have.

The content decides the format, since pasted text has no name. Each format's reader only finds
drafts and problems; `checking` then holds every draft to the same rules.
"""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import chain, islice

from tadawak.games.catalogue import AnyGame, with_cards
from tadawak.packs import checking
from tadawak.packs.doubts import Doubt, Doubts, Settled
from tadawak.packs.findings import MAX_BYTES, MAX_ROWS, MEGABYTE, Finding, Item, Problem, Unreadable
from tadawak.packs.formats import anki, delimited, json, quiz_text, toml, xlsx
from tadawak.packs.formats.text import UTF_8, decode

__all__ = ["MAX_BYTES", "Pack", "Problem", "read"]


@dataclass(frozen=True, slots=True)
class Pack:
    items: list[Item]
    problems: list[Problem]
    doubt: Doubt | None = None  # The first that is not settled. It is among the problems too.
    first_row_is_a_card: bool = False  # In a table, whose host may know better.


def read(data: bytes, game: str, name: str = "", settled: Settled | None = None) -> Pack:
    """Never raises, whatever the bytes: a file that is refused gives its problem and no items."""
    doubts = Doubts(settled or {})
    pack = _read(data, with_cards(game), name.lower(), doubts)
    if not doubts.open:
        return replace(pack, first_row_is_a_card=doubts.first_row_is_a_card)
    doubt = doubts.open[0]
    asked = Problem(0, f"doubt.{doubt.topic}", {"first": doubt.ways[0], "second": doubt.ways[1]})
    if any(each.holds_back for each in doubts.open):
        return Pack([], [asked], doubt)
    return Pack(pack.items, [asked, *pack.problems], doubt)


def _read(data: bytes, game: AnyGame, name: str, doubts: Doubts) -> Pack:
    notes: list[Problem] = []
    try:
        found = _find(data, game, name, notes, doubts)
        findings = deque(islice(found, MAX_ROWS + 1))
        if len(findings) > MAX_ROWS:
            raise Unreadable("too_many_rows", limit=MAX_ROWS)
        if not findings:
            raise Unreadable("empty")
        one_by_one = (findings.popleft() for _ in range(len(findings)))  # Each is freed when done.
        return Pack(*checking.check(chain(notes, one_by_one), game))
    except Unreadable as refusal:
        return Pack([], [refusal.at(None), *notes])
    except (ValueError, RecursionError, MemoryError):
        # Python's own limits, as on the digits of a number or the depth of brackets.
        return Pack([], [Problem(None, "damaged")])


def _find(
    data: bytes, game: AnyGame, name: str, notes: list[Problem], doubts: Doubts
) -> Iterable[Finding]:
    if len(data) > MAX_BYTES:
        raise Unreadable("too_big", limit=MAX_BYTES // MEGABYTE)
    form = game.card_form or "words"
    if xlsx.recognises(data):
        return xlsx.read(data, form, doubts)
    text, encoding = decode(data)
    if encoding.lower() not in UTF_8:  # Only a person can tell it from a look-alike.
        notes.append(Problem(None, "not_utf8", {"encoding": encoding}))
    if anki.recognises(text):
        return anki.read(text, form)
    if toml.recognises(text, name):
        return toml.read(text, form, game.pack_extras)
    if json.recognises(text):
        return json.read(text, form, doubts)
    return quiz_text.read(text, form) or delimited.read(text, form, doubts)
