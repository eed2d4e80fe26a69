"""What a room's rules can reach beyond the stored room."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any

from tadawak.games.dealing import Deck
from tadawak.games.gallery import Picture
from tadawak.games.ink import Ink
from tadawak.room.state import Room
from tadawak.room.wire import Close


@dataclass(frozen=True, slots=True)
class Services:
    decks: Mapping[str, Mapping[str, Deck[Any]]]  # By language, then by game.
    judge: Callable[[str, Sequence[str], str], bool]
    refund_of: Callable[[str], int]


@dataclass(frozen=True, slots=True)
class Hang:
    gallery: str
    picture: Picture


@dataclass(frozen=True, slots=True)
class Unhang:
    gallery: str
    picture: str | None  # None for the whole gallery.


@dataclass(frozen=True, slots=True)
class Dismiss:
    member: str
    close: Close


@dataclass(frozen=True, slots=True)
class KeepPack:
    pack: str
    game: str
    items: bytes


@dataclass(frozen=True, slots=True)
class DropPack:
    pack: str


Effect = Hang | Unhang | KeepPack | DropPack | Dismiss


@dataclass
class World:
    """Made anew for each input. If that input is refused, all of this is thrown away."""

    room: Room
    ink: Ink
    packs: Mapping[str, Deck[Any]]
    services: Services
    effects: list[Effect] = field(default_factory=list)

    @cached_property
    def rng(self) -> Random:
        """Seeded by the number of draws so far, so that a restart changes nobody's luck."""
        self.room.draws += 1
        return Random(f"{self.room.seed}:{self.room.draws}")
