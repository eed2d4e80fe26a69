"""A room as bytes. Snapshots, unlike an event log, still load after a rule has changed."""

import orjson
from pydantic import TypeAdapter

from tadawak.games.catalogue import GAMES
from tadawak.games.refusal import require
from tadawak.room import upgrades
from tadawak.room.state import Room

ROOM = TypeAdapter(Room)


def dump(room: Room) -> bytes:
    """Stored dataclasses have no slots: orjson is four times as fast with their `__dict__`."""
    return orjson.dumps(room, default=lambda settings: settings.__dict__)


def with_clock(snapshot: bytes, old: int, new: int) -> bytes:
    return snapshot.replace(b'"clock":%d,"draws"' % old, b'"clock":%d,"draws"' % new, 1)


def load(stored_format: int, snapshot: bytes) -> Room:
    require(stored_format <= upgrades.FORMAT, "newer_data")
    data = orjson.loads(snapshot)
    upgrades.upgrade(data, stored_format)
    room = ROOM.validate_python(data)
    GAMES[room.planned_game].settings.model_validate(
        room.planned_settings.get(room.planned_game, {})
    )
    if room.match:
        room.match.state = room.match.rules.state.validate_python(room.match.state)
    return room
