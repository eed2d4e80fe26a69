"""Between games: the plan for the next one, and the evening's standings."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from tadawak.games.catalogue import named
from tadawak.games.contract import GameSettings
from tadawak.games.refusal import Refusal, explain
from tadawak.room import seats
from tadawak.room.state import Match, Room

_STARS = (3, 2, 1)  # For the podium's steps: points and cards do not add up across games.


def settings_for(game: str, chosen: Mapping[str, Any]) -> GameSettings:
    try:
        settings: GameSettings = named(game).settings.model_validate(chosen)
    except ValidationError as error:
        raise Refusal("bad_settings", detail=explain(error)) from None
    return settings


def planned(room: Room, game: str, changes: Mapping[str, Any] | None = None) -> GameSettings:
    """Changes are merged here, so that quick taps on the captain's phone cannot undo each other."""
    kept = less_leavers(room, game, room.planned_settings.get(game, {}))
    return settings_for(game, {**kept, **(changes or {})})


def less_leavers(room: Room, game: str, chosen: Mapping[str, Any]) -> dict[str, Any]:
    """Without the settings for which the plan named someone who has since left."""
    plan, here = room.planned_settings.get(game, {}), seats.everyone(room)
    lapsed = [(name, plan.get(name)) for name in named(game).player_settings]
    return {k: v for k, v in chosen.items() if (k, v) not in lapsed or v in here}


def plan(room: Room, game: str, settings: GameSettings) -> None:
    room.planned_game, room.planned_settings[game] = game, settings.model_dump()


def count_stars(room: Room, match: Match) -> None:
    """Once the podium is left, when no ruling can be undone any more."""
    scores = {s.id: match.state.scores[s.id] for s in room.seats if s.id in match.state.scores}
    steps = sorted({score for score in scores.values() if score > 0}, reverse=True)
    earned = dict(zip(steps, _STARS, strict=False))
    room.games_played += 1
    room.stars = {
        seat.id: room.stars.get(seat.id, 0) + earned.get(scores.get(seat.id, 0), 0)
        for seat in room.seats
    }
