"""A token bucket, for every limit on a rate."""

import time


class Bucket:
    __slots__ = ("_level", "_rate", "_size", "_updated")

    def __init__(self, size: int, per_second: float) -> None:
        self._size, self._rate = size, per_second
        self._level, self._updated = float(size), time.monotonic()

    @property
    def level(self) -> float:
        now = time.monotonic()
        self._level = min(self._size, self._level + (now - self._updated) * self._rate)
        self._updated = now
        return self._level

    def take(self) -> bool:
        if self.level < 1:
            return False
        self._level -= 1
        return True
