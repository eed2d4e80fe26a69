"""Stores what has changed in many rooms, with few statements."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, Executable, bindparam, delete, insert, update

from tadawak.games.ink import Ink, changes
from tadawak.room import snapshot
from tadawak.store.tables import rooms, strokes

_SAVE = (
    update(rooms)
    .where(rooms.c.code == bindparam("room"), rooms.c.epoch == bindparam("owner"))
    .values(snapshot=bindparam("data"), format=snapshot.FORMAT, touched=bindparam("now"))
)
_CUT = delete(strokes).where(
    strokes.c.room == bindparam("code"),
    strokes.c.half == bindparam("name"),
    strokes.c.position >= bindparam("keep"),
)
_ADD = insert(strokes)


class Superseded(Exception):
    """The room was loaded again elsewhere, or swept away."""


@dataclass(slots=True)
class Save:
    code: str
    epoch: int
    snapshot: bytes
    stored_ink: Ink
    ink: Ink
    also: Callable[[Connection], None] | None = None


def save(connection: Connection, saves: Sequence[Save]) -> None:
    now = time.time()
    rows = [{"room": s.code, "owner": s.epoch, "data": s.snapshot, "now": now} for s in saves]
    if _for_each(connection, _SAVE, rows) != len(rows):
        raise Superseded
    _save_ink(connection, saves)
    for each in saves:
        if each.also:
            each.also(connection)


def _save_ink(connection: Connection, saves: Sequence[Save]) -> None:
    cut, added = [], []
    for each in saves:
        wiped = dict.fromkeys(each.stored_ink.keys() - each.ink.keys(), ())
        for change in changes(each.stored_ink, wiped | each.ink):
            if change.keep < len(each.stored_ink.get(change.half, ())):
                cut.append({"code": each.code, "name": change.half, "keep": change.keep})
            added += [
                {"room": each.code, "half": change.half, "position": n, "stroke": stroke.encoded}
                for n, stroke in enumerate(change.strokes, change.keep)
            ]
    _for_each(connection, _CUT, cut)
    _for_each(connection, _ADD, added)


def _for_each(
    connection: Connection, statement: Executable, rows: Sequence[Mapping[str, object]]
) -> int:
    """Returns how many rows it changed."""
    if rows and connection.dialect.name == "sqlite":
        return connection.execute(statement, rows).rowcount
    # PostgreSQL would take them as a pipeline, in which a frozen node's locks never time out.
    return sum(connection.execute(statement, row).rowcount for row in rows)
