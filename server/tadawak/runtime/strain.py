"""How far the event loop runs behind, which tells a full node on any processor."""

import asyncio
import time

from tadawak.runtime import metrics

_SAMPLE, _MEMORY = 0.1, 5  # Seconds.
_FEW_ROOMS = 50  # They strain nothing, so a host on a busy laptop is never turned away.


class Strain:
    def __init__(self, max_lag_ms: int) -> None:
        self._lag, self._max_lag = 0.0, max_lag_ms / 1000

    async def watch(self) -> None:
        while True:
            due = time.monotonic() + _SAMPLE
            await asyncio.sleep(_SAMPLE)
            self.note(max(0, time.monotonic() - due))

    def note(self, lag: float) -> None:
        metrics.LOOP_LAG.observe(lag)
        # Capped, since one long stall is no crowd.
        self._lag += (min(lag, _SAMPLE) - self._lag) * _SAMPLE / _MEMORY

    def is_too_much(self, rooms: int) -> bool:
        return rooms > _FEW_ROOMS and 0 < self._max_lag < self._lag
