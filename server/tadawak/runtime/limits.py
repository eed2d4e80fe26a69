"""Rate limits. A whole party shares one address, so those per address are generous."""

import time

FRAMES_A_SECOND = 100
FRAME_BURST = 300
ROOMS_A_MINUTE = 30
WRONG_CODES_A_MINUTE = 60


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


class PerAddress:
    def __init__(self, a_minute: int, enabled: bool) -> None:
        self._a_minute, self._enabled = a_minute, enabled
        self._buckets: dict[str, Bucket] = {}

    def take(self, address: str) -> bool:
        if not self._enabled:
            return True
        if address not in self._buckets:
            self._buckets[address] = Bucket(self._a_minute, self._a_minute / 60)
        return self._buckets[address].take()

    def is_used_up(self, address: str) -> bool:
        return address in self._buckets and self._buckets[address].level < 1

    def forget_the_quiet(self) -> None:
        busy = (item for item in self._buckets.items() if item[1].level < self._a_minute)
        self._buckets = dict(busy)
