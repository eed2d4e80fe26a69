"""The database as the event loop uses it, and whether it can be used.

The first error that is the database's own, or a thread that gets no answer, is a fault. All work
then fails at once with a refusal that names the cause, until a trial write goes through again.
"""

import asyncio
import logging
import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine

from tadawak.games.refusal import Refusal
from tadawak.store import backends, database, saving
from tadawak.store.faults import ADVICE, Cause, cause_of, detail_of
from tadawak.store.threads import Job, Jobs, Reader, Writer

T = TypeVar("T")

SILENT_AFTER = 6  # Seconds. Longer than the wait for a lock or a connection.
_TICK = 0.5  # Counted, not timed, so that a process that was frozen blames nobody.
_READERS = 3
_CLOSE_WITHIN = 2
_ROOM_TO_PLAY = 256 * 1024  # Bytes. A disk with less would be full again at once.

_log = logging.getLogger(__name__)


class Store:
    def __init__(self, engine: Engine) -> None:
        self.is_shared = database.is_shared(engine)
        self.on_fault: Callable[[Refusal], None] = lambda _: None
        self._backend, self._loop = backends.of(engine), asyncio.get_running_loop()
        self._waiting: set[asyncio.Future[Any]] = set()
        self._causes: list[Cause] = []  # Of the fault at hand, with the latest last.
        self._try_out = partial(saving.try_out, code=f"?{secrets.token_hex(8)}")
        self._trial: asyncio.Future[None] | None = None
        self._start_threads()
        self._watching = asyncio.create_task(self._watch())

    def write(self, work: Callable[[Connection], T] | saving.Save) -> asyncio.Future[T]:
        """Is done once the work is committed."""
        self.require_sound()
        return self._submit(self._writer.jobs, work)

    def read(self, query: Callable[[Connection], T]) -> asyncio.Future[T]:
        if self._causes != ["full"]:
            self.require_sound()
        return self._submit(self._reads, query)

    def require_sound(self) -> None:
        if self._causes:
            raise self._refusal()

    async def check(self) -> None:
        """Raises unless the database takes a write now."""
        if self._trial is None or self._trial.done():
            self._trial = self.write(self._try_out)
        await asyncio.shield(self._trial)

    async def close(self) -> None:
        self._watching.cancel()
        self._end_threads()
        await asyncio.to_thread(self._writer.join, _CLOSE_WITHIN)
        if not (self._causes or self._writer.is_alive()):
            self._backend.close()

    def _start_threads(self) -> None:
        self._reads = Jobs()
        self._writer = Writer(self._backend, Jobs(), self._hand_back)
        readers = (Reader(self._backend, self._reads, self._hand_back) for _ in range(_READERS))
        self._threads = (self._writer, *readers)

    def _end_threads(self) -> None:
        for thread in self._threads:
            thread.jobs.put(None)

    def _submit(
        self, jobs: Jobs, work: Callable[[Connection], T] | saving.Save, reopens: bool = False
    ) -> asyncio.Future[T]:
        future = self._loop.create_future()
        self._waiting.add(future)
        # Not at once, or the writer would start on the first of a batch, and commit twice.
        self._loop.call_soon(jobs.put, Job(work, future, reopens))
        return future

    def _hand_back(self, jobs: list[Job]) -> None:
        with suppress(RuntimeError):  # The loop has ended while this thread hung.
            self._loop.call_soon_threadsafe(self._settle, jobs)

    def _settle(self, jobs: list[Job]) -> None:
        for job in jobs:
            if job.future.done():
                pass
            elif job.error is None:
                job.future.set_result(job.result)
            elif cause := cause_of(job.error):
                self._fail(cause, detail_of(job.error))
            else:
                job.future.set_exception(job.error)
            self._waiting.discard(job.future)

    def _fail(self, cause: Cause, detail: str) -> None:
        if cause not in self._causes:
            _log.error("%s Play has stopped. (%s)", ADVICE[cause], detail, extra={"cause": cause})
            self._causes.append(cause)
        if cause in ("corrupt", "deleted"):
            self._backend.distrust()
        waiting, self._waiting = self._waiting, set()
        for future in waiting:
            if not future.done():
                future.set_exception(self._refusal())
        self.on_fault(self._refusal())

    def _refusal(self) -> Refusal:
        return Refusal("storage_down", cause=self._causes[-1])

    async def _watch(self) -> None:
        recovery: asyncio.Future[None] | None = None
        while True:
            await asyncio.sleep(_TICK)
            self._notice_silence()
            if self._causes and (recovery is None or recovery.done()):
                trial = partial(self._try_out, size=_ROOM_TO_PLAY)
                recovery = self._submit(self._writer.jobs, trial, reopens=True)
                recovery.add_done_callback(self._tried)

    def _notice_silence(self) -> None:
        busy = [thread for thread in self._threads if thread.is_busy]
        for thread in busy:
            thread.ticks_waited += 1
        if any(thread.ticks_waited * _TICK > SILENT_AFTER for thread in busy) and self._waiting:
            self._fail("silent", f"no answer for {SILENT_AFTER} seconds")
            # A connection may hang for good. A disk comes back, or nothing does.
            if self.is_shared:
                self._end_threads()
                self._start_threads()

    def _tried(self, trial: asyncio.Future[None]) -> None:
        if trial.exception() is None:
            _log.warning("The database works again, and play goes on")
            self._causes = []
