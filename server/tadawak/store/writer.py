"""One thread writes for every room, and those that wait together share a commit."""

import asyncio
import queue
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine

T = TypeVar("T")


@dataclass(slots=True)
class _Job:
    work: Callable[[Connection], Any]
    future: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._loop = asyncio.get_running_loop()
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="tadawak-writer", daemon=True)
        self._thread.start()

    async def write(self, work: Callable[[Connection], T]) -> T:
        """Returns once the work is committed."""
        future: asyncio.Future[T] = self._loop.create_future()
        self._jobs.put(_Job(work, future))
        return await future

    async def close(self) -> None:
        self._jobs.put(None)
        await asyncio.to_thread(self._thread.join)

    def _run(self) -> None:
        while self._write_what_waits():
            pass

    def _write_what_waits(self) -> bool:
        """False once the writer is closed. A method of its own, so that it lets go of its rooms."""
        taken = [self._jobs.get()]
        while not self._jobs.empty():
            taken.append(self._jobs.get())
        if jobs := [job for job in taken if job]:
            self._commit(jobs)
            self._loop.call_soon_threadsafe(_report, jobs)
        return None not in taken

    def _commit(self, jobs: list[_Job]) -> None:
        culprit = None
        try:
            with self._engine.begin() as connection:
                for culprit in jobs:
                    culprit.result = culprit.work(connection)
                culprit = None
        except Exception as error:
            # One room's bad write must not fail the others'. A failed commit, though, may have
            # gone through after all, so it is not tried again.
            for job in [culprit] if culprit else jobs:
                job.error = error
            if others := [job for job in jobs if not job.error]:
                self._commit(others)


def _report(jobs: list[_Job]) -> None:
    for job in jobs:
        if job.future.cancelled():
            continue
        if job.error:
            job.future.set_exception(job.error)
        else:
            job.future.set_result(job.result)
