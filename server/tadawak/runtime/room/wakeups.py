"""When a room's task runs: after an input or at a timer, and on a busy node with the others."""

import asyncio
from collections.abc import Callable, Sized

from tadawak.runtime.client import clock_sync

# Milliseconds from one batch to the next. Up to a hundred rooms, none waits.
_FEW_ROOMS, _PER_ROOM, _SLOWEST = 100, 0.05, 10


class BatchTimer:
    """Rooms that run together share a commit, and find the code still in the CPU's cache."""

    def __init__(self, rooms: Sized) -> None:
        self._rooms = rooms
        self._waiting: list[Callable[[], None]] = []
        self._last_batch = 0.0

    def add(self, call: Callable[[], None]) -> None:
        self._waiting.append(call)
        if len(self._waiting) > 1:
            return
        pace = min(_SLOWEST, (len(self._rooms) - _FEW_ROOMS) * _PER_ROOM)
        wait = self._last_batch + pace - clock_sync.now()
        if wait < 1:
            self._run_batch()
        else:
            asyncio.get_running_loop().call_later(wait / 1000, self._run_batch)

    def _run_batch(self) -> None:
        self._last_batch = clock_sync.now()
        waiting, self._waiting = self._waiting, []
        for call in waiting:
            call()


class Wakeup:
    """Its timer outlives a wake-up, since most waits are for the same time as the one before."""

    def __init__(self, batches: BatchTimer) -> None:
        self._batches = batches
        self._woken = asyncio.Event()
        self._timer: asyncio.TimerHandle | None = None
        self._set_for: float | None = None

    def wake(self) -> None:
        self._batches.add(self._woken.set)

    async def wait(self, until: float) -> None:
        if until != self._set_for:
            self.cancel()
            delay = max(1, until - clock_sync.now()) / 1000
            self._timer = asyncio.get_running_loop().call_later(delay, self._fire)
            self._set_for = until
        await self._woken.wait()
        self._woken.clear()

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._set_for = None

    def _fire(self) -> None:
        self._timer = self._set_for = None
        self.wake()
