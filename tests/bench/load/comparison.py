"""This checkout, a release and the relay take turns, since a machine's speed drifts."""

from collections import defaultdict
from statistics import median

from tests.bench.load import run
from tests.bench.load.rooms import Guests

HEAD = (
    "| Server | Rooms | Actions | p50 ms | p99 ms | CPU µs an action | Core busy |"
    " Frames; KB; pings an action | MB | KB a socket |\n|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|"
)
OURS, RELEASE, RELAY = "This checkout", "The release", "The relay"
RELEASED_CLIENTS = f"{OURS}, to released clients"
AUTOMATIC = f"{OURS}, automatic modes"
RELEASES_RELAY = f"{RELAY}, with the release's frames"

_FIGURES = {
    "CPU µs an action": lambda result: result.per_action(result.cpu) * 1e6,
    "Core busy, %": lambda result: result.cpu / result.seconds * 100,
    "KB an action": lambda result: result.per_action(result.tally.bytes) / 1000,
    "KB a socket": lambda result: result.memory_per_socket / 1000,
    "p50 ms": lambda result: result.percentile(0.5),
    "p99 ms": lambda result: result.percentile(0.99),
}


def show(name, result):
    tally, each = result.tally, result.per_action
    cells = (
        name,
        result.rooms,
        len(tally.latencies),
        f"{result.percentile(0.5):.1f}",
        f"{result.percentile(0.99):.1f}",
        f"{each(result.cpu) * 1e6:.0f}",
        f"{result.cpu / result.seconds:.0%}",
        f"{each(tally.frames):.1f}; {each(tally.bytes) / 1000:.1f}; {each(tally.pings):.1f}",
        f"{result.memory / 1e6:.0f}",
        f"{result.memory_per_socket / 1000:.0f}",
    )
    notes = [f"{tally.refused} refused", f"{tally.dropped} sockets lost"]
    notes.append(f"load generator {result.load_cpu / result.seconds:.0%} busy")
    if result.stall is not None:
        notes.append(f"longest stall under {result.stall * 1000:g} ms")
    if result.refuses_rooms:
        notes.append("refuses new rooms")
    print("|", " | ".join(map(str, cells)), "|", ", ".join(notes), flush=True)
    return result


async def of_load(release, sizes, seconds, rounds):
    print(f"\n{HEAD}")
    results = defaultdict(lambda: defaultdict(list))
    for _ in range(rounds):
        for rooms in sizes:
            async for name, result in _round(release, rooms, seconds):
                results[rooms][name].append(show(name, result))
    for rooms, sides in results.items():
        print(f"\n| {rooms} rooms | {' | '.join(_FIGURES)} | CPU to the release's |")
        print("|---" + "|--:" * (len(_FIGURES) + 1) + "|")
        for name, runs in sides.items():
            cells = [_spread(map(figure, runs), "{:.1f}") for figure in _FIGURES.values()]
            print(f"| {name} | {' | '.join(cells)} | {_cpu_ratio(runs, sides[RELEASE])} |")
        for relay in (RELAY, RELEASES_RELAY):
            print(f"{OURS}, as a multiple of: {relay}: {_cpu_ratio(sides[OURS], sides[relay])}")


def of_launch(release, rounds=9):
    ours, theirs = zip(*((run.launch(), run.launch(**release)) for _ in range(rounds)), strict=True)
    ratios = (mine / other for mine, other in zip(ours, theirs, strict=True))
    print(
        f"Launch to the first page: {_spread(ours)} s, the release {_spread(theirs)} s,"
        f" a ratio of {_spread(ratios)}"
    )


async def _round(release, rooms, seconds):
    ours = await run.tadawak(rooms, seconds)
    yield OURS, ours
    theirs = await run.tadawak(rooms, seconds, Guests.RELEASED, **release)
    yield RELEASE, theirs
    yield RELEASED_CLIENTS, await run.tadawak(rooms, seconds, Guests.RELEASED)
    yield AUTOMATIC, await run.tadawak(rooms, seconds, Guests.AUTOMATIC)
    for name, played in ((RELAY, ours), (RELEASES_RELAY, theirs)):
        yield name, await run.relay(played, seconds)
        played.scripts = None  # They would fill the memory by the last round.


def _cpu_ratio(runs, others):
    cpu = _FIGURES["CPU µs an action"]
    return _spread(cpu(run) / cpu(other) for run, other in zip(runs, others, strict=True))


def _spread(values, form="{:.2f}"):
    values = list(values)
    return f"{form} ({form} to {form})".format(median(values), min(values), max(values))
