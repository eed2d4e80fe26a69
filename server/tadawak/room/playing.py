"""Planning, starting, pausing and ending a game, and passing on to it what concerns it."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import ValidationError

from tadawak.games.catalogue import GAMES, AnyGame
from tadawak.games.contract import Actor, GameSettings
from tadawak.games.refusal import Refusal, require
from tadawak.room import evening, own_cards, seating
from tadawak.room.state import Match, Opening, Pause, PauseReason, Room
from tadawak.room.table import LaidTable
from tadawak.room.wire import explain
from tadawak.room.world import World

OPENING = 30_000


def plan(room: Room, name: str, changes: Mapping[str, Any]) -> None:
    """Changes are merged here, so that quick taps on the captain's phone cannot undo each other."""
    settings = _settings(_game(name), {**room.planned_settings.get(name, {}), **changes})
    room.planned_game = name
    room.planned_settings[name] = settings.model_dump()


def start(world: World, name: str, chosen: Mapping[str, Any]) -> None:
    room, game = world.room, _game(name)
    require(room.match is None or room.match.over, "game_running")
    settings = _settings(game, chosen)
    needed = game.players_needed(settings)
    require(len(room.present) >= needed, "too_few_players", needed=needed)
    is_rematch = room.match is not None and room.match.name == name
    back_to_lobby(world)
    room.planned_game, room.planned_settings[name] = name, settings.model_dump()
    own_cards.reshuffle_if_used_up(world, name)
    state = game.start(settings, LaidTable(world, name))
    opening = Opening(room.game_clock + OPENING, state.phase.name, state.step)
    room.match = Match(name, state, None if is_rematch else opening)


def back_to_lobby(world: World) -> None:
    room = world.room
    if room.match and room.match.over:
        evening.count(room, room.match)
    room.steps_before = room.phase_id + 1
    room.match = None
    room.ring = room.seats
    world.ink.clear()
    _unpause(room)


def act(world: World, actor: Actor, action: Mapping[str, Any]) -> None:
    match = running(world.room)
    parsed = match.rules.actions.validate_python(action)
    require(not world.room.pause or parsed.kind in match.rules.taken_in_pause, "paused")
    match.rules.act(match.state, actor, parsed, LaidTable(world, match.name))


def skip(world: World, actor: Actor) -> None:
    room = world.room
    match = running(room)
    table = LaidTable(world, match.name)
    waited_for = list(match.rules.waiting_for(match.state, table))
    require(not room.pause, "paused")
    require(waited_for, "nobody_to_skip")
    anyone_may = anyone_may_skip(room, waited_for)
    require(actor.is_captain or (actor.role == "player" and anyone_may), "not_captain")
    match.rules.skip(match.state, table)


def anyone_may_skip(room: Room, waited_for: Sequence[str]) -> bool:
    """When it is the captain who holds things up."""
    is_here = any(seat.id == room.captain and seat.connected for seat in room.ring)
    return list(waited_for) == [room.captain] or not is_here


def pause(room: Room, reason: PauseReason) -> None:
    room.pause = Pause(reason, room.pause.since if room.pause else room.clock)


def resume(world: World) -> None:
    room = world.room
    if room.pause is None:
        return
    for seat in room.seats:
        # Phones lock during a break. Their owners get the grace period anew.
        if not seat.connected and seat.last_seen + seating.GRACE > room.pause.since:
            seat.last_seen, seat.lapsed = room.clock, False
    pause(room, "too_few")
    roster_changed(world)


def roster_changed(world: World) -> None:
    room = world.room
    seating.keep_a_captain(room)
    match = room.match
    if match is None or (room.pause and room.pause.reason != "too_few"):
        return
    if not match.over and len(room.present) < match.rules.players_needed(match.state.settings):
        pause(room, "too_few")
        return
    _unpause(room)
    match.rules.roster_changed(match.state, LaidTable(world, match.name))


def deadline(room: Room) -> int | None:
    """When the game's next timer is due, on the room's clock."""
    if room.match is None or room.pause:
        return None
    due = room.match.rules.deadline(room.match.state)
    return None if due is None else due + room.paused_for


def expire(world: World) -> None:
    match = running(world.room)
    match.rules.expire(match.state, LaidTable(world, match.name))


def running(room: Room) -> Match:
    if room.match is None:
        raise Refusal("no_game")
    return room.match


def _unpause(room: Room) -> None:
    if room.pause:
        room.paused_for += room.clock - room.pause.since
        room.pause = None


def _game(name: str) -> AnyGame:
    require(name in GAMES, "unknown_game")
    return GAMES[name]


def _settings(game: AnyGame, chosen: Mapping[str, Any]) -> GameSettings:
    try:
        settings: GameSettings = game.settings.model_validate(chosen)
    except ValidationError as error:
        raise Refusal("bad_settings", detail=explain(error)) from None
    return settings
