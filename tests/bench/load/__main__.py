"""Plays real games in many rooms, beside a release and a bare Socket.IO relay."""

import argparse
import resource
from itertools import count

import uvloop

from tadawak.serving import open_files
from tests.bench.load import comparison, crowd, run
from tests.bench.load.comparison import HEAD, OURS, show

_SLOW = 100  # Milliseconds at p99.


async def fill(step, seconds):
    for rooms in count(step, step):
        result = show(OURS, await run.tadawak(rooms, seconds, max_rooms=10 * rooms))
        if result.percentile(0.99) > _SLOW:
            print(f"\np99 passes {_SLOW} ms between {rooms - step} and {rooms} rooms")
            return
        if (rooms + step) * 10 > resource.getrlimit(resource.RLIMIT_NOFILE)[1] - 100:
            print(f"\np99 is under {_SLOW} ms at {rooms} rooms, and more need a higher ulimit -n")
            return


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.load", description=__doc__)
    parser.add_argument("--rooms", type=int, nargs="+", default=[30, 100, 300])
    parser.add_argument("--seconds", type=int, default=15, help="for each run")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--against", metavar="REVISION", default="1e02c38")
    parser.add_argument(
        "--only",
        choices=("launch", "alone", "crowd", "fill", "siege"),
        help="`alone` is this checkout, to profile. The last three run only when named",
    )
    given = parser.parse_args()
    open_files.raise_limit()  # For the phones. The release inherits it, and raises none itself.
    if given.only in ("alone", "fill", "siege"):
        print(HEAD)
    match given.only:
        case "alone":
            for rooms in given.rooms:
                show(OURS, uvloop.run(run.tadawak(rooms, given.seconds)))
        case "crowd":
            uvloop.run(crowd.measure())
        case "fill":
            uvloop.run(fill(given.rooms[-1], given.seconds))
        case "siege":
            show(f"{OURS}, filled until it refuses", uvloop.run(run.besieged(given.seconds)))
        case _:
            with run.release(given.against) as release:
                comparison.of_launch(release)
                if not given.only:
                    uvloop.run(
                        comparison.of_load(release, given.rooms, given.seconds, given.rounds)
                    )


if __name__ == "__main__":
    main()
