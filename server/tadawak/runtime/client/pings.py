"""Times every connection's pings. They are a full server's largest cost, so they are rationed."""

import asyncio
from collections.abc import Callable

from tadawak.runtime.client import clock_sync

# Milliseconds between pings. Frequent ones also keep a phone's Wi-Fi from dozing.
_AT_FIRST, _IN_A_RACE, _WHEN_IDLE = 30, 150, 2_000
_SLOWEST = 8_000
_LONGEST_SILENCE = 2_000  # Any frame tells a client that its link lives.
_BURST = 10
_NEARLY = 2 / 3
_RATION = 1_000  # Pings a second. Where more are wanted, all paces stretch alike.
_TICK = 20


class PingScheduler:
    """One for the server. Timers that are due within the same tick share one callback."""

    def __init__(self) -> None:
        self.wanted = 0.0  # Pings a second, if no pace were stretched.
        self._ticks: dict[int, list[PingTimer]] = {}

    def stretched(self, pace: int) -> float:
        return min(_SLOWEST, pace * max(1, self.wanted / _RATION))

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
    """When one connection is pinged."""

    __slots__ = ("_burst", "_pace", "_ping", "_pinged", "_scheduler", "_spoke", "tick")

    def __init__(self, scheduler: PingScheduler, ping: Callable[[], None], *, burst: bool) -> None:
        self._scheduler, self._ping = scheduler, ping
        self._burst = _BURST if burst else 1
        self._pace = _WHEN_IDLE
        self._pinged = self._spoke = 0.0  # The latter is when the connection last sent a frame.
        self.tick: int | None = None
        scheduler.wanted += 1000 / self._pace
        self.check(clock_sync.now())

    def set_racing(self, racing: bool) -> None:
        pace = _IN_A_RACE if racing else _WHEN_IDLE
        if pace != self._pace and self.tick is not None:
            self._scheduler.wanted += 1000 / pace - 1000 / self._pace
            self._pace = pace
            self.check(clock_sync.now())

    def stop(self) -> None:
        if self.tick is not None:
            self._scheduler.wanted -= 1000 / self._pace
            self.tick = None

    def sends_early(self, now: float) -> bool:
        """Other frames are leaving. A ping that is nearly due saves a packet by going with them."""
        self._spoke = now
        if now < self._pinged + self._scheduler.stretched(self._pace) * _NEARLY:
            return False
        self._pinged = now
        return True

    def check(self, now: float) -> None:
        if self._burst or (due := self._due()) < now + _TICK:
            self._burst = max(0, self._burst - 1)
            self._pinged = self._spoke = now
            self._ping()
            due = now + _AT_FIRST if self._burst else self._due()
        self.tick = self._scheduler.book(self, due)

    def _due(self) -> float:
        return min(
            self._pinged + self._scheduler.stretched(self._pace), self._spoke + _LONGEST_SILENCE
        )
