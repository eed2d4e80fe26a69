"""A club's last settings, with which its next room opens."""

from contextlib import suppress
from typing import Any

import orjson

from tadawak.games.catalogue import GAMES
from tadawak.games.refusal import Refusal, require
from tadawak.room import lobby, snapshot, upgrades
from tadawak.room.state import Room

_KEPT = (
    "language", "wish", "planned_game", "upgraded", "safe", "hands_out_names", "guests_may_write",
    "guests_may_hold", "host_is_captain", "host_previews",
)  # fmt: skip


def of(room: Room) -> bytes:
    plans = {game: _for_anyone(game, plan) for game, plan in room.planned_settings.items()}
    return orjson.dumps({name: getattr(room, name) for name in _KEPT} | {"planned_settings": plans})


def adopted(room: Room, habits: bytes, languages: tuple[str, ...]) -> Room:
    """Settings that this release cannot play are no reason to open no room."""
    with suppress(Refusal, ValueError, LookupError, TypeError, AttributeError):
        stored = orjson.loads(habits)
        data = vars(room) | {name: stored[name] for name in (*_KEPT, "planned_settings")}
        upgrades.upgrade(data, upgrades.FORMAT)
        as_before = snapshot.ROOM.validate_python(data)
        require(as_before.language in languages, "unknown_language")
        for game in {as_before.planned_game, *as_before.planned_settings}:
            lobby.require_short(lobby.planned(as_before, game).model_dump())
        return as_before
    return room


def _for_anyone(game: str, plan: dict[str, Any]) -> dict[str, Any]:
    """A seat's id will be someone else's next time."""
    naming = GAMES[game].player_settings if game in GAMES else ()
    return {k: v for k, v in plan.items() if k not in naming or v in lobby.NO_SEAT}
