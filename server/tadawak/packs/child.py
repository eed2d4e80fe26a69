"""Runs a module in a process of its own, so that no file can stall or crash a room."""

import asyncio
import logging
import os
import subprocess
import sys
from collections.abc import Sequence
from typing import IO

from tadawak.games.refusal import Refusal

_NICENESS = 10

_log = logging.getLogger(__name__)


async def run(
    module: str, arguments: Sequence[str], file: IO[bytes], output: IO[bytes], patience: int
) -> bool:
    """Whether it ended well. `patience` is in seconds."""
    # -P: a csv.py in the folder where the host started the server is not ours.
    command = [sys.executable, "-P", "-m", module, *arguments]
    file.seek(0)
    # Not asyncio's: under uvloop that copies the server's memory map, which stalls it.
    child = subprocess.Popen(command, stdin=file, stdout=output, stderr=subprocess.DEVNULL)  # noqa: ASYNC220
    try:
        if sys.platform != "win32":
            os.setpriority(os.PRIO_PROCESS, child.pid, os.nice(0) + _NICENESS)
        status = await asyncio.wait_for(asyncio.to_thread(child.wait), patience)
    except TimeoutError:
        raise Refusal("reader_too_slow", limit=patience // 60) from None
    finally:
        child.kill()
    if status:
        _log.info("The pack reader gave no result (exit status %s)", status)
    output.seek(0)
    return not status
