"""Stores what has changed in many rooms, with few statements."""

import os
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from sqlalchemy import (
    Connection,
    Executable,
    bindparam,
    delete,
    false,
    insert,
    literal_column,
    update,
)

from tadawak.games.ink import Ink, changes
from tadawak.room.effects import (
    AddPack,
    AddPicture,
    DropPack,
    Effect,
    ForTheClub,
    GalleryInfo,
    RemovePicture,
    SaveMarks,
)
from tadawak.room.upgrades import FORMAT
from tadawak.store import entries, galleries, marks, packs
from tadawak.store.tables import metadata, rooms, strokes

_SAVE = (
    update(rooms)
    .where(rooms.c.code == bindparam("room"), rooms.c.epoch == bindparam("owner"))
    .values(
        snapshot=bindparam("data"), format=literal_column(str(FORMAT)), touched=bindparam("now")
    )
)
_CUT = delete(strokes).where(
    strokes.c.room == bindparam("code"),
    strokes.c.half == bindparam("name"),
    strokes.c.position >= bindparam("keep"),
)
_ADD = insert(strokes)
_as_sql = cache(str)  # With named parameters, which SQLite's driver binds faster than SQLAlchemy.


class Superseded(Exception):
    """The room was loaded again elsewhere, or swept away."""


@dataclass(slots=True)
class Save:
    code: str
    epoch: int
    snapshot: bytes
    stored_ink: Ink
    ink: Ink
    effects: Sequence[Effect] = ()


def save(connection: Connection, saves: Sequence[Save]) -> None:
    now = time.time()
    rows = [{"room": s.code, "owner": s.epoch, "data": s.snapshot, "now": now} for s in saves]
    if _for_each(connection, _SAVE, rows) != len(rows):
        raise Superseded
    _save_ink(connection, saves)
    for each in saves:
        for effect in each.effects:
            _write(connection, each.code, effect)


def try_out(connection: Connection, code: str, size: int = 1) -> None:
    """Stores a room of that size and takes it out again, to see whether real ones would go in."""
    row = {"code": code, "epoch": 0, "format": FORMAT, "touched": 0, "snapshot": b""}
    connection.execute(insert(rooms), row)
    save(connection, [Save(code, 0, os.urandom(size), {}, {})])
    connection.execute(delete(rooms).where(rooms.c.code == code))
    for table in metadata.sorted_tables:  # Any of them may be locked, or gone.
        connection.execute(delete(table).where(false()))


def _write(connection: Connection, code: str, effect: Effect) -> None:
    match effect:
        case GalleryInfo():
            galleries.save(connection, effect)
        case AddPicture():
            galleries.add_picture(connection, *effect)
        case RemovePicture():
            galleries.remove(connection, *effect)
        case AddPack():
            packs.add(connection, code, *effect)
        case DropPack():
            packs.drop(connection, code, *effect)
        case SaveMarks():
            marks.save(connection, code, *effect)
        case ForTheClub():
            entries.save(connection, *effect)


def _save_ink(connection: Connection, saves: Sequence[Save]) -> None:
    cut, added = [], []
    for each in (each for each in saves if each.ink != each.stored_ink):
        wiped = dict.fromkeys(each.stored_ink.keys() - each.ink.keys(), ())
        for canvas, keep, new in changes(each.stored_ink, wiped | each.ink):
            if keep < len(each.stored_ink.get(canvas, ())):
                cut.append({"code": each.code, "name": canvas, "keep": keep})
            added += [
                {"room": each.code, "half": canvas, "position": n, "stroke": stroke.encoded}
                for n, stroke in enumerate(new, keep)
            ]
    _for_each(connection, _CUT, cut)
    _for_each(connection, _ADD, added)


def _for_each(
    connection: Connection, statement: Executable, rows: Sequence[Mapping[str, object]]
) -> int:
    """Returns how many rows it changed."""
    if rows and connection.dialect.name == "sqlite":
        return connection.exec_driver_sql(_as_sql(statement), rows).rowcount
    # PostgreSQL would take them as a pipeline, in which a frozen node's locks never time out.
    return sum(connection.execute(statement, row).rowcount for row in rows)
