"""Ink lives beside the state, not in it, so that each stroke is stored and sent only once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import orjson
from typing_extensions import TypedDict

WIDTH, HEIGHT = 1000, 1500  # Of a canvas.
COLOURS, PEN_WIDTHS = 8, 3
ERASER = COLOURS - 1


class StrokeView(TypedDict):
    """A stroke with no points wipes the canvas. A `joined` one carries on the one before it."""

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
    def of(cls, view: StrokeView) -> "Stroke":
        if not view["points"]:
            return WIPE
        # A copy, since orjson's own bytes keep a buffer of several kilobytes.
        encoded = bytes(memoryview(orjson.dumps(view)))
        return cls(view["colour"], view["joined"], len(view["points"]), encoded)


WIPE = Stroke(
    ERASER, False, 0, orjson.dumps(StrokeView(colour=ERASER, width=0, points=[], joined=False))
)

# The strokes of each canvas, by the canvas's id. Tuples, so that a shallow copy is a snapshot.
Ink = dict[str, tuple[Stroke, ...]]


def uncleared(strokes: tuple[Stroke, ...]) -> tuple[Stroke, ...]:
    """What was drawn since the last wipe, which is all that anyone but its artist may get."""
    return strokes[len(strokes) - strokes[::-1].index(WIPE) :] if WIPE in strokes else strokes


def changes(before: Ink, after: Ink) -> Iterator[tuple[str, int, Sequence[Stroke]]]:
    """For each canvas that has changed: how many of its strokes to keep, and which to add."""
    for canvas, new in after.items():
        old = before.get(canvas)
        if old is not new:
            keep = 0
            for had, has in zip(old or (), new, strict=False):
                if had is not has:
                    break
                keep += 1
            yield canvas, keep, new[keep:]


def encode(strokes: Sequence[Stroke]) -> orjson.Fragment:
    return orjson.Fragment(b"[" + b",".join(stroke.encoded for stroke in strokes) + b"]")
