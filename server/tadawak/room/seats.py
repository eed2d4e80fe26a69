"""Who sits where and under what name, who only watches, and who is the captain."""

from itertools import count

from tadawak.games.contract import HOST, Role
from tadawak.games.refusal import require
from tadawak.games.text import MAX_NAME, characters, tidy
from tadawak.room import devices
from tadawak.room.change import Dismissal
from tadawak.room.context import Context
from tadawak.room.state import AVATARS, MAX_AUDIENCE, MAX_SEATS, Avatar, Device, Room, Seat

_MAX_RING = 4 * MAX_SEATS  # Leavers keep their place in the ring until the game ends.


def admit(room: Room, token: str, role: Role, typed: str | None, avatar: Avatar | None) -> Device:
    require(not room.locked, "room_locked")
    name, number = tidy(typed or ("?" if role == "audience" else ""), MAX_NAME), room.joined + 1
    if role == "player":
        has_room = len(room.seats) < MAX_SEATS and len(room.ring) < _MAX_RING
        require(has_room, "room_full", limit=MAX_SEATS)
        device = Device(f"d{number}", devices.hash_token(token))
        room.ring.append(Seat(f"p{number}", device))
        rename(room, room.ring[-1], name, avatar)
    else:
        if len(room.audience) >= MAX_AUDIENCE:
            room.unseated = [other for other in room.unseated if other.is_host or not other.lapsed]
        require(len(room.audience) < MAX_AUDIENCE, "audience_full", limit=MAX_AUDIENCE)
        device = Device(f"a{number}", devices.hash_token(token), name=name)
        room.unseated.append(device)
    room.joined = number
    return device


def rename(room: Room, seat: Seat, name: str, avatar: Avatar | None) -> None:
    """No two seats share a name or an avatar, so that anyone can tell them apart."""
    others = [other for other in room.seats if other is not seat]
    names, numbers = {other.name.casefold() for other in others}, count(2)
    seat.name = name
    while seat.name.casefold() in names:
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
            claimant.claims = None if claimant.claims == member else claimant.claims
        if room.match is None:
            room.ring = room.seats
    if device:
        context.dismissals.append(Dismissal(device.id, "removed"))


def watcher(room: Room, member: str) -> Device | None:
    return next((device for device in room.audience if device.id == member), None)


def everyone(room: Room) -> list[str]:
    return [*(seat.id for seat in room.seats), HOST]


def anyone_may_grant(room: Room, claimed: str) -> bool:
    """A captain who has lost their own phone cannot approve the new one."""
    return claimed == room.captain and not room.seat(claimed).connected


def granters(room: Room, claimed: str) -> list[str]:
    return everyone(room) if anyone_may_grant(room, claimed) else room.in_charge


def change_device(context: Context, seat: Seat, device: Device) -> None:
    """The new device connects again, and is then welcomed as that player."""
    if seat.device:
        context.dismissals.append(Dismissal(seat.device.id, "replaced"))
    context.dismissals.append(Dismissal(device.id, "seated"))
    context.room.unseated.remove(device)
    seat.device, device.claims, device.name = device, None, ""
    devices.disconnect(context.room, device)


def keep_a_captain(room: Room) -> None:
    """The first to join is the captain, until they are away and someone else is here."""
    present = room.present
    if room.captain in present:
        return
    if present:
        awake = [seat.id for seat in room.ring if seat.present and seat.connected]
        room.captain = (awake or present)[0]
    elif all(seat.id != room.captain for seat in room.seats):
        room.captain = next((seat.id for seat in room.seats), None)
