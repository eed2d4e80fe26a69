"""Wakes a task when it is rung, or at a set time."""

import asyncio

from tadawak.runtime import clock_sync
from tadawak.runtime.metronome import Metronome


class Alarm:
    """Its timer outlives a ring, since most waits are for the same time as the one before."""

    def __init__(self, metronome: Metronome) -> None:
        self._metronome = metronome
        self._rung = asyncio.Event()
        self._timer: asyncio.TimerHandle | None = None
        self._set_for: float | None = None

    def ring(self) -> None:
        self._metronome.on_the_beat(self._rung.set)

    async def wait(self, until: float) -> None:
        if until != self._set_for:
            self.cancel()
            delay = max(1, until - clock_sync.now()) / 1000
            self._timer = asyncio.get_running_loop().call_later(delay, self._go_off)
            self._set_for = until
        await self._rung.wait()
        self._rung.clear()

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._set_for = None

    def _go_off(self) -> None:
        self._timer = self._set_for = None
        self.ring()
