"""What people are called, and the faces that go with it. No two seats share either."""

from itertools import chain, count, product

from tadawak.games.refusal import require
from tadawak.games.text import MAX_NAME, characters, is_blank, readings, tidy
from tadawak.room.context import Context
from tadawak.room.past import person_called
from tadawak.room.state import AVATARS, TINTS, Avatar, Device, Room, Seat


def typed(context: Context, text: str) -> str:
    require(not is_blank(text), "text_empty", cause="name")
    name = tidy(text, MAX_NAME)
    require(not context.is_rude_name(name), "rude_name")
    return name


def for_a_newcomer(context: Context, text: str) -> str:
    return handed_out(context) if context.room.hands_out_names else typed(context, text)


def handed_out(context: Context) -> str:
    room = context.room
    names, taken = context.services.names(room.language), {each.name for each in everyone(room)}
    return context.rng.choice([name for name in names if name not in taken] or names)


def chosen(context: Context, device: Device, own: str, text: str) -> str:
    """By a guest, who may keep a name that is not theirs to change."""
    name = typed(context, text)
    require(name == own or not (context.room.hands_out_names or device.is_named), "name_is_given")
    return name


def everyone(room: Room) -> list[Seat | Device]:
    return [*room.ring, *room.audience]


def is_a_regular(context: Context, name: str) -> bool:
    return context.past is not None and person_called(name) in context.past.wins


def give(
    room: Room, seat: Seat, name: str, avatar: Avatar | None = None, insists: bool = False
) -> None:
    """An avatar comes again in another tint once all are taken, or if it is insisted on."""
    others = [other for other in room.seats if other is not seat]
    names, numbers = {each for other in others for each in readings(other.name)}, count(2)
    seat.name = name
    while readings(seat.name) & names:
        suffix = f" {next(numbers)}"
        seat.name = "".join(characters(name)[: MAX_NAME - len(suffix)]) + suffix
    taken = {(other.tint, other.avatar) for other in others}
    wanted = (avatar or seat.avatar, seat.avatar, *AVATARS)
    tints = range(seat.tint, seat.tint + TINTS)
    faces = chain(
        product(range(TINTS), [avatar] if insists and avatar else []), product(tints, wanted)
    )
    seat.tint, seat.avatar = next((t % TINTS, a) for t, a in faces if (t % TINTS, a) not in taken)


def change(
    room: Room, seat: Seat, name: str, avatar: Avatar | None = None, insists: bool = False
) -> None:
    """Their pictures follow, so that a club can still tell whose they are."""
    old = seat.name
    give(room, seat, name, avatar, insists)
    room.gallery.rename(old, seat.name)


def replace(room: Room, member: Seat | Device, name: str) -> None:
    """The old name goes from wherever it still stands."""
    old = member.name
    if isinstance(member, Seat):
        change(room, member, name)
    else:
        member.name = name
    room.compere.lines = [line for line in room.compere.lines if old not in line.text]
