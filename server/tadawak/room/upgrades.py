"""Brings what an earlier release stored up to date. Works on plain data, and in place."""

from typing import Any

from tadawak.games.catalogue import GAMES
from tadawak.games.refusal import require

Data = dict[str, Any]


def _devices_apart_from_seats(room: Data) -> None:
    """Format 1 had one record for both. Validation drops the fields that each has too many."""
    for seat in room["ring"]:
        seat["device"] = None if seat["gone"] else seat | {"id": f"d{seat['id'][1:]}", "name": ""}
    room["unseated"] = [room.pop("host") | {"is_host": True}, *room.pop("audience")]
    room["upgraded"] = {}


_FROM_FORMAT = {1: _devices_apart_from_seats}
FORMAT = len(_FROM_FORMAT) + 1


def upgrade(room: Data, stored_format: int) -> None:
    for step in range(stored_format, FORMAT):
        _FROM_FORMAT[step](room)
    for name, game in GAMES.items():
        done = room["upgraded"].get(name, 0)
        require(done <= len(game.upgrades), "newer_data")
        state = room["match"]["state"] if room["match"] and room["match"]["name"] == name else None
        for upgrade_settings, upgrade_state in game.upgrades[done:]:
            if name in room["planned_settings"]:
                upgrade_settings(room["planned_settings"][name])
            if state:
                upgrade_settings(state["settings"])
                upgrade_state(state)
    room["upgraded"] |= latest()


def latest() -> dict[str, int]:
    return {name: len(game.upgrades) for name, game in GAMES.items() if game.upgrades}
