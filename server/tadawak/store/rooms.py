"""Queries on rooms and their ink."""

import logging
import time
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import orjson
from pydantic import ValidationError
from sqlalchemy import Connection, delete, insert, select, update

from tadawak.games.catalogue import GAMES
from tadawak.games.dealing import Deck
from tadawak.games.ink import Ink, Stroke
from tadawak.games.refusal import Refusal, explain, found
from tadawak.room import snapshot
from tadawak.room.state import Room
from tadawak.room.upgrades import FORMAT
from tadawak.store import packs
from tadawak.store.tables import rooms, strokes

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Loaded:
    room: Room
    ink: Ink
    packs: dict[str, tuple[str, bytes]]
    epoch: int

    def decks(self) -> dict[str, Deck[Any]]:
        """Apart from `load`, since a large pack would hold up every room's commit."""
        with _unless_damaged(self.room.code):
            stored = {pack.id: self.packs[pack.id] for pack in self.room.packs}
            return {
                p: GAMES[game].own_deck(orjson.loads(data)) for p, (game, data) in stored.items()
            }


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
    row = {"code": room.code, "epoch": 0, "format": FORMAT, "touched": time.time()}
    connection.execute(insert(rooms), row | {"snapshot": snapshot.dump(room)})
    return True


def refuse_if_newer(connection: Connection, code: str) -> None:
    """Its pages keep trying, and a `load` that fails makes others repeat their shared commit."""
    if (connection.scalar(select(rooms.c.format).where(rooms.c.code == code)) or 0) > FORMAT:
        _warn_once(code)
        raise Refusal("newer_data")


@lru_cache
def _warn_once(code: str) -> None:
    _log.warning("Room %s was saved by a newer release", code, extra={"room": code})


def load(connection: Connection, code: str) -> Loaded:
    """Takes ownership of the room. A refusal rolls that back, so its row stays as it is."""
    take = (
        update(rooms)
        .where(rooms.c.code == code)
        .values(epoch=rooms.c.epoch + 1, touched=time.time())
        .returning(rooms.c.epoch, rooms.c.format, rooms.c.snapshot)
    )
    row = found(connection.execute(take).one_or_none(), "no_such_room")
    query = select(strokes.c.half, strokes.c.stroke).where(strokes.c.room == code)
    drawn = connection.execute(query.order_by(strokes.c.position)).all()
    canvases = defaultdict(list)
    with _unless_damaged(code):
        room = snapshot.load(row.format, row.snapshot)
        for canvas, stroke in drawn:
            canvases[canvas].append(Stroke.of(orjson.loads(stroke)))
    ink = {canvas: tuple(each) for canvas, each in canvases.items()}
    return Loaded(room, ink, packs.of_room(connection, code), row.epoch)


def sweep(connection: Connection, idle_since: float, in_use: Collection[str]) -> None:
    # Marked as used rather than left out, so that the other nodes spare them too.
    connection.execute(update(rooms).where(rooms.c.code.in_(in_use)).values(touched=time.time()))
    connection.execute(delete(rooms).where(rooms.c.touched < idle_since))


@contextmanager
def _unless_damaged(code: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        # Not the error's own text, which would quote the room's secrets.
        cause = explain(error) if isinstance(error, ValidationError) else type(error).__name__
        _log.error("Room %s is damaged (%s)", code, cause, extra={"room": code})
        raise Refusal("damaged_room") from None
