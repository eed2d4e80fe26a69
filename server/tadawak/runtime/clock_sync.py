"""Learns a phone's clock and the quality of its link from the round trips of pings."""

import time
from collections import deque
from typing import NamedTuple

from tadawak.games.race import MAX_REFUND, MIN_REFUND, Link
from tadawak.room.wire import Quality

_KEPT = 64  # Enough to have seen a few of a link's spikes.
_BEST = 4
_RECENT = 5
_UNANSWERED = 32
_HEADROOM = 1.25  # The next spike may well be worse than the worst so far.
_SLACK = 5
_DRIFT = 50e-6  # How fast two clocks may run apart.


def now() -> float:
    """Milliseconds. The event loop's own clock is too coarse under uvloop."""
    return time.monotonic() * 1000


class _Sample(NamedTuple):
    doubt: float  # Half the round trip, and more for an older sample. It only orders them.
    round_trip: float
    offset: float  # The phone's clock less ours.


class ClockSync:
    __slots__ = ("_best", "_last_id", "_samples", "_sent")

    def __init__(self) -> None:
        self._samples: deque[_Sample] = deque(maxlen=_KEPT)
        self._best: _Sample | None = None
        self._sent: dict[int, float] = {}
        self._last_id = 0

    @property
    def quality(self) -> Quality:
        recent = sorted(sample.round_trip for sample in list(self._samples)[-_RECENT:])
        usual = recent[len(recent) // 2] if recent else 0
        return "good" if usual < 100 else "fair" if usual < 300 else "poor"

    @property
    def refund(self) -> int:
        trips = [sample.round_trip for sample in self._samples] or [0]
        # All of the slowest trip's extra time may have been spent on the way to us.
        worst_delay = max(trips) - min(trips) / 2
        return min(MAX_REFUND, max(MIN_REFUND, round(worst_delay * _HEADROOM)))

    def ping(self, sent: float) -> int:
        self._last_id += 1
        self._sent[self._last_id] = sent
        self._sent.pop(self._last_id - _UNANSWERED, None)
        return self._last_id

    def pong(self, ping: int, at: float, arrived: float) -> None:
        sent = self._sent.pop(ping, None)
        if sent is None:
            return
        trip = arrived - sent
        new = _Sample(trip / 2 - arrived * _DRIFT, trip, at - (sent + arrived) / 2)
        if self._samples:
            # An offset is wrong by half its round trip at most. Two that cannot both be true
            # mean that the phone's clock stood still while it slept.
            last = self._samples[-1]
            if abs(new.offset - last.offset) > (new.round_trip + last.round_trip) / 2 + _SLACK:
                self._samples.clear()
                self._best = None
        self._samples.append(new)
        self._best = min(self._best or new, new)

    def link(self, moment: float) -> Link:
        if self._best is None:
            return Link()
        offsets = [sample.offset for sample in sorted(self._samples)[:_BEST]]
        return Link(
            clock=moment + self._best.offset,
            refund=self.refund,
            blur=round((max(offsets) - min(offsets)) / 2),
        )

    def phone_clock(self, moment: float) -> float | None:
        return moment + self._best.offset if self._best else None
