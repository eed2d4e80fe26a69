"""Starting, pausing and ending a game, and passing on to it what concerns it."""

from collections.abc import Mapping, Sequence
from typing import Any

from tadawak.games.catalogue import named
from tadawak.games.contract import Actor
from tadawak.games.dealing import Played
from tadawak.games.refusal import found, require
from tadawak.games.text import MAX_QUESTION, tidy
from tadawak.room import captaincy, compere, devices, ending, lobby, own_cards, pace, seats
from tadawak.room.context import Context, GameContext
from tadawak.room.state import Match, Opening, Pause, PauseReason, Room

OPENING = 30_000


def start(context: Context, name: str, chosen: Mapping[str, Any]) -> None:
    room, game = context.room, named(name)
    require(room.match is None or room.match.over, "game_running")
    settings = lobby.settings_for(name, lobby.less_leavers(room, name, chosen))
    needed = game.players_needed(settings)
    require(len(room.present) >= needed, "too_few_players", needed=needed)
    game.check_start(settings, GameContext(context, name))
    is_rematch = room.match is not None and room.match.name == name
    back_to_lobby(context)
    compere.break_off(room)
    lobby.keep(room, name, settings)
    room.played, room.compere.scores, room.compere.deficits = Played(), {}, {}
    table = GameContext(context, name)
    table.now += 0 if is_rematch else OPENING
    state = game.start(settings, table)
    opening = Opening(table.now, state.phase.name, state.step)
    room.match = Match(name, state, None if is_rematch else opening, shown_since=table.now)
    if room.plays_own_only(name) and game.card_form:
        room.match.own_cards = own_cards.count(context, name)


def end_opening(room: Room) -> None:
    """The game clock skips what is left of it, and so catches up with the rules."""
    room.paused_for -= room.playing_from - room.game_clock
    running(room).opening = None


def tidy_up(context: Context, before: pace.Scene) -> None:
    """After any input, which found the room in that scene."""
    room, match = context.room, context.room.match
    if match and match.opening and match.opening_ends is None:
        end_opening(room)
    pace.follow(room, before)
    ending.follow(context, before.is_over)
    compere.listen(context)
    if match and room.phase_id != before.phase_id and (in_use := match.ink_in_use) is not None:
        for canvas in context.ink.keys() - set(in_use):
            del context.ink[canvas]


def adjust(context: Context, player: str, by: int) -> None:
    match = running(context.room)
    scores = match.state.scores
    require(context.room.seat(player).id in scores, "has_no_score")
    scores[player] = max(0, scores[player] + by)
    match.rules.scores_corrected(match.state, GameContext(context, match.name))


def finish(context: Context) -> None:
    match = running(context.room)
    if match.rules.finish is None:
        back_to_lobby(context)
    elif not match.over:
        _unpause(context.room)
        match.rules.finish(match.state, GameContext(context, match.name))


def back_to_lobby(context: Context) -> None:
    room = context.room
    if room.match and room.match.over:
        lobby.count_stars(room, room.match)
        lobby.note_best(room, room.match)
    room.steps_before = room.phase_id + 1
    room.match = None
    room.ring = room.seats
    context.ink.clear()
    _unpause(room)


def act(context: Context, actor: Actor, action: Mapping[str, Any]) -> None:
    match = running(context.room)
    parsed = match.rules.actions.validate_python(action)
    is_kept = parsed.kind in match.rules.taken_in_pause or match.rules.outlives_phase(action)
    require(not context.room.pause or is_kept, "paused")
    context.reach = "ink" if parsed.kind in match.rules.ink_only_actions else "game"
    table = context.table
    for field in match.rules.typed if table.is_safe else ():
        if isinstance(text := getattr(parsed, field, None), str) and text:
            require(not table.is_rude(tidy(text, MAX_QUESTION)), "rude_text")
    match.rules.act(match.state, actor, parsed, table)
    if parsed.kind in match.rules.ends_hold and actor.id in pace.holders(context.room, match):
        match.hold = None


def skip(context: Context, actor: Actor) -> None:
    room = context.room
    match = running(room)
    table = GameContext(context, match.name)
    waited_for = list(match.rules.waiting_for(match.state, table))
    require(not room.pause, "paused")
    require(waited_for, "nobody_to_skip")
    require(actor.id in skippers(room, waited_for), "not_captain")
    match.rules.skip(match.state, table)


def anyone_may_skip(room: Room, waited_for: Sequence[str]) -> bool:
    """When it is the captain who holds things up."""
    if room.host_is_captain:
        return False
    is_here = any(seat.id == room.captain and seat.connected for seat in room.ring)
    return list(waited_for) == [room.captain] or not is_here


def skippers(room: Room, waited_for: Sequence[str]) -> list[str]:
    if not waited_for:
        return []
    return seats.everyone(room) if anyone_may_skip(room, waited_for) else room.in_charge


def pause(room: Room, reason: PauseReason) -> None:
    room.pause = Pause(reason, room.pause.since if room.pause else room.clock)


def resume(context: Context) -> None:
    room = context.room
    if room.pause is None:
        return
    for phone in (seat.device for seat in room.ring if seat.device):
        # Phones lock during a break. Their owners get the grace period anew.
        if not phone.connected and phone.last_seen + devices.GRACE > room.pause.since:
            phone.last_seen, phone.lapsed = room.clock, False
    pause(room, "too_few")
    roster_changed(context)


def roster_changed(context: Context) -> None:
    room = context.room
    captaincy.keep_a_captain(room)
    match = room.match
    if match is None or (room.pause and room.pause.reason != "too_few"):
        return
    if not match.over and len(room.present) < match.rules.players_needed(match.state.settings):
        pause(room, "too_few")
        return
    _unpause(room)
    match.rules.roster_changed(match.state, GameContext(context, match.name))


def deadline(room: Room) -> int | None:
    """When the game's next timer is due, on the room's clock."""
    if room.match is None or room.pause:
        return None
    times = (
        room.match.rules.deadline(room.match.state),
        pace.hold_ends(room),
        pace.next_step(room),
        room.match.ending.ends if room.match.ending else None,
    )
    return min((due + room.paused_for for due in times if due is not None), default=None)


def expire(context: Context) -> None:
    def is_due(time: int | None) -> bool:
        return time is not None and time <= table.now

    context.reach = "game"
    match, table = running(context.room), context.table
    if is_due(match.rules.deadline(match.state)):
        match.rules.expire(match.state, table)
    elif is_due(pace.hold_ends(context.room)):
        match.hold = None
    elif match.ending:
        ending.move_on(context, match)
    else:
        match.rules.move_on(match.state, table)


def running(room: Room) -> Match:
    return found(room.match, "no_game")


def _unpause(room: Room) -> None:
    if room.pause:
        room.paused_for += room.clock - room.pause.since
        room.pause = None
