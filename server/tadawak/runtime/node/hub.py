"""The rooms of this server. A room loads on its first connection, after a restart as well."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Coroutine
from functools import partial

from sqlalchemy.exc import SQLAlchemyError

from tadawak import judge
from tadawak.games.refusal import Refusal, require
from tadawak.languages import LANGUAGES
from tadawak.room import codes
from tadawak.runtime.client.outbox import Outbox, Transport
from tadawak.runtime.client.pings import PingScheduler
from tadawak.runtime.client.polling import LongPoll
from tadawak.runtime.client.session import Session
from tadawak.runtime.fairness import SlowLane, Turns
from tadawak.runtime.node import opening
from tadawak.runtime.node.admission import ROOMS_A_MINUTE, Admission, LoadMonitor
from tadawak.runtime.node.uploads import Uploads
from tadawak.runtime.pictures import Pictures
from tadawak.runtime.room.clock import Uptime
from tadawak.runtime.room.task import Node, RoomTask
from tadawak.runtime.room.wakeups import BatchTimer
from tadawak.settings import Settings
from tadawak.store import clubs, rooms, sweeping
from tadawak.store.store import Store
from tadawak.voice import models
from tadawak.voice.speaker import Speaker

_FIRST_PAGE_WITHIN = 0.5
_SWEEP_EVERY = 600
_CHECK_OWNERS_EVERY = 0.5
_CHECK_FOR_DELETIONS_EVERY = 2  # By the command line, which is another process.

_log = logging.getLogger(__name__)


class Hub:
    def __init__(self, settings: Settings, store: Store) -> None:
        self.settings, self.store = settings, store
        self.admission, self.load = Admission(settings), LoadMonitor(settings.max_busy)
        self.uploads, self.slow_lane = Uploads(), SlowLane()
        self.imports, self.edits = asyncio.Lock(), Turns()  # Of clubs, and of their packs.
        self.speaker = Speaker(models.installed(settings.voices))
        self.polls: dict[str, LongPoll] = {}
        self._rooms: dict[str, RoomTask] = {}
        uptime, pictures = Uptime(self._thaw_rooms), Pictures(store, self.slow_lane)
        self.node = Node(self._rooms, store, BatchTimer(self._rooms), uptime, pictures)
        self._pings = PingScheduler()
        self._tasks: set[asyncio.Task[None]] = set()
        store.on_fault = self._drop_rooms
        self._spawn(uptime.beat())
        self._spawn(_every(_SWEEP_EVERY, self.sweep))
        self._spawn(self.load.watch())
        self._spawn(_prepare_the_judge())
        every = _CHECK_OWNERS_EVERY if store.is_shared else _CHECK_FOR_DELETIONS_EVERY
        self._spawn(_every(every, self.drop_superseded))

    def session(self, code: str, address: str, transport: Transport) -> Session:
        outbox = Outbox(transport, self._pings)
        return Session(outbox, partial(self.find, code, address), self.settings.rate_limits)

    async def open_room(
        self, address: str, language: str, key: str | None = None
    ) -> tuple[str, str]:
        """Returns the new room's code and host token. `key` is a club's."""
        require(self.admission.new_rooms.take(address), "too_many_rooms", limit=ROOMS_A_MINUTE)
        require(not self._is_full(), "server_full")
        code, token = await opening.open_room(self.store, language, key)
        _log.info("Room %s is opened", code, extra={"room": code})
        return code, token

    async def open_club(self, address: str) -> tuple[str, str]:
        """Returns its id and its key."""
        self.admission.take_new_club(address)
        club, key = clubs.new_id(), clubs.new_key()
        await self.store.write(partial(clubs.create, club=club, key=key))
        return club, key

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
        self.store.require_sound()
        if self.store.is_shared:
            await self.drop_superseded([code])
        if code not in self._rooms and self._is_full():
            # A party that has begun is let in all the same, after a break or from a lost node.
            loads = await self.store.read(partial(rooms.epochs, codes=[code]))
            require(loads.get(code) != 0, "server_full")
        if code not in self._rooms or self._rooms[code].ended:
            self._rooms[code] = RoomTask(code, self.node)
            self._spawn(self._run(self._rooms[code]))
        return self._rooms[code]

    async def sweep(self) -> None:
        self.admission.forget_the_quiet()
        await sweeping.sweep(self.store, self.settings, list(self._rooms))

    async def close(self) -> None:
        self.speaker.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _is_full(self) -> bool:
        rooms = len(self._rooms) + 1  # With the one that wants in.
        return rooms > self.settings.max_rooms or self.load.is_too_much(rooms)

    def _thaw_rooms(self) -> None:
        for room in self._rooms.values():
            room.thaw()

    def _drop_rooms(self, failure: Refusal) -> None:
        """So all screens are told, all clocks stop, and play goes on from what was stored."""
        for room in self._rooms.values():
            room.give_up(failure)

    async def _run(self, room: RoomTask) -> None:
        await room.run()
        if self._rooms.get(room.code) is room:  # One that was given up may have a successor.
            del self._rooms[room.code]

    async def drop_superseded(self, codes: Collection[str] | None = None) -> None:
        """Lets go of the rooms, of these or of all, that have been taken or deleted since."""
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


async def _prepare_the_judge() -> None:
    """After the first page, and before the first guess."""
    await asyncio.sleep(_FIRST_PAGE_WITHIN)
    for language in LANGUAGES:
        await asyncio.to_thread(judge.prepare, language)


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    is_failing = False
    while True:
        try:
            await chore()
            is_failing = False
        except Refusal:
            pass  # The store has said why.
        except SQLAlchemyError:
            if not is_failing:
                _log.exception("The database failed in %s", chore.__name__)
            is_failing = True
        await asyncio.sleep(seconds)
