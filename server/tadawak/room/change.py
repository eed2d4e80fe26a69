"""What an input to a room leads to: all that must be stored, and then all that must be sent."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

import orjson

from tadawak.games.contract import Role, Views
from tadawak.games.gallery import Gallery, Picture
from tadawak.games.ink import Ink
from tadawak.games.refusal import Refusal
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


class Stored(NamedTuple):
    snapshot: bytes
    ink: Ink


class Admitted(NamedTuple):
    device: str | None  # None for a screen with no token.
    viewer: str
    role: Role
    last_seq: int


class Dismissal(NamedTuple):
    device: str
    reason: Literal["removed", "replaced", "seated"]
    told: Refusal | None = None


class Hung(NamedTuple):
    """Pictures of the gallery that are on show, with the canvases that views know them by."""

    gallery: str
    canvases: Mapping[str, Sequence[str]]


class Public(NamedTuple):
    """What everyone sees, as two JSON objects."""

    room: bytes  # The fields that no move in a game changes.
    news: bytes  # The rest. `game` comes last, so its closing brace is the last but one.

    def with_secrets(self, secrets: bytes) -> bytes:
        if secrets:
            return b"%b,%b,%b}" % (self.room[:-1], self.news[1:-2], secrets[1:])
        return b"%b,%b" % (self.room[:-1], self.news[1:])


class Rendered(NamedTuple):
    """Everyone's view and ink. What is private is listed by viewer."""

    public: Public
    secrets: Mapping[str, bytes] = {}
    canvases: Views = Views({})  # For which of them each viewer gets.
    public_ink: Ink = {}  # noqa: RUF012 - Never changed.
    private_ink: Mapping[str, Ink] = {}
    last_seqs: Mapping[str, int] = {}  # By player.
    race_is_near: bool = False
    hung: Hung | None = None
    host_races: bool = False  # Its keyboard does, for seats with no phone.

    def view(self, viewer: str) -> bytes:
        return self.public.with_secrets(self.secrets.get(viewer, b""))

    def ink(self, viewer: str) -> Ink:
        own = self.private_ink.get(viewer)
        return self.public_ink | own if own else self.public_ink


class Change(NamedTuple):
    """A field is None where the input left that as it was."""

    stored: Stored | None = None
    effects: tuple[Effect, ...] = ()  # Rows that are written in the same transaction.
    views: Rendered | None = None
    dismissals: tuple[Dismissal, ...] = ()
    refusal: Refusal | None = None  # This and `admitted` are for the sender alone.
    admitted: Admitted | None = None

    def then(self, later: "Change") -> "Change":
        """Two inputs as one, less their senders' replies."""
        if later.stored is None and later.views is None:
            return self
        return Change(
            later.stored or self.stored,
            self.effects + later.effects,
            later.views or self.views,
            self.dismissals + later.dismissals,
        )
