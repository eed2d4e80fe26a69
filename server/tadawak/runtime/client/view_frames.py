"""A view as a frame: whole, or as a patch on the one before. What all share is encoded once."""

from functools import cached_property
from typing import Any

import orjson

from tadawak.room.rendered import Public

Fields = dict[str, Any]


class SharedView:
    """The public part of a room's views, until that changes."""

    def __init__(self, public: Public, before: "SharedView | None") -> None:
        self.public, self._before = public, before
        if before:
            before._before = None  # Or each would keep all the earlier ones.

    def whole(self, clock: int, at: bytes, secrets: bytes) -> bytes:
        view = self.public.with_secrets(secrets)
        return b'{"type":"view","now":%d,"at":%b,"view":%b}' % (clock, at, view)

    def patch(self, clock: int, at: bytes, secrets: bytes, had: "SharedView | None") -> bytes:
        """For a client that was last sent `had`."""
        if had is self:
            changes = b""
        else:
            changes = self._changes if had and had is self._before else self._everything
        return b'{"type":"patch","now":%d,"at":%b,%b"own":%b}' % (
            clock,
            at,
            changes,
            secrets or b"{}",
        )

    @cached_property
    def _changes(self) -> bytes:
        before = self._before
        if not before or before.public.steady != self.public.steady:
            return self._everything
        (room, game), (old_room, old_game) = self._fields, before._fields
        if game is None or old_game is None:
            return self._everything
        changes: Fields = {"room": _changed(old_room, room), "game": _changed(old_game, game)}
        if gone := old_game.keys() - game.keys():
            changes["gone"] = sorted(gone)
        return orjson.dumps(changes)[1:-1] + b","

    @cached_property
    def _everything(self) -> bytes:
        room, game = self._fields
        room = orjson.loads(self.public.steady) | room
        return orjson.dumps({"anew": True, "room": room, "game": game})[1:-1] + b","

    @cached_property
    def _fields(self) -> tuple[Fields, Fields | None]:
        """Read back from JSON, since the rules go on changing what that was made from."""
        room = orjson.loads(self.public.changing)
        return room, room.pop("game")


def _changed(old: Fields, new: Fields) -> Fields:
    changed = {name: value for name, value in new.items() if old.get(name, ...) != value}
    # To Python, 0 equals False and a dict has no order. A page can tell the difference.
    is_exact = orjson.dumps(old | changed) == orjson.dumps(old | new)
    return changed if is_exact else new
