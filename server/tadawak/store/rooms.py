"""Queries on rooms and their ink."""

import time
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import orjson
from sqlalchemy import Connection, bindparam, delete, insert, select, update

from tadawak.games.ink import Ink, InkChange, Stroke
from tadawak.room import snapshot
from tadawak.room.state import Room
from tadawak.store import packs
from tadawak.store.database import NewerData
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


@dataclass(frozen=True, slots=True)
class Loaded:
    room: Room
    ink: Ink
    packs: dict[str, tuple[str, bytes]]
    epoch: int


def exists(connection: Connection, code: str) -> bool:
    return connection.scalar(select(rooms.c.code).where(rooms.c.code == code)) is not None


def create(connection: Connection, room: Room) -> bool:
    """False if the code is taken."""
    if exists(connection, room.code):
        return False
    row = {"code": room.code, "epoch": 0, "format": snapshot.FORMAT, "touched": time.time()}
    connection.execute(insert(rooms), row | {"snapshot": snapshot.dump(room)})
    return True


def load(connection: Connection, code: str) -> Loaded | None:
    """Takes ownership of the room."""
    row = connection.execute(
        update(rooms)
        .where(rooms.c.code == code)
        .values(epoch=rooms.c.epoch + 1, touched=time.time())
        .returning(rooms.c.epoch, rooms.c.format, rooms.c.snapshot)
    ).one_or_none()
    if row is None:
        return None
    if row.format > snapshot.FORMAT:
        raise NewerData
    halves = defaultdict(list)
    stored = select(strokes.c.half, strokes.c.stroke).where(strokes.c.room == code)
    for half, stroke in connection.execute(stored.order_by(strokes.c.position)):
        halves[half].append(Stroke.of(orjson.loads(stroke)))
    ink = {half: tuple(drawn) for half, drawn in halves.items()}
    return Loaded(snapshot.load(row.snapshot), ink, packs.of_room(connection, code), row.epoch)


def save(connection: Connection, code: str, epoch: int, data: bytes) -> None:
    values = {"room": code, "owner": epoch, "data": data, "now": time.time()}
    if connection.execute(_SAVE, values).rowcount != 1:
        raise Superseded


def save_ink(connection: Connection, code: str, changes: Sequence[InkChange]) -> None:
    for change in changes:
        connection.execute(_CUT, {"code": code, "name": change.half, "keep": change.keep})
        rows = [
            {"room": code, "half": change.half, "position": position, "stroke": stroke.encoded}
            for position, stroke in enumerate(change.strokes, change.keep)
        ]
        if rows:
            connection.execute(_ADD, rows)


def sweep(connection: Connection, idle_since: float, in_use: Collection[str]) -> None:
    connection.execute(
        delete(rooms).where(rooms.c.touched < idle_since, rooms.c.code.not_in(in_use))
    )
