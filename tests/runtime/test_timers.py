import asyncio
from itertools import pairwise

import pytest

from tadawak.runtime.client import clock_sync
from tadawak.runtime.client.pings import PingScheduler, PingTimer
from tadawak.runtime.room.wakeups import BatchTimer


class Loop:
    """Timers on a clock that the test turns."""

    def __init__(self):
        self.now, self._timers = 1_000_000, []

    def call_later(self, seconds, call, *arguments):
        self._timers.append((self.now + seconds * 1000, call, arguments))

    def run(self, milliseconds):
        end = self.now + milliseconds
        while self._timers and (timer := min(self._timers, key=lambda t: t[0]))[0] <= end:
            self._timers.remove(timer)
            self.now, call, arguments = timer
            call(*arguments)
        self.now = end


@pytest.fixture
def loop(monkeypatch):
    loop = Loop()
    monkeypatch.setattr(asyncio, "get_running_loop", lambda: loop)
    monkeypatch.setattr(clock_sync, "now", lambda: loop.now)
    return loop


def ping_timer(loop, scheduler, burst=False):
    pings = []
    return PingTimer(scheduler, lambda: pings.append(loop.now), burst=burst), pings


def gaps(pings):
    return [later - earlier for earlier, later in pairwise(pings)]


def test_a_new_link_gets_a_burst_and_then_a_ping_every_two_seconds(loop):
    _, pings = ping_timer(loop, PingScheduler(), burst=True)
    loop.run(5_000)
    assert max(gaps(pings)[:9]) <= 40
    assert gaps(pings)[9:] == [2_000, 2_000]


def test_a_race_quickens_the_pings_and_leaving_stops_them(loop):
    scheduler = PingScheduler()
    one, pings = ping_timer(loop, scheduler)
    one.set_racing(True)
    loop.run(3_000)
    assert 140 <= min(gaps(pings)) <= max(gaps(pings)) <= 160
    one.stop()
    pings.clear()
    loop.run(10_000)
    assert (pings, scheduler.wanted) == ([], pytest.approx(0))


def test_many_races_share_a_thousand_pings_a_second(loop):
    scheduler = PingScheduler()
    ping_timers = [ping_timer(loop, scheduler) for _ in range(900)]
    for one, _ in ping_timers:
        one.set_racing(True)
    loop.run(9_000)
    assert sum(len(pings) - 1 for _, pings in ping_timers) == pytest.approx(9_000, rel=0.1)


def test_no_link_is_silent_for_over_two_seconds_however_full_the_server(loop):
    scheduler = PingScheduler()
    ping_timers = [ping_timer(loop, scheduler) for _ in range(5_000)]
    loop.run(9_000)
    assert gaps(ping_timers[-1][1]) == [2_000] * 4


@pytest.mark.parametrize(("rooms", "wait"), [(5, 0), (50, 5), (5_000, 10)])
def test_rooms_wait_for_a_batch_only_on_a_busy_server(loop, rooms, wait):
    batches, turns, start = BatchTimer(range(rooms)), [], loop.now
    for _ in range(3):
        batches.add(lambda: turns.append(loop.now - start))
    loop.run(100)
    assert turns == [0, wait, wait]
