"""Checks a club's file, in a process of its own, and passes on only what it has understood.

Its output is a line of JSON for each record, followed by as many bytes as its `size` says.
"""

import gzip
import sys
import zlib
from collections import Counter
from collections.abc import Iterator
from typing import IO, Any

import orjson
from pydantic import ValidationError

from tadawak.archive import records
from tadawak.games.catalogue import with_cards
from tadawak.games.refusal import Refusal, explain, require
from tadawak.packs import editing, stored
from tadawak.packs.checking import identity
from tadawak.packs.confining import confine
from tadawak.packs.findings import MEGABYTE, Unreadable
from tadawak.room.own_cards import MAX_PACK_BYTES
from tadawak.store import clubs, library

UNPACKS_TO = 5  # Times the limit on the file.
_LONGEST_LINE, _LARGEST_PICTURE, _LARGEST_EVENING = (
    MAX_PACK_BYTES + 1024,
    2 * MEGABYTE,
    2 * MEGABYTE,
)
_MOST_GAMES = 20  # Kinds of game whose cards a club has seen.

Checked = tuple[dict[str, Any], bytes]


def check(file: IO[bytes], megabytes: int) -> Iterator[Checked]:
    lines = _lines(file, megabytes * UNPACKS_TO)
    checker, number = _Checker(), 1
    try:
        yield _club(next(lines, b"")), b""
        for number, line in enumerate(lines, 2):  # noqa: B007 - It is named in the refusal.
            yield checker.check(line)
    except ValidationError as error:
        raise Refusal("bad_club_file", line=number, detail=explain(error)) from None
    except Unreadable as refusal:
        raise Refusal("bad_club_file", line=number, detail=refusal.at(None).message) from None
    except ValueError as error:
        raise Refusal("bad_club_file", line=number, detail=str(error)) from None


def _lines(file: IO[bytes], megabytes: int) -> Iterator[bytes]:
    left = megabytes * MEGABYTE
    require(file.read(2) == b"\x1f\x8b", "not_a_club_file")
    file.seek(0)
    try:
        with gzip.open(file) as unpacked:
            while line := unpacked.readline(_LONGEST_LINE):
                require((left := left - len(line)) >= 0, "club_unpacks_too_big", limit=megabytes)
                yield line
    except (OSError, EOFError, zlib.error):
        raise Refusal("club_file_cut_short") from None


def _club(line: bytes) -> dict[str, Any]:
    try:
        head = orjson.loads(line)
    except ValueError:
        head = None
    require(isinstance(head, dict) and head.get("format") == records.FORMAT, "not_a_club_file")
    is_newer = isinstance(head.get("version"), int) and head["version"] > records.VERSION
    require(not is_newer, "newer_club_file")
    return records.Club.model_validate(head).model_dump() | {"type": "club"}


class _Checker:
    def __init__(self) -> None:
        self._so_far, self._games = Counter[str](), set[str]()
        self._boards: set[str] | None = None

    def check(self, line: bytes) -> Checked:
        match record := records.RECORD.validate_json(line):
            case records.Seen():
                _must(
                    record.game not in self._games and len(self._games) < _MOST_GAMES,
                    "too many lists of cards",
                )
                _must(len(dict(record.cards)) == len(record.cards), "a card is there twice")
                self._games.add(record.game)
                return record.model_dump(), b""
            case records.Pack():
                return self._pack(record)
            case records.Evening():
                self._so_far["evenings"] += 1
                limit, self._boards = clubs.MAX_EVENINGS, set()
                require(self._so_far["evenings"] <= limit, "club_full", limit=limit)
                _must(len(line) <= _LARGEST_EVENING, "the evening is too large")
                return record.model_dump(), b""
            case records.Picture():
                if (boards := self._boards) is None:
                    raise ValueError("a picture belongs to no evening")
                _must(record.id not in boards, "a picture is there twice")
                _must(len(boards) < records.MAX_BOARDS, "the evening has too many pictures")
                _must(len(line) <= _LARGEST_PICTURE, "the picture is too large")
                boards.add(record.id)
                picture = {name: value for name, value in record if name != "type"}
                return {"type": "picture", "id": record.id}, orjson.dumps(picture)

    def _pack(self, record: records.Pack) -> Checked:
        game = with_cards(record.game)
        items = [editing.checked(item, game) for item in record.items]
        _must(len({identity(item, game) for item in items}) == len(items), "a card is there twice")
        encoded = stored.encode(items)
        self._so_far.update(packs=1, bytes=len(encoded))
        fits = (
            self._so_far["packs"] <= library.MAX_PACKS
            and self._so_far["bytes"] <= library.MAX_BYTES
        )
        require(
            fits, "library_full", limit=library.MAX_PACKS, megabytes=library.MAX_BYTES // MEGABYTE
        )
        return record.model_dump(exclude={"items"}) | {"cards": len(items)}, encoded


def _must(condition: bool, otherwise: str) -> None:
    if not condition:
        raise ValueError(otherwise)


def _main(megabytes: int) -> None:
    confine(max(30, 3 * megabytes))
    output = sys.stdout.buffer
    try:
        for about, data in check(sys.stdin.buffer, megabytes):
            output.writelines([orjson.dumps(about | {"size": len(data)}), b"\n", data])
    except Refusal as refusal:
        output.seek(0)
        output.truncate()
        output.write(
            orjson.dumps(
                {"type": "refusal", "code": refusal.code, "params": refusal.params, "size": 0}
            )
        )


if __name__ == "__main__":
    _main(int(sys.argv[1]))
