"""Has the rooms of a busy server take their turns together, on a beat.

They then share a commit, and each finds the code that the one before left in the CPU's cache.
"""

import asyncio
from collections.abc import Callable, Sized

from tadawak.runtime import clock_sync

# Milliseconds from one beat to the next. A server with a few parties never waits.
_PER_ROOM, _SLOWEST = 0.1, 10


class Metronome:
    def __init__(self, rooms: Sized) -> None:
        self._rooms = rooms
        self._waiting: list[Callable[[], None]] = []
        self._last_beat = 0.0

    def on_the_beat(self, call: Callable[[], None]) -> None:
        self._waiting.append(call)
        if len(self._waiting) > 1:
            return
        pace = min(_SLOWEST, len(self._rooms) * _PER_ROOM)
        wait = self._last_beat + pace - clock_sync.now()
        if wait < 1:
            self._beat()
        else:
            asyncio.get_running_loop().call_later(wait / 1000, self._beat)

    def _beat(self) -> None:
        self._last_beat = clock_sync.now()
        waiting, self._waiting = self._waiting, []
        for call in waiting:
            call()
