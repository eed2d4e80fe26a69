"""Coming and going. A seat is not a socket: it belongs to a token, and outlives a lost link."""

import hashlib
from itertools import count

from tadawak.games.contract import HOST
from tadawak.games.refusal import require
from tadawak.games.text import MAX_NAME, characters, tidy
from tadawak.room.state import AVATARS, MAX_AUDIENCE, MAX_SEATS, Avatar, Member, Room
from tadawak.room.wire import Close, Hello
from tadawak.room.world import Dismiss, World

GRACE = 120_000  # Phones lock all the time.
_MAX_RING = 4 * MAX_SEATS  # Leavers keep their place in the ring until the game ends.


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def host(token: str) -> Member:
    return Member(HOST, "screen", hash_token(token), lapsed=True)


def recognise(room: Room, token: str) -> Member | None:
    token_hash = hash_token(token)
    return next((member for member in room.members() if member.token_hash == token_hash), None)


def admit(room: Room, hello: Hello, token: str) -> Member:
    require(not room.locked, "room_locked")
    name = tidy(hello.name or ("?" if hello.role == "audience" else ""), MAX_NAME)
    room.joined += 1
    member = Member(f"{hello.role[0]}{room.joined}", hello.role, hash_token(token), name)
    if hello.role == "player":
        has_room = len(room.seats) < MAX_SEATS and len(room.ring) < _MAX_RING
        require(has_room, "room_full", limit=MAX_SEATS)
        rename(room, member, name, hello.avatar)
        room.ring.append(member)
    else:
        if len(room.audience) >= MAX_AUDIENCE:
            room.audience = [other for other in room.audience if not other.lapsed]
        require(len(room.audience) < MAX_AUDIENCE, "audience_full", limit=MAX_AUDIENCE)
        room.audience.append(member)
    return member


def rename(room: Room, member: Member, typed: str, avatar: Avatar | None) -> None:
    """No two seats share a name or an avatar, so that anyone can tell them apart."""
    name = tidy(typed, MAX_NAME)
    if member.role != "player":
        member.name = name
        return
    others = [seat for seat in room.seats if seat is not member]
    names = {seat.name.casefold() for seat in others}
    numbers = count(2)
    member.name = name
    while member.name.casefold() in names:
        suffix = f" {next(numbers)}"
        member.name = "".join(characters(name)[: MAX_NAME - len(suffix)]) + suffix
    taken = {seat.avatar for seat in others}
    wishes = (avatar or member.avatar, member.avatar, *AVATARS)
    member.avatar = next(wish for wish in wishes if wish not in taken)


def connect(member: Member) -> None:
    member.connected, member.lapsed = True, False


def disconnect(room: Room, member: Member) -> None:
    member.connected, member.last_seen = False, room.clock


def next_lapse(room: Room) -> int | None:
    waiting = (m for m in room.members() if not (m.connected or m.lapsed))
    return min((member.last_seen + GRACE for member in waiting), default=None)


def lapse(room: Room) -> None:
    for member in room.members():
        if not member.connected and member.last_seen + GRACE <= room.clock:
            member.lapsed = True


def remove(world: World, member: Member, kicked: bool = False) -> None:
    room = world.room
    member.gone, member.connected, member.lapsed, member.token_hash = True, False, True, ""
    room.audience = [other for other in room.audience if not other.gone]
    for claimant in room.audience:
        if claimant.claims == member.id:
            claimant.claims = None
    if room.match is None:
        room.ring = room.seats
    if kicked:
        room.written = [card for card in room.written if card.author != member.id]
    world.effects.append(Dismiss(member.id, Close.KICKED))


def anyone_may_grant(room: Room, claimed: str) -> bool:
    """A captain who has lost their own phone cannot approve the new one."""
    return claimed == room.captain and not room.seat(claimed).connected


def hand_seat_over(world: World, claimant: Member) -> None:
    """The claimant's token becomes the seat's, and its phone comes back as that player."""
    room = world.room
    seat = room.seat(claimant.claims or "")
    seat.token_hash = claimant.token_hash
    seat.last_seq, seat.refused = claimant.last_seq, claimant.refused
    seat.forgotten_seq = claimant.forgotten_seq
    disconnect(room, seat)
    room.audience.remove(claimant)
    world.effects += [Dismiss(seat.id, Close.REPLACED), Dismiss(claimant.id, Close.RETRY)]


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
