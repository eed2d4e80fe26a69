"""A room as bytes. Snapshots, unlike an event log, still load after a rule has changed."""

import orjson
from pydantic import TypeAdapter

from tadawak.room.state import Room

FORMAT = 1

_ROOM = TypeAdapter(Room)


def dump(room: Room) -> bytes:
    """Stored dataclasses have no slots: orjson is four times as fast with their `__dict__`."""
    return orjson.dumps(room, default=lambda settings: settings.__dict__)


def load(snapshot: bytes) -> Room:
    room = _ROOM.validate_json(snapshot)
    if room.match:
        room.match.state = room.match.rules.state.validate_python(room.match.state)
    return room
