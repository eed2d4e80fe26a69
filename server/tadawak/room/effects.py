"""The rows that an input adds, changes or drops, beside its room's snapshot."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import orjson

from tadawak.games.gallery import Gallery, Picture
from tadawak.room.past import Result


class GalleryInfo(NamedTuple):
    """A gallery apart from its pictures. As an effect, it is to be saved."""

    id: str
    room: str
    keepers: tuple[str, ...]
    masterpieces: tuple[str, ...]
    polls: bytes = b"[]"
    quips: bytes = b"{}"
    renamed: bytes = b"{}"

    @classmethod
    def of(cls, gallery: Gallery, room: str, keepers: tuple[str, ...]) -> "GalleryInfo":
        polls, quips = orjson.dumps(gallery.polls), orjson.dumps(gallery.quips)
        renamed = orjson.dumps({old: new for old, new in gallery.credits.items() if old != new})
        return cls(gallery.id, room, keepers, tuple(gallery.masterpieces), polls, quips, renamed)


class AddPicture(NamedTuple):
    gallery: str
    picture: Picture


class RemovePicture(NamedTuple):
    gallery: str
    picture: str | None  # None for the whole gallery.


class AddPack(NamedTuple):
    pack: str
    game: str
    items: bytes


class DropPack(NamedTuple):
    pack: str


class SaveMarks(NamedTuple):
    game: int
    number: int
    sheet: bytes


class SaveResult(NamedTuple):
    number: int  # Higher for each later game of the room.
    result: Result | None  # None if a ruling was undone, and the game goes on after all.


class SaveFace(NamedTuple):
    """Tonight's results follow a seat's name."""

    seat: str
    name: str
    avatar: str


class ForgetSeat(NamedTuple):
    seat: str


class SaveSeen(NamedTuple):
    game: str
    cards: Mapping[int, bool]  # Whether each has been played.


class SaveHabits(NamedTuple):
    habits: bytes


class MoveGallery(NamedTuple):
    gallery: str


Entry = SaveResult | SaveFace | ForgetSeat | SaveSeen | SaveHabits | MoveGallery


class ForTheClub(NamedTuple):
    evening: str
    entries: Sequence[Entry]


Effect = GalleryInfo | AddPicture | RemovePicture | AddPack | DropPack | SaveMarks | ForTheClub
