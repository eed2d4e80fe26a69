"""How hard the node works, which tells when it is full on any processor."""

import asyncio
import time

from tadawak.runtime import metrics

_SAMPLE, _MEMORY = 0.1, 5  # Seconds.
_LATE = 0.006  # Seconds. A node that shares its core runs late without looking busy.
_FEW_ROOMS = 50  # They strain nothing, so a host on a busy laptop is never turned away.


class Strain:
    def __init__(self, max_busy_percent: int) -> None:
        self._lag, self._busy, self._max_busy = 0.0, 0.0, max_busy_percent / 100

    async def watch(self) -> None:
        while True:
            began, worked = time.monotonic(), time.process_time()
            await asyncio.sleep(_SAMPLE)
            took = max(_SAMPLE, time.monotonic() - began)
            self.note(lag=took - _SAMPLE, busy=(time.process_time() - worked) / took)

    def note(self, lag: float, busy: float) -> None:
        metrics.LOOP_LAG.observe(lag)
        # Capped, since one long stall is no crowd.
        self._lag += (min(lag, _SAMPLE) - self._lag) * _SAMPLE / _MEMORY
        self._busy += (busy - self._busy) * _SAMPLE / _MEMORY

    def is_too_much(self, rooms: int) -> bool:
        if rooms <= _FEW_ROOMS or not self._max_busy:
            return False
        return self._busy > self._max_busy or self._lag > _LATE
