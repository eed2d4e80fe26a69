"""The rooms of this server. A room loads on its first connection, after a restart as well."""

import asyncio
import logging
import secrets
import time
from collections.abc import Awaitable, Callable, Collection, Coroutine
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from tadawak.games.refusal import Refusal, require
from tadawak.room import codes
from tadawak.room.engine import new_room
from tadawak.runtime.client.outbox import Outbox, Transport
from tadawak.runtime.client.pings import PingScheduler
from tadawak.runtime.client.polling import LongPoll
from tadawak.runtime.client.session import Session
from tadawak.runtime.node.admission import ROOMS_A_MINUTE, Admission, LoadMonitor
from tadawak.runtime.room.task import RoomTask
from tadawak.runtime.room.wakeups import BatchTimer
from tadawak.settings import Settings
from tadawak.store import galleries, rooms
from tadawak.store.writer import Store

_CODE_TRIES = 50
_SWEEP_EVERY = 600
_CHECK_OWNERS_EVERY = 0.5

_log = logging.getLogger(__name__)


class Hub:
    def __init__(self, settings: Settings, store: Store) -> None:
        self.settings, self.store = settings, store
        self.admission, self.load = Admission(settings), LoadMonitor(settings.max_busy)
        self.importing = asyncio.Semaphore(2)  # Each import is a process.
        self.polls: dict[str, LongPoll] = {}
        self._rooms: dict[str, RoomTask] = {}
        self._batches, self._pings = BatchTimer(self._rooms), PingScheduler()
        self._tasks: set[asyncio.Task[None]] = set()
        self._spawn(_every(_SWEEP_EVERY, self.sweep))
        self._spawn(self.load.watch())
        if store.is_shared:
            self._spawn(_every(_CHECK_OWNERS_EVERY, self._drop_superseded))

    def session(self, code: str, address: str, transport: Transport) -> Session:
        outbox = Outbox(transport, self._pings)
        return Session(outbox, partial(self.find, code, address), self.settings.rate_limits)

    async def open_room(self, address: str, language: str) -> tuple[str, str]:
        """Returns the new room's code and host token."""
        require(self.admission.new_rooms.take(address), "too_many_rooms", limit=ROOMS_A_MINUTE)
        require(not self._is_full(), "server_full")
        token = secrets.token_urlsafe(24)
        for _ in range(_CODE_TRIES):
            room = new_room(
                codes.draw(secrets.SystemRandom()),
                seed=secrets.token_hex(16),
                host_token=token,
                gallery=secrets.token_hex(16),
                language=language,
            )
            with suppress(IntegrityError):  # Another node drew the same code at the same moment.
                if await self.store.write(partial(rooms.create, room=room)):
                    _log.info("Room %s is opened", room.code, extra={"room": room.code})
                    return room.code, token
        raise Refusal("server_full")

    async def check_code(self, typed: str, address: str) -> str:
        """The code of a room that exists. Reads only, so it takes no room from its owner."""
        self.admission.require_tries_left(address)
        # Browsers ask for /favicon.ico and the like by themselves, which is nobody's wrong code.
        if code := codes.normal(typed):
            if code in self._rooms or await self.store.read(partial(rooms.exists, code=code)):
                return code
            self.admission.misses.take(address)
        raise Refusal("no_such_room")

    async def find(self, typed: str, address: str) -> RoomTask:
        return await self.room(await self.check_code(typed, address))

    async def room(self, code: str) -> RoomTask:
        """The room's task, which takes inputs at once, even while it is still loading."""
        if self.store.is_shared:
            await self._drop_superseded([code])
        if code not in self._rooms and self._is_full():
            # A party that has begun is let in all the same, after a break or from a lost node.
            loads = await self.store.read(partial(rooms.epochs, codes=[code]))
            require(loads.get(code) != 0, "server_full")
        if code not in self._rooms or self._rooms[code].ended:
            self._rooms[code] = RoomTask(code, self.store, self._batches)
            self._spawn(self._run(self._rooms[code]))
        return self._rooms[code]

    async def sweep(self) -> None:
        now, in_use = time.time(), list(self._rooms)

        def delete(connection: Connection) -> None:
            rooms.sweep(connection, now - self.settings.room_hours * 3600, in_use)
            galleries.sweep(connection, now - self.settings.gallery_days * 86400)

        self.admission.forget_the_quiet()
        await self.store.write(delete)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _is_full(self) -> bool:
        rooms = len(self._rooms) + 1  # With the one that wants in.
        return rooms > self.settings.max_rooms or self.load.is_too_much(rooms)

    async def _run(self, room: RoomTask) -> None:
        await room.run()
        if self._rooms.get(room.code) is room:  # One that was given up may have a successor.
            del self._rooms[room.code]

    async def _drop_superseded(self, codes: Collection[str] | None = None) -> None:
        """Lets go of the rooms, of these or of all, that another node has loaded since."""
        held = [room for room in map(self._rooms.get, codes or self._rooms) if room and room.epoch]
        if held:
            epochs = await self.store.read(partial(rooms.epochs, codes=[r.code for r in held]))
            for room in held:
                if epochs.get(room.code) != room.epoch:
                    room.give_up()

    def _spawn(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    is_failing = False
    while True:
        try:
            await chore()
            is_failing = False
        except SQLAlchemyError:
            if not is_failing:
                _log.exception("The database failed in %s", chore.__name__)
            is_failing = True
        await asyncio.sleep(seconds)
