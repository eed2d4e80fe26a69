"""Learns a phone's clock and the quality of its link from the round trips of pings.

The phone says what its clock read when a ping came. Less the time of sending, that is its clock's
offset plus the way there. The time of the pong's arrival less that reading is the way back less
the offset. So the offset is half the difference of the two, each taken from the trip on which
that way was fastest. One trip that is fast both ways would take far more pings to find.
"""

import time
from array import array
from math import inf

from tadawak.games.race import MAX_REFUND, MIN_REFUND, Link
from tadawak.protocol.frames import Quality

_KEPT = 64  # Enough to have seen a few of a link's spikes.
_BEST = 3
_RECENT = 5
_UNANSWERED = 32
_UNSEEN = 16  # The next spike may be worse than the worst so far: by a quarter after 64 trips.
_SLACK = 5
_DRIFT = 50e-6  # How fast two clocks may run apart.


def now() -> float:
    """Milliseconds. uvloop's clock is too coarse, and so is `monotonic` on Windows before 3.13."""
    return time.perf_counter() * 1000


class _Way:
    """One direction's times. A later one gets a discount, since the clocks drift meanwhile."""

    __slots__ = ("_discounted", "fastest", "least")

    def __init__(self) -> None:
        self._discounted = array("d")  # A sixth of the memory of a list.
        self.fastest = self.least = inf  # As it was measured, and discounted.

    def add(self, took: float, discount: float) -> None:
        del self._discounted[: 1 - _KEPT]
        self._discounted.append(took - discount)
        if took - discount < self.least:
            self.fastest, self.least = took, took - discount

    @property
    def spread(self) -> float:
        best = sorted(self._discounted)[:_BEST]
        return best[-1] - best[0]


class ClockSync:
    __slots__ = ("_back", "_sent", "_there", "_trips", "last_ping", "offset")

    def __init__(self) -> None:
        self._there, self._back, self._trips = _Way(), _Way(), array("d")
        self._sent: dict[int, float] = {}
        self.last_ping = 0
        self.offset: float | None = None  # The phone's clock less ours.

    @property
    def quality(self) -> Quality:
        recent = sorted(self._trips[-_RECENT:])
        usual = recent[len(recent) // 2] if recent else 0
        return "good" if usual < 100 else "fair" if usual < 300 else "poor"

    @property
    def refund(self) -> int:
        trips = self._trips or [0]
        # All of the slowest trip's extra time may have been spent on the way to us.
        worst_delay = max(trips) - min(trips) / 2
        return min(MAX_REFUND, max(MIN_REFUND, round(worst_delay * (1 + _UNSEEN / len(trips)))))

    def ping(self, sent: float) -> int:
        self.last_ping += 1
        self._sent[self.last_ping] = sent
        self._sent.pop(self.last_ping - _UNANSWERED, None)
        return self.last_ping

    def pong(self, ping: int, at: float, arrived: float) -> None:
        sent = self._sent.pop(ping, None)
        if sent is None:
            return
        there, back, discount = at - sent, arrived - at, arrived * _DRIFT
        # No trip takes less than no time. If one seems to, the phone's clock stopped in a sleep.
        if min(there + self._back.least, back + self._there.least) + discount < -_SLACK:
            self._there, self._back, self._trips = _Way(), _Way(), array("d")
        self._there.add(there, discount)
        self._back.add(back, discount)
        del self._trips[: 1 - _KEPT]
        self._trips.append(arrived - sent)
        self.offset = (self._there.fastest - self._back.fastest) / 2

    def link(self, moment: float) -> Link:
        if self.offset is None:
            return Link()
        blur = max(self._there.spread, self._back.spread) / 2
        return Link(moment + self.offset, self.refund, round(blur))
