"""Reads a host's file in a process of its own, so that no file can stall or crash the rooms."""

import asyncio
import logging
import sys
from asyncio.subprocess import DEVNULL, PIPE
from dataclasses import asdict
from typing import Any

import orjson

from tadawak.games.refusal import Refusal

_PATIENCE = 30
_MOST_MEMORY = 2**30

_log = logging.getLogger(__name__)


async def read(data: bytes, game: str, name: str) -> dict[str, Any]:
    """The pack's `items`, and its `problems` with their `row`, `code`, `params` and `message`."""
    # -P: a csv.py in the folder where the host started the server is not ours.
    child = await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-m", __name__, game, name, stdin=PIPE, stdout=PIPE, stderr=DEVNULL
    )
    try:
        async with asyncio.timeout(_PATIENCE):
            output, _ = await child.communicate(data)
        pack: dict[str, Any] = orjson.loads(output)
    except (TimeoutError, orjson.JSONDecodeError):
        _log.info("The pack reader gave no result (exit status %s)", child.returncode)
        raise Refusal("pack_unreadable") from None
    finally:
        if child.returncode is None:
            child.kill()
    return pack


def _main(game: str, name: str) -> None:
    from tadawak.packs import reading  # Only here, so that the server does not load the readers.

    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    pack = reading.read(sys.stdin.buffer.read(), game, name)
    problems = [asdict(problem) | {"message": problem.message} for problem in pack.problems]
    sys.stdout.buffer.write(orjson.dumps({"items": pack.items, "problems": problems}))


if __name__ == "__main__":
    _main(*sys.argv[1:])
