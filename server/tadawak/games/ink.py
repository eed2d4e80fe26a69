"""Ink lives beside the state, not in it, so that each stroke is stored and sent only once."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import orjson
from typing_extensions import TypedDict


class StrokeView(TypedDict):
    """A stroke with no points wipes the half. A `joined` one carries on the one before it."""

    colour: int
    width: int
    points: list[list[int]]
    joined: bool


@dataclass(frozen=True, slots=True, eq=False)
class Stroke:
    """Kept encoded: as Python lists its points would take ten times the memory."""

    colour: int
    joined: bool
    length: int
    encoded: bytes

    @classmethod
    def of(cls, view: StrokeView) -> Self:
        # A copy, since orjson's own bytes keep a buffer of several kilobytes.
        encoded = bytes(memoryview(orjson.dumps(view)))
        return cls(view["colour"], view["joined"], len(view["points"]), encoded)


# The strokes of each half, by the half's id. Tuples, so that a shallow copy is a snapshot.
Ink = dict[str, tuple[Stroke, ...]]


@dataclass(frozen=True, slots=True)
class InkChange:
    """Keep a half's first `keep` strokes, and add these."""

    half: str
    keep: int
    strokes: Sequence[Stroke]


def changes(
    before: Mapping[str, tuple[Stroke, ...]], after: Mapping[str, tuple[Stroke, ...]]
) -> Iterator[InkChange]:
    """What turns each half of `before` into that of `after`."""
    for half, new in after.items():
        old = before.get(half)
        if old is not new:
            keep = 0
            for had, has in zip(old or (), new, strict=False):
                if had is not has:
                    break
                keep += 1
            yield InkChange(half, keep, new[keep:])


def encode(strokes: Sequence[Stroke]) -> bytes:
    return b"[" + b",".join(stroke.encoded for stroke in strokes) + b"]"
