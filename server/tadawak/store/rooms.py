"""Queries on rooms and their ink."""

import time
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

import orjson
from sqlalchemy import Connection, delete, insert, select, update

from tadawak.games.ink import Ink, Stroke
from tadawak.room import snapshot
from tadawak.room.state import Room
from tadawak.store import packs
from tadawak.store.database import NewerData
from tadawak.store.tables import rooms, strokes


@dataclass(frozen=True, slots=True)
class Loaded:
    room: Room
    ink: Ink
    packs: dict[str, tuple[str, bytes]]
    epoch: int


def exists(connection: Connection, code: str) -> bool:
    return connection.scalar(select(rooms.c.code).where(rooms.c.code == code)) is not None


def epochs(connection: Connection, codes: Collection[str]) -> dict[str, int]:
    """How often each of these rooms has been loaded."""
    query = select(rooms.c.code, rooms.c.epoch).where(rooms.c.code.in_(codes))
    return {row.code: row.epoch for row in connection.execute(query)}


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


def sweep(connection: Connection, idle_since: float, in_use: Collection[str]) -> None:
    # Marked as used rather than left out, so that the other nodes spare them too.
    connection.execute(update(rooms).where(rooms.c.code.in_(in_use)).values(touched=time.time()))
    connection.execute(delete(rooms).where(rooms.c.touched < idle_since))
