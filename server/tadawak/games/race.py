"""The fair race: touches are ordered by when the finger landed, not when the packet did.

A touch carries the phone's own time. The server knows that phone's clock from its pings, so it
can tell how long the touch was under way and refund that, up to what the link has been seen to
need. The first arrival opens a window in which slower links can still overtake it.
"""

from collections.abc import Iterable
from dataclasses import dataclass

MIN_REFUND = 50
MAX_REFUND = 400
MIN_WINDOW = 60
MIN_TIE = 10


@dataclass(frozen=True)
class Link:
    """What the server knew of a phone's link when a frame came in. Times are milliseconds."""

    clock: float | None = None  # What the phone's clock read at that moment.
    refund: int = MIN_REFUND  # The longest delay that the link's round trips make believable.
    blur: int = 0  # How far off `clock` may be.

    def age(self, claimed: float | None) -> float:
        """How long ago the phone says that something happened."""
        if claimed is None or self.clock is None:
            return 0
        return max(0, self.clock - claimed)


@dataclass(frozen=True)
class Touch:
    player: str
    at: int
    blur: int


def touch(player: str, claimed: float | None, link: Link, opened: int, arrived: int) -> Touch:
    refund = round(min(link.age(claimed), link.refund, MAX_REFUND))
    return Touch(player, max(opened, arrived - refund), link.blur)


def window(refunds: Iterable[int]) -> int:
    """How long after the first arrival an earlier touch could still come in."""
    return min(MAX_REFUND, max([MIN_WINDOW, *refunds]))


def in_order(touches: Iterable[Touch]) -> list[Touch]:
    return sorted(touches, key=lambda touch: touch.at)


def leaders(touches: Iterable[Touch]) -> list[str]:
    """The first to touch, and everyone whom the clocks cannot tell from them."""
    order = in_order(touches)
    return [
        touch.player
        for touch in order
        if touch.at - order[0].at < max(MIN_TIE, touch.blur + order[0].blur)
    ]
