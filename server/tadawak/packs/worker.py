"""Reads and writes hosts' files in a process of its own, so that none can stall or crash a room."""

import asyncio
from tempfile import TemporaryFile
from typing import IO, Any, NamedTuple

import orjson

from tadawak.games.refusal import require
from tadawak.packs import child
from tadawak.packs.doubts import Settled

_JOBS = "tadawak.packs.jobs"
_PATIENCE = 300  # Seconds.


class Result(NamedTuple):
    about: dict[str, Any]
    data: bytes


async def read(file: IO[bytes], game: str, name: str, settled: Settled) -> Result:
    """The pack as it is stored, if a room could hold it.

    About it: its `size`, its `cards`, its `problem_count`, and the first `problems`.
    """
    return await _run(file, "read", game, name, orjson.dumps(settled).decode())


async def preview(file: IO[bytes], game: str, name: str, settled: Settled) -> dict[str, Any]:
    """As about a pack, and its `first` cards. With a `doubt`, those of each way to read it."""
    return (await _run(file, "preview", game, name, orjson.dumps(settled).decode())).about


async def export(items: IO[bytes], game: str) -> Result:
    """A stored pack as a file. About it: its `suffix` and `media_type`."""
    return await _run(items, "export", game)


async def _run(file: IO[bytes], *task: str) -> Result:
    with TemporaryFile() as output:
        require(await child.run(_JOBS, task, file, output, _PATIENCE), "pack_unreadable")
        return Result(orjson.loads(output.readline()), await asyncio.to_thread(output.read))
