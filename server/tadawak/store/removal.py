"""Deletes things for good, from any process, beside rooms that are being played.

A gallery at a time, since every room's commit waits for each step.
"""

import secrets
from collections.abc import Collection
from functools import partial

from sqlalchemy import Connection

from tadawak.games.gallery import Gallery
from tadawak.room.effects import MoveGallery
from tadawak.room.past import person_called
from tadawak.room.state import Room
from tadawak.store import clubs, entries, galleries, rooms
from tadawak.store.store import Store


async def room(store: Store, code: str) -> bool:
    """Each returns whether there was such a thing."""
    return await store.write(partial(rooms.remove, code=code.upper()))


async def gallery(store: Store, gallery: str) -> bool:
    return await store.write(partial(_remove_gallery, gallery=gallery))


async def club(store: Store, club: str) -> bool:
    """With its galleries. Its rooms go on, with no club."""

    def leave(room: Room) -> None:
        room.evening = None

    for each in await store.read(partial(clubs.galleries_of, club=club)):
        await gallery(store, each)
    for code in await store.read(partial(clubs.rooms_of, club=club)):
        await store.write(partial(rooms.amend, code=code, change=leave))
    return await store.write(partial(clubs.remove, club=club))


async def person(store: Store, club: str, name: str) -> None:
    """Their results go last, so that after a break they are still there to be picked."""
    who = person_called(name)

    def leave_out(room: Room) -> None:
        if room.match:  # Or a correction on its podium would bring them back.
            room.match.uncounted += [s.id for s in room.ring if person_called(s.name) == who]

    for code in await store.read(partial(clubs.rooms_of, club=club)):
        await store.write(partial(rooms.amend, code=code, change=leave_out))
    for each in await store.read(partial(clubs.galleries_of, club=club)):
        if (theirs := await store.read(partial(_traces, gallery=each, who=who))) is not None:
            await store.write(partial(_forget, gallery=each, who=who, theirs=theirs))
    await store.write(partial(entries.forget_person, club=club, person=who))


def _remove_gallery(connection: Connection, gallery: str) -> bool:
    def begin_another(room: Room) -> None:
        room.gallery = Gallery(secrets.token_hex(16))
        if room.evening:
            entries.save(connection, room.evening.id, [MoveGallery(room.gallery.id)])

    if not (info := galleries.info(connection, gallery)):
        return False
    if rooms.mentions(connection, info.room, gallery):
        rooms.amend(connection, info.room, begin_another)
    galleries.remove(connection, gallery, None)
    return True


def _traces(connection: Connection, gallery: str, who: str) -> list[str] | None:
    """The pictures that they drew on. None if the gallery does not name them at all."""
    if not (found := galleries.read(connection, gallery)):
        return None
    theirs = [
        picture
        for picture, artists in galleries.artists(connection, gallery).items()
        if any(person_called(found.credits.get(name, name)) == who for name in artists)
    ]
    named = [
        *found.credits.values(),
        *(quip.name for each in found.quips.values() for quip in each),
    ]
    return theirs if theirs or who in map(person_called, named) else None


def _forget(connection: Connection, gallery: str, who: str, theirs: Collection[str]) -> None:
    def scrub(gallery: Gallery) -> None:
        for picture in theirs:
            gallery.take_down(picture)
        gallery.drop_quips(lambda quip: person_called(quip.name) == who)
        gallery.credits = {
            k: now for k, now in gallery.credits.items() if person_called(now) != who
        }

    info = galleries.info(connection, gallery)
    if info and rooms.mentions(connection, info.room, gallery):
        rooms.amend(connection, info.room, lambda room: scrub(room.gallery))
    galleries.amend(connection, gallery, scrub)
