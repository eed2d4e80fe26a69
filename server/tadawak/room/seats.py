"""Who sits where and under what name, and who only watches."""

from itertools import count

import orjson

from tadawak.games.contract import HOST, Role
from tadawak.games.refusal import require
from tadawak.games.text import MAX_NAME, characters, readings, tidy
from tadawak.room import devices
from tadawak.room.change import Dismissal
from tadawak.room.context import Context
from tadawak.room.state import AVATARS, MAX_AUDIENCE, MAX_SEATS, Avatar, Device, Match, Room, Seat

_MAX_RING = 4 * MAX_SEATS  # Leavers keep their place in the ring while a game may name them.


def admit(
    room: Room, token: str, role: Role, typed: str | None, avatar: Avatar | None, claims: str | None
) -> Device:
    """Whoever comes to claim a seat waits in the audience, even if the room is locked."""
    claims = claims and room.seat(claims).id
    require(not room.locked or claims, "room_locked")
    is_player = role == "player" and not claims
    name = tidy(typed or ("" if is_player else "?"), MAX_NAME)
    device = Device(f"{'d' if is_player else 'a'}{room.joined + 1}", devices.hash_token(token))
    if is_player:
        _add_seat(room, device, name, avatar)
        return device
    if len(room.audience) >= MAX_AUDIENCE:
        closed = [other for other in room.audience if not other.connected]
        require(closed, "audience_full", limit=MAX_AUDIENCE)
        room.unseated.remove(min(closed, key=lambda other: other.last_seen))
    device.name, device.claims, device.only_claims = name, claims or None, room.locked
    room.unseated.append(device)
    room.joined += 1
    return device


def take_free_seat(context: Context, device: Device, typed: str, avatar: Avatar | None) -> None:
    require(not context.room.locked, "room_locked")
    _add_seat(context.room, device, tidy(typed, MAX_NAME), avatar)
    leave_audience(context, device)


def leave_audience(context: Context, device: Device) -> None:
    """It connects again, and is then welcomed as a player."""
    context.room.unseated.remove(device)
    device.name, device.claims, device.only_claims = "", None, False
    devices.disconnect(context.room, device)
    context.dismissals.append(Dismissal(device.id, "seated"))


def sit(room: Room, seat: Seat, device: Device) -> None:
    room.joined += 1
    seat.device, device.number = device, room.joined


def drop_claim(context: Context, device: Device) -> None:
    device.claims = None
    if device.only_claims and context.room.locked:
        remove(context, device.id)


def rename(room: Room, seat: Seat, name: str, avatar: Avatar | None) -> None:
    """No two seats share a name or an avatar, so that anyone can tell them apart."""
    others = [other for other in room.seats if other is not seat]
    names, numbers = {each for other in others for each in readings(other.name)}, count(2)
    seat.name = name
    while readings(seat.name) & names:
        suffix = f" {next(numbers)}"
        seat.name = "".join(characters(name)[: MAX_NAME - len(suffix)]) + suffix
    taken = {other.avatar for other in others}
    seat.avatar = next(w for w in (avatar or seat.avatar, seat.avatar, *AVATARS) if w not in taken)


def remove(context: Context, member: str) -> None:
    """Takes a player or a watcher out of the room."""
    room = context.room
    if device := watcher(room, member):
        room.unseated.remove(device)
    else:
        seat = room.seat(member)
        device, seat.device, seat.gone = seat.device, None, True
        for claimant in room.audience:
            if claimant.claims == member:
                drop_claim(context, claimant)
        if room.match is None:
            room.ring = room.seats
    if device:
        context.dismissals.append(Dismissal(device.id, "removed"))


def watcher(room: Room, member: str) -> Device | None:
    return next((device for device in room.audience if device.id == member), None)


def everyone(room: Room) -> list[str]:
    return [*(seat.id for seat in room.seats), HOST]


def _add_seat(room: Room, device: Device, name: str, avatar: Avatar | None) -> None:
    require(len(room.seats) < MAX_SEATS, "room_full", limit=MAX_SEATS)
    if room.match and len(room.ring) >= _MAX_RING:
        _forget_a_leaver(room, room.match)
    room.ring.append(seat := Seat(f"p{room.joined + 1}", None))
    sit(room, seat, device)
    rename(room, seat, name, avatar)


def _forget_a_leaver(room: Room, match: Match) -> None:
    """The one whom the game names least. If that is only in the scores, the score goes too."""
    state = orjson.dumps(match.state, default=vars)
    named = {seat.id: state.count(f'"{seat.id}"'.encode()) for seat in room.ring if seat.gone}
    leaver = min(named, key=named.__getitem__)
    room.ring = [seat for seat in room.ring if seat.id != leaver]
    if named[leaver] == 1:
        match.state.scores.pop(leaver, None)
