"""Who sits where and under what name, and who only watches."""

from typing import NamedTuple

import orjson

from tadawak.games.contract import HOST, Actor, Role
from tadawak.games.refusal import require
from tadawak.room import devices, names
from tadawak.room.change import Dismissal
from tadawak.room.context import Context
from tadawak.room.effects import ForgetSeat
from tadawak.room.state import KEYS, MAX_AUDIENCE, MAX_SEATS, Avatar, Device, Match, Room, Seat

_MAX_RING = 4 * MAX_SEATS  # Leavers keep their place in the ring while a game may name them.
_MOST_KEPT_OUT = 200


class Newcomer(NamedTuple):
    role: Role
    name: str | None = None
    avatar: Avatar | None = None
    claims: str | None = None
    phone: str | None = None


def admit(context: Context, token: str, newcomer: Newcomer) -> Device:
    """Whoever comes to claim a seat waits in the audience, even if the room is locked."""
    room, (role, typed, avatar, claims, phone) = context.room, newcomer
    token_hash, phone = devices.hash_token(token), phone and devices.hash_token(phone)
    require(not any({token_hash, phone} & {*known} for known in room.kept_out), "kept_out")
    claims = claims and room.seat(claims).id
    require(not room.locked or claims, "room_locked")
    is_player = role == "player" and not claims
    name = names.for_a_newcomer(context, typed or ("" if is_player else "?"))
    device = Device(f"{'d' if is_player else 'a'}{room.joined + 1}", token_hash, phone=phone)
    if is_player:
        sit(room, _add_seat(context, name, avatar), device)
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
    room = context.room
    require(not room.locked, "room_locked")
    name = device.name if device.is_named else names.for_a_newcomer(context, typed)
    sit(room, _add_seat(context, name, avatar), device)
    leave_audience(context, device)


def leave_audience(context: Context, device: Device) -> None:
    """It connects again, and is then welcomed as a player."""
    context.room.unseated.remove(device)
    device.name, device.claims, device.only_claims = "", None, False
    devices.disconnect(context.room, device)
    context.dismissals.append(Dismissal(device.id, "seated"))


def sit(room: Room, seat: Seat, device: Device) -> None:
    room.joined += 1
    seat.device, seat.key, device.number = device, None, room.joined


def drop_claim(context: Context, device: Device) -> None:
    device.claims = None
    if device.only_claims and context.room.locked:
        remove(context, device.id)


def add_phoneless(context: Context, typed: str, avatar: Avatar | None) -> None:
    room = context.room
    name, taken = names.typed(context, typed), {seat.key for seat in room.seats}
    seat = _add_seat(context, name, avatar)
    room.joined += 1
    seat.key = next((key for key in KEYS if key not in taken), None)


def rename(context: Context, actor: Actor, member: str, typed: str) -> None:
    """Someone else. What the host says goes."""
    room = context.room
    named = watcher(room, member) or room.seat(member)
    device = named.device if isinstance(named, Seat) else named
    require(actor.id == HOST or not (device and device.is_named), "name_is_given")
    names.replace(room, named, names.typed(context, typed))
    if device and actor.id == HOST:
        device.is_named = True


def keep_out(context: Context, member: str) -> None:
    """Their name goes too, since a game still shows those who have left it."""
    room = context.room
    names.replace(room, watcher(room, member) or room.seat(member), names.handed_out(context))
    context.entries.append(ForgetSeat(member))
    if device := watcher(room, member) or room.seat(member).device:
        room.kept_out.append([known for known in (device.token_hash, device.phone) if known])
        del room.kept_out[:-_MOST_KEPT_OUT]


def remove(context: Context, member: str) -> None:
    """Takes a player or a watcher out of the room."""
    room = context.room
    if device := watcher(room, member):
        room.unseated.remove(device)
    else:
        seat = room.seat(member)
        device, seat.device, seat.key, seat.gone = seat.device, None, None, True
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
    return [*(seat.id for seat in room.seats if seat.device), HOST]


def _add_seat(context: Context, name: str, avatar: Avatar | None) -> Seat:
    room = context.room
    require(len(room.seats) < MAX_SEATS, "room_full", limit=MAX_SEATS)
    if room.match and len(room.ring) >= _MAX_RING:
        _forget_a_leaver(room, room.match)
    room.ring.append(seat := Seat(f"p{room.joined + 1}", None))
    names.give(room, seat, name, avatar, names.is_a_regular(context, name))
    return seat


def _forget_a_leaver(room: Room, match: Match) -> None:
    """The one whom the game names least. If that is only in the scores, the score goes too."""
    state = orjson.dumps(match.state, default=vars)
    named = {seat.id: state.count(f'"{seat.id}"'.encode()) for seat in room.ring if seat.gone}
    leaver = min(named, key=named.__getitem__)
    room.ring = [seat for seat in room.ring if seat.id != leaver]
    if named[leaver] == 1:
        match.state.scores.pop(leaver, None)
