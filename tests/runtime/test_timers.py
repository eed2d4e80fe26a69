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
    """With the times of its pings, and those of its pings and beats together."""
    pings, frames = [], []

    def speak(is_a_ping):
        frames.append(loop.now)
        pings.extend([loop.now] * is_a_ping)

    return PingTimer(scheduler, speak, burst=burst), pings, frames


def gaps(times):
    return [later - earlier for earlier, later in pairwise(times)]


def racers(loop, count):
    scheduler = PingScheduler()
    timers = [ping_timer(loop, scheduler) for _ in range(count)]
    loop.run(100)
    for timer, *_ in timers:
        timer.set_racing(True)
    return scheduler, *timers[-1]


def test_a_new_link_gets_a_burst_and_then_a_ping_every_two_seconds(loop):
    _, pings, _ = ping_timer(loop, PingScheduler(), burst=True)
    loop.run(5_000)
    assert max(gaps(pings)[:23]) <= 40
    assert gaps(pings)[23:] == [2_000, 2_000]


def test_a_race_keeps_the_link_awake_and_leaving_stops_that(loop):
    scheduler, timer, pings, frames = racers(loop, 1)
    loop.run(3_000)
    assert 140 <= min(gaps(frames)[1:]) <= max(gaps(frames)[1:]) <= 160
    assert 400 <= min(gaps(pings)) <= max(gaps(pings)) <= 600
    timer.stop()
    frames.clear()
    loop.run(10_000)
    assert (frames, scheduler.links, scheduler.racers) == ([], 0, 0)


@pytest.mark.parametrize(("count", "silence"), [(150, 150), (280, 280), (900, 2_000)])
def test_many_racers_share_a_thousand_frames_a_second_while_that_keeps_them_awake(
    loop, count, silence
):
    *_, frames = racers(loop, count)
    loop.run(9_000)
    assert max(gaps(frames)[1:]) == pytest.approx(silence, abs=20)


def test_no_link_is_silent_for_over_two_seconds_however_full_the_server(loop):
    scheduler = PingScheduler()
    _, pings, frames = [ping_timer(loop, scheduler) for _ in range(5_000)][-1]
    loop.run(17_000)
    assert (gaps(frames), gaps(pings)) == ([2_000] * 8, [8_000] * 2)


@pytest.mark.parametrize(("rooms", "wait"), [(100, 0), (200, 5), (5_000, 10)])
def test_rooms_wait_for_a_batch_only_on_a_busy_server(loop, rooms, wait):
    batches, turns, start = BatchTimer(range(rooms)), [], loop.now
    for _ in range(3):
        batches.add(lambda: turns.append(loop.now - start))
    loop.run(100)
    assert turns == [0, wait, wait]
