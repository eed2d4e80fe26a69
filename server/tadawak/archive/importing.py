"""Makes a new club of a file. It gets its key last, so that nobody ever sees half of it."""

import asyncio
import secrets
from contextlib import suppress
from functools import partial
from tempfile import TemporaryFile
from typing import IO, Any

import orjson
from sqlalchemy import Connection, insert

from tadawak.games.refusal import Refusal, require
from tadawak.packs import child
from tadawak.room.devices import hash_token
from tadawak.room.effects import GalleryInfo
from tadawak.room.past import Feat, Placing, Result
from tadawak.store import clubs, entries, galleries, library, removal, tables
from tadawak.store.database import insert_all
from tadawak.store.store import Store

_CHECKER = "tadawak.archive.checking"
_PATIENCE = 1800  # Seconds.
_BYTES_AT_ONCE, _RECORDS_AT_ONCE = 256 * 1024, 20  # Every room's commit waits for each batch.

_Record = dict[str, Any]


async def import_club(store: Store, file: IO[bytes], megabytes: int) -> tuple[str, str]:
    """Returns its id and its key. Its galleries get new links."""
    club, key = clubs.new_id(), clubs.new_key()
    with TemporaryFile() as checked:
        is_read = await child.run(_CHECKER, [str(megabytes)], file, checked, _PATIENCE)
        require(is_read, "not_a_club_file")
        reader = _Reader(checked)
        batch = await asyncio.to_thread(reader.next_batch)
        if batch[0]["type"] == "refusal":
            raise Refusal(batch[0]["code"], **batch[0]["params"])
        try:
            while batch:
                await store.write(partial(_add, club=club, batch=batch))
                batch = await asyncio.to_thread(reader.next_batch)
            await store.write(partial(clubs.touch, club=club, key_hash=hash_token(key)))
        except BaseException:
            with suppress(Refusal):  # Then the sweep finds it.
                await removal.club(store, club)
            raise
    return club, key


class _Reader:
    """Gives the records their ids, so that a batch whose commit is tried again keeps them."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self._evening, self._hung = file, _Record(), 0

    def next_batch(self) -> list[_Record]:
        batch: list[_Record] = []
        until = self._file.tell() + _BYTES_AT_ONCE
        while (
            len(batch) < _RECORDS_AT_ONCE
            and self._file.tell() < until
            and (line := self._file.readline())
        ):
            batch.append(record := orjson.loads(line))
            record["data"] = self._file.read(record["size"])
            if record["type"] == "evening":
                record |= {"id": clubs.new_id(), "gallery": secrets.token_hex(16)}
                self._evening, self._hung = record, 0
            elif record["type"] == "picture":
                record |= {"evening": self._evening, "hung": self._hung}
                self._hung += 1
        return batch


def _add(connection: Connection, club: str, batch: list[_Record]) -> None:
    for record in batch:
        match record["type"]:
            case "club":
                clubs.create(connection, club, None)
                habits = record["habits"] and record["habits"].encode()
                clubs.touch(
                    connection,
                    club,
                    name=record["name"],
                    season=record["season"],
                    habits=habits or None,
                )
            case "seen":
                row = {"club": club, "game": record["game"]}
                cards = enumerate(record["cards"])
                rows = [row | {"card": card, "is_played": on, "at": n} for n, (card, on) in cards]
                insert_all(connection, tables.seen, rows)
            case "pack":
                pack = library.Pack(record["game"], record["name"], record["cards"], record["data"])
                library.keep(connection, club, pack)
            case "evening":
                _add_evening(connection, club, record)
            case _:
                _add_picture(connection, record)
    clubs.touch(connection, club)


def _add_evening(connection: Connection, club: str, record: _Record) -> None:
    row = {name: record[name] for name in ("id", "gallery", "season", "began")}
    connection.execute(insert(tables.evenings), row | {"club": club, "is_trusted": False})
    for number, game in enumerate(record["games"]):
        seats = {f"p{n}": placing for n, placing in enumerate(game["placings"])}
        placings = [
            Placing(seat, *map(its.get, Placing._fields[1:])) for seat, its in seats.items()
        ]
        feats = [Feat(seat, *feat) for seat, its in seats.items() for feat in its["feats"].items()]
        entries.add_result(connection, record["id"], number, Result(game["game"], placings, feats))


def _add_picture(connection: Connection, record: _Record) -> None:
    evening = record["evening"]
    if record["hung"] == 0:
        polls, quips = orjson.dumps(evening["polls"]), orjson.dumps(evening["quips"])
        info = GalleryInfo(evening["gallery"], "", (), tuple(evening["masterpieces"]), polls, quips)
        galleries.save(connection, info)
    row = {"gallery": evening["gallery"], "id": record["id"], "picture": record["data"]}
    connection.execute(insert(tables.pictures), row | {"hung": record["hung"]})
