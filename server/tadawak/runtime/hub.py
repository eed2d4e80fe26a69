"""The rooms of this server. A room loads on its first connection, after a restart as well."""

import asyncio
import logging
import secrets
import time
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from functools import partial

import orjson
from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from tadawak.games.refusal import Refusal, require
from tadawak.room import codes, own_cards
from tadawak.room.referee import new_room
from tadawak.runtime import metrics
from tadawak.runtime.door import Door
from tadawak.runtime.live_room import LiveRoom
from tadawak.runtime.metronome import Metronome
from tadawak.runtime.pinger import Pinger
from tadawak.runtime.strain import Strain
from tadawak.settings import Settings
from tadawak.store import galleries, rooms
from tadawak.store.database import NewerData
from tadawak.store.store import Store

_CODE_TRIES = 50
_SWEEP_EVERY = 600
_CHECK_OWNERS_EVERY = 0.5
_WIND_DOWN = 0.01  # A room that was given up may still be waiting for its last commit.

_log = logging.getLogger(__name__)


class Hub:
    def __init__(self, settings: Settings, store: Store) -> None:
        self.settings, self.store = settings, store
        self.door, self.pinger, self.strain = Door(settings), Pinger(), Strain(settings.max_busy)
        self.importing = asyncio.Semaphore(2)  # Each import is a process.
        self._rooms: dict[str, asyncio.Future[LiveRoom | None]] = {}
        self._metronome = Metronome(self._rooms)
        self._tasks: set[asyncio.Task[None]] = set()
        self._keep(asyncio.create_task(_every(_SWEEP_EVERY, self.sweep)))
        if store.is_shared:
            self._keep(asyncio.create_task(_every(_CHECK_OWNERS_EVERY, self._drop_superseded)))
        self._keep(asyncio.create_task(self.strain.watch()))

    async def open_room(self, address: str, language: str) -> tuple[str, str]:
        """Returns the new room's code and host token."""
        self.door.count_new_room(address)
        require(not self._is_full(len(self._rooms) + 1), "server_full")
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
        self.door.require_tries_left(address)
        # Browsers ask for /favicon.ico and the like by themselves, which is nobody's wrong code.
        if code := codes.normal(typed):
            if code in self._rooms or await self.store.read(partial(rooms.exists, code=code)):
                return code
            self.door.count_miss(address)
        raise Refusal("no_such_room")

    async def room(self, code: str) -> LiveRoom:
        while True:
            if self.store.is_shared:
                await self._drop_superseded([code])
            if code not in self._rooms:
                self._rooms[code] = asyncio.get_running_loop().create_future()
                self._keep(asyncio.create_task(self._host(code)))
            room = await asyncio.shield(self._rooms[code])
            if room is None:
                raise Refusal("no_such_room")
            if not room.ended:
                return room
            await asyncio.sleep(_WIND_DOWN)

    async def sweep(self) -> None:
        now, in_use = time.time(), list(self._rooms)

        def delete(connection: Connection) -> None:
            rooms.sweep(connection, now - self.settings.room_hours * 3600, in_use)
            galleries.sweep(connection, now - self.settings.gallery_days * 86400)

        self.door.forget_the_quiet()
        await self.store.write(delete)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _is_full(self, rooms: int) -> bool:
        """`rooms` counts the one that wants in."""
        return rooms > self.settings.max_rooms or self.strain.is_too_much(rooms)

    async def _host(self, code: str) -> None:
        try:
            room = await self._load(code)
        except Refusal as refusal:
            self._rooms.pop(code).set_exception(refusal)
            return
        except Exception as error:
            _log.exception("Room %s could not be loaded", code, extra={"room": code})
            reason = "newer_data" if isinstance(error, NewerData) else "storage_down"
            self._rooms.pop(code).set_exception(Refusal(reason))
            return
        self._rooms[code].set_result(room)
        try:
            if room:
                about = {"room": code, "epoch": room.epoch}
                _log.info("Room %s is loaded", code, extra=about)
                with metrics.ROOMS.track_inprogress():
                    await room.run()
                _log.info("Room %s is unloaded", code, extra=about)
        finally:
            del self._rooms[code]

    async def _load(self, code: str) -> LiveRoom | None:
        if self._is_full(len(self._rooms)):
            # A party that has begun is let in all the same, after a break or from a lost node.
            loads = await self.store.read(partial(rooms.epochs, codes=[code]))
            require(loads.get(code) != 0, "server_full")
        loaded = await self.store.write(partial(rooms.load, code=code))
        if loaded is None:
            return None
        decks = {
            pack: await asyncio.to_thread(own_cards.as_deck, game, orjson.loads(items))
            for pack, (game, items) in loaded.packs.items()
        }
        return LiveRoom(self.store, self._metronome, loaded, decks)

    async def _drop_superseded(self, codes: Collection[str] | None = None) -> None:
        """Lets go of the rooms, of these or of all, that another node has loaded since."""
        loading = (self._rooms.get(code) for code in codes or self._rooms)
        held = [room for each in loading if each and each.done() and (room := each.result())]
        if held:
            epochs = await self.store.read(partial(rooms.epochs, codes=[r.code for r in held]))
            for room in held:
                if epochs.get(room.code) != room.epoch:
                    room.give_up()

    def _keep(self, task: asyncio.Task[None]) -> None:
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
