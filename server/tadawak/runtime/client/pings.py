"""Times every connection's pings and beats. They would be a server's largest cost.

A ping is answered, which samples the phone's clock. A beat only breaks a silence: that tells a
page that its link lives, and before a race it keeps the phone's Wi-Fi from dozing.
"""

import asyncio
from collections.abc import Callable
from math import inf
from typing import NamedTuple

from tadawak.runtime.client import clock_sync


class Intervals(NamedTuple):
    """The most milliseconds between two pings, and between any two frames."""

    ping: int
    silence: int


_AT_FIRST, _IN_A_RACE, _IDLE = Intervals(30, 30), Intervals(600, 150), Intervals(2_000, 2_000)
_BURST = 24
_NEARLY = 2 / 3
_TICK = 20

# A busy node stretches the intervals: by a millisecond for each racer, and by ten for each link.
_TOO_SLOW_TO_WAKE, _FOR_EACH_LINK, _SLOWEST = 300, 10, 12_000


class PingScheduler:
    """One for the server. Timers that are due within the same tick share one callback."""

    def __init__(self) -> None:
        self.links = self.racers = 0
        self.idle, self.in_a_race = _IDLE, _IN_A_RACE
        self._ticks: dict[int, list[PingTimer]] = {}

    def count(self, links: int, racers: int) -> None:
        self.links += links
        self.racers += racers
        if links:
            ping = min(_SLOWEST, max(_IDLE.ping, self.links * _FOR_EACH_LINK))
            self.idle = Intervals(ping, _IDLE.silence)
        if self.racers > _TOO_SLOW_TO_WAKE:
            self.in_a_race = self.idle
        else:
            self.in_a_race = Intervals(_IN_A_RACE.ping, max(_IN_A_RACE.silence, self.racers))

    def book(self, timer: "PingTimer", due: float) -> int:
        tick = round(due / _TICK)
        if tick not in self._ticks:
            self._ticks[tick] = []
            delay = tick * _TICK - clock_sync.now()
            asyncio.get_running_loop().call_later(delay / 1000, self._fire, tick)
        self._ticks[tick].append(timer)
        return tick

    def _fire(self, tick: int) -> None:
        now = max(clock_sync.now(), tick * _TICK)
        for timer in self._ticks.pop(tick):
            if timer.tick == tick:
                timer.check(now)


class PingTimer:
    """One connection's. It calls `send` with True for a ping, and with False for a beat."""

    __slots__ = ("_burst", "_pinged_at", "_scheduler", "_send", "_sent_at", "is_racing", "tick")

    def __init__(
        self, scheduler: PingScheduler, send: Callable[[bool], None], *, burst: bool
    ) -> None:
        self._scheduler, self._send = scheduler, send
        self._burst = _BURST if burst else 1
        self._pinged_at, self._sent_at = -inf, clock_sync.now()
        self.is_racing = False
        self.tick: int | None = scheduler.book(self, self._sent_at + _AT_FIRST.ping)
        scheduler.count(links=1, racers=0)

    def set_racing(self, is_racing: bool) -> None:
        self._scheduler.count(links=0, racers=is_racing - self.is_racing)
        self.is_racing = is_racing
        if not self._burst and (silence := self._intervals.silence) < _IDLE.silence:
            self.tick = self._scheduler.book(self, clock_sync.now() + silence)

    def stop(self) -> None:
        self._scheduler.count(links=-1, racers=-self.is_racing)
        self.tick = None

    def takes_a_ping_along(self, now: float) -> bool:
        """Frames are leaving. A ping that is nearly due saves a packet by going with them."""
        self._sent_at = now
        if now < self._pinged_at + self._intervals.ping * _NEARLY:
            return False
        self._pinged_at, self._burst = now, max(0, self._burst - 1)
        return True

    def check(self, now: float) -> None:
        if (due := self._due()) < now + _TICK:
            self._send(self.takes_a_ping_along(max(now, due)))
            due = self._due()
        if self.tick is not None:
            self.tick = self._scheduler.book(self, due)

    def _due(self) -> float:
        ping, silence = self._intervals
        return min(self._pinged_at + ping, self._sent_at + silence)

    @property
    def _intervals(self) -> Intervals:
        if self._burst:
            return _AT_FIRST
        return self._scheduler.in_a_race if self.is_racing else self._scheduler.idle
