"""The database as the event loop uses it: one thread writes, and waiting rooms share a commit."""

import asyncio
import queue
import threading
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import OperationalError

from tadawak.store import database, saving

T = TypeVar("T")


@dataclass(slots=True)
class _Job:
    work: Callable[[Connection], Any] | saving.Save
    future: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine, self.is_shared = engine, database.is_shared(engine)
        self._kept: Connection | None = None
        self._loop = asyncio.get_running_loop()
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="tadawak-writer", daemon=True)
        self._thread.start()

    def write(self, work: Callable[[Connection], T] | saving.Save) -> asyncio.Future[T]:
        """Is done once the work is committed."""
        future = self._loop.create_future()
        self._jobs.put(_Job(work, future))
        return future

    async def read(self, query: Callable[[Connection], T]) -> T:
        def run() -> T:
            with self._engine.connect() as connection:
                return query(connection)

        return await asyncio.to_thread(run)

    async def close(self) -> None:
        self._jobs.put(None)
        await asyncio.to_thread(self._thread.join)
        self._engine.dispose()

    def _run(self) -> None:
        while self._write_what_waits():
            pass
        if self._kept:
            self._kept.close()

    def _connect(self) -> AbstractContextManager[Connection]:
        """SQLite's is kept, which is faster. A server's may die, and only the pool replaces it."""
        if self.is_shared:
            return self._engine.connect()
        self._kept = self._kept or self._engine.connect()
        return nullcontext(self._kept)

    def _write_what_waits(self) -> bool:
        """False once the store is closed. A method of its own, so that it lets go of its rooms."""
        taken = [self._jobs.get()]
        while not self._jobs.empty():
            taken.append(self._jobs.get())
        if jobs := [job for job in taken if job]:
            self._commit(jobs)
            self._loop.call_soon_threadsafe(_report, jobs)
        return None not in taken

    def _commit(self, jobs: Sequence[_Job]) -> None:
        worked = False
        try:
            with self._connect() as connection, connection.begin():
                saving.save(connection, [j.work for j in jobs if isinstance(j.work, saving.Save)])
                for job in jobs:
                    if callable(job.work):
                        job.result = job.work(connection)
                worked = True
        except Exception as error:
            # A failed commit may have gone through after all, so it is not tried again.
            # A database that is down or locked would fail each half as well, and slowly.
            if worked or len(jobs) == 1 or isinstance(error, OperationalError):
                for job in jobs:
                    job.error = error
            else:  # One room's bad write must not fail the others'.
                self._commit(jobs[: len(jobs) // 2])
                self._commit(jobs[len(jobs) // 2 :])


def _report(jobs: list[_Job]) -> None:
    for job in jobs:
        if job.future.cancelled():
            continue
        if job.error:
            job.future.set_exception(job.error)
        else:
            job.future.set_result(job.result)
