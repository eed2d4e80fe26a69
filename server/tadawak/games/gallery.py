"""What a game can do with the room's gallery, which outlives the room."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import orjson

from tadawak.games.ink import Stroke, encode


@dataclass(frozen=True)
class Picture:
    id: str
    word: str
    artists: Sequence[str]  # Right, then left.
    right: Sequence[Stroke]
    left: Sequence[Stroke]

    def encode(self) -> bytes:
        drawn = {"right": encode(self.right), "left": encode(self.left)}
        return orjson.dumps({"id": self.id, "word": self.word, "artists": self.artists, **drawn})


@dataclass
class Gallery:
    id: str  # The unguessable part of its link.
    pictures: list[str] = field(default_factory=list)
    masterpieces: list[str] = field(default_factory=list)
