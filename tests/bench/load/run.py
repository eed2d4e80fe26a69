"""One measured run against either server. The server gets one core, and the load another."""

import asyncio
import gc
import os
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random

import httpx
import orjson
import psutil
from prometheus_client.parser import text_string_to_metric_families

from tadawak.settings import Settings
from tests.bench.load.rooms import SOCKETS, Guests, PlayedRoom, RelayedRoom, Tally
from tests.server import Server

_RELAY = Path(__file__).parents[3] / "web" / "bench" / "relay.mjs"
_RECORDED = 100  # Rooms. The relay holds their frames in memory, and replays each in several.
_GAMES = ("tadaaam", "dawak")
_BETWEEN_HOSTS, _TURNED_AWAY = 0.5, 100
_WARM_UP = 6  # Seconds of play before measuring, for Node's compiler and Tadawak's pings.


@dataclass
class Result:
    rooms: int
    seconds: float
    tally: Tally
    cpu: float  # Seconds.
    load_cpu: float
    memory: int
    idle_memory: int
    stall: float | None = None
    refuses_rooms: bool = False
    scripts: list | None = None

    def percentile(self, share):
        ordered = sorted(self.tally.latencies)
        return ordered[int(share * (len(ordered) - 1))]

    def per_action(self, amount):
        return amount / len(self.tally.latencies)

    @property
    def memory_per_socket(self):
        return (self.memory - self.idle_memory) / (self.rooms * SOCKETS)


@contextmanager
def on_the_servers_core():
    """What is started in here stays on the first core. Afterwards this process has the others."""
    first, *others = _CORES
    os.sched_setaffinity(0, {first})
    try:
        yield
    finally:
        os.sched_setaffinity(0, others or {first})


_CORES = sorted(os.sched_getaffinity(0))


@contextmanager
def serving(**options):
    with tempfile.TemporaryDirectory(prefix="tadawak-bench-") as folder:
        with on_the_servers_core():
            server = _server(folder, **options).start()
        try:
            yield server
        finally:
            server.kill()


@contextmanager
def release(revision):
    """Installs another revision beside this one, and yields the options that start it."""
    with tempfile.TemporaryDirectory(prefix="tadawak-release-") as folder:
        for command in (
            ["git", "clone", "--quiet", Path(__file__).parents[3], "."],
            ["git", "checkout", "--quiet", revision],
            ["make", ".venv/runtime", "web/dist/manifest.json"],
        ):
            subprocess.run(command, cwd=folder, check=True, capture_output=True)
        yield {"command": (f"{folder}/.venv/bin/tadawak",)}


async def tadawak(count, seconds, guests=Guests.TODAYS, **options):
    with serving(**options) as server:
        return await _play(server, count, seconds, guests)


async def besieged(seconds):
    """Hosts keep coming, with no cap on rooms, until the server has turned enough of them away."""
    with serving(max_rooms=10_000, max_busy=Settings().max_busy) as server:
        process, rooms, refusals = psutil.Process(server.process.pid), [], 0
        idle_memory = memory_at_rest(process)

        async def arrive():
            opened = await asyncio.to_thread(server.open_room)
            room = PlayedRoom(Tally(), _GAMES[len(rooms) % 2], Random(len(rooms)))
            with suppress(KeyError, TimeoutError):  # Refused at the door, or at the first socket.
                await asyncio.wait_for(room.open(server.port, opened), 5)
                rooms.append(room)
                return True
            return False

        async def play():
            while refusals < _TURNED_AWAY:
                await asyncio.gather(_tick(list(rooms), 1), asyncio.sleep(1))

        playing = asyncio.create_task(play())
        while refusals < _TURNED_AWAY:
            is_in, _ = await asyncio.gather(arrive(), asyncio.sleep(_BETWEEN_HOSTS))
            refusals += not is_in
        await playing
        result = await measure(rooms, seconds, process, idle_memory)
        for room in rooms:
            room.close()
        return result


async def under_way(server, count, guests=Guests.TODAYS):
    """Rooms that are spread over all phases, and have warmed the server up."""
    tally = Tally()
    rooms = [PlayedRoom(tally, _GAMES[n % 2], Random(n), guests) for n in range(count)]
    opened = [server.open_room() for _ in rooms]
    await _open(room.open(server.port, each) for room, each in zip(rooms, opened, strict=True))
    await _open((room.get_ahead() for room in rooms), at_once=32)
    await _tick(rooms, _WARM_UP)
    return rooms


async def _play(server, count, seconds, guests):
    process = psutil.Process(server.process.pid)
    idle_memory = memory_at_rest(process)
    rooms = await under_way(server, count, guests)
    for room in rooms[:_RECORDED]:
        room.record = []
    lag_before = _loop_lag(server)
    result = await measure(rooms, seconds, process, idle_memory)
    stalls = (top for top, total in _loop_lag(server).items() if total > lag_before[top])
    result.stall = max(stalls)
    result.refuses_rooms = "host_token" not in server.open_room()
    result.scripts = [room.script() for room in rooms[:_RECORDED]]
    for room in rooms:
        room.close()
    if server.errors:
        print(server.errors)
    return result


async def relay(played, seconds):
    """Sends the frames of that run again, and as many pings and beats."""
    count, scripts = played.rooms, played.scripts
    rates = {
        "ping": played.tally.pings / played.seconds,
        "beat": played.tally.beats / played.seconds,
    }
    with tempfile.NamedTemporaryFile(suffix=".json") as file:
        file.write(orjson.dumps({"scripts": scripts, "rates": rates}))
        file.flush()
        node = _start_relay(file.name)
        try:
            port, process = int(node.stdout.readline()), psutil.Process(node.pid)
            idle_memory, tally = memory_at_rest(process), Tally()
            rooms = [RelayedRoom(tally) for _ in range(count)]
            await _open(room.open(port, n, scripts) for n, room in enumerate(rooms))
            await _tick(rooms, _WARM_UP)
            result = await measure(rooms, seconds, process, idle_memory)
            for room in rooms:
                room.close()
            return result
        finally:
            node.kill()
            node.communicate()


def launch(**options):
    """Seconds from starting the process until the home page has been read."""
    with tempfile.TemporaryDirectory(prefix="tadawak-bench-") as folder, on_the_servers_core():
        server, began = _server(folder, **options), time.monotonic()
        with server:
            server.http.get("/").raise_for_status()
            return time.monotonic() - began


def _server(folder, **options):
    server = Server(Path(folder), **options)
    server.variables.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed one has its bytecode.
    return server


def _start_relay(scripts):
    with on_the_servers_core():
        return subprocess.Popen(["node", _RELAY, scripts], stdout=subprocess.PIPE)


async def _open(openings, at_once=4):
    async def work():
        for opening in openings:
            await opening

    await asyncio.gather(*(work() for _ in range(at_once)))


async def _tick(rooms, seconds):
    """Each room acts once a second, at a moment of its own."""
    rng, began = Random(1), time.monotonic()
    moments = sorted(((rng.random(), room) for room in rooms), key=lambda moment: moment[0])
    for second in range(seconds):
        for offset, room in moments:
            await asyncio.sleep(began + second + offset - time.monotonic())
            room.tick()


async def measure(rooms, seconds, process, idle_memory):
    await _settle(rooms)
    tally = Tally()
    for room in rooms:
        room.tally, room.record = tally, None if room.record is None else []
    gc.disable()  # A pause here would be blamed on the server.
    began, cpu, load_cpu = time.monotonic(), _cpu(process), time.process_time()
    await _tick(rooms, seconds)
    await _settle(rooms)
    cpu, load_cpu = _cpu(process) - cpu, time.process_time() - load_cpu
    gc.enable()
    for room in rooms:
        room.tally = Tally()
    memory = process.memory_info().rss
    return Result(len(rooms), time.monotonic() - began, tally, cpu, load_cpu, memory, idle_memory)


async def _settle(rooms):
    async with asyncio.timeout(60):
        for room in rooms:
            if room.step:
                await room.step.replied.wait()
    await asyncio.sleep(0.05)
    for room in rooms:
        room.settle()


def memory_at_rest(process):
    """Word lists load after the first page, and are no guest's doing."""
    while process.cpu_percent(interval=1) > 10:
        pass
    return process.memory_info().rss


def _cpu(process):
    """Of all its threads, to the nanosecond."""
    threads = Path(f"/proc/{process.pid}/task").iterdir()
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


def _loop_lag(server):
    """How many of the server's samples fell in each bucket, by its upper end in seconds."""
    text = httpx.get(f"{server.url}/metrics", trust_env=False, timeout=60).text
    samples = (s for family in text_string_to_metric_families(text) for s in family.samples)
    buckets = [s for s in samples if s.name == "tadawak_loop_lag_seconds_bucket"]
    below = [0, *(bucket.value for bucket in buckets)]
    return {float(b.labels["le"]): b.value - less for b, less in zip(buckets, below, strict=False)}
