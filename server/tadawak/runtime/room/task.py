"""The task that owns a room. `run` is its whole life: load, input, commit, send, unload.

Inputs queue up and are applied one at a time, so the rules need no locks. Nothing is sent until
it is stored, so whatever a client has seen survives a crash. A room with much to do works in
short stretches, and the other rooms run in between.
"""

import asyncio
import logging
import secrets
from collections.abc import Callable, Sized
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from tadawak import bundle, judge
from tadawak.games.race import Link
from tadawak.games.refusal import Refusal, require
from tadawak.packs import builtin
from tadawak.protocol.frames import ON_DISMISSAL, Act, Close, Hello, Welcome
from tadawak.room.change import Change
from tadawak.room.context import Services
from tadawak.room.engine import NOTHING, RoomEngine
from tadawak.room.seats import Newcomer
from tadawak.room.state import MAX_SCREENS
from tadawak.runtime import metrics
from tadawak.runtime.client import clock_sync
from tadawak.runtime.client.outbox import Outbox
from tadawak.runtime.fairness import Share
from tadawak.runtime.pictures import Pictures
from tadawak.runtime.room import loading
from tadawak.runtime.room.clock import RoomClock, Uptime
from tadawak.runtime.room.comeback import Comeback
from tadawak.runtime.room.inputs import Inputs, Rule
from tadawak.runtime.room.viewers import Viewers
from tadawak.runtime.room.wakeups import BatchTimer, Wakeup
from tadawak.store.saving import Save, Superseded
from tadawak.store.store import Store

# Milliseconds.
_STORE_CLOCK_EVERY = 1_500  # With the commit, a crash then turns it back by under 2 seconds.
_LINKS_EVERY, _WHILE_HELD = 2_000, 50
_SLOW_COMMIT, _LONGEST_SEND = 1_000, 10
_UNLOAD_AFTER = 10_000  # With nobody connected. The room's clock stops until someone is.

_WORK_A_SEND = 3  # Times as long as the last one took.

_log = logging.getLogger(__name__)


class Node(NamedTuple):
    """What the rooms of one server share."""

    rooms: Sized
    store: Store
    batches: BatchTimer
    uptime: Uptime
    pictures: Pictures


class RoomTask:
    def __init__(self, code: str, node: Node) -> None:
        self.code, self._store, self._uptime = code, node.store, node.uptime
        self.epoch = 0  # Until it is loaded.
        self.ended = False
        self._failure: Refusal | None = None
        self._viewers, self._wakeup = Viewers(node.pictures), Wakeup(node.batches)
        self._inputs, self._share = Inputs(), Share(node.rooms)
        self.keeps_up = self._inputs.keeps_up
        self._after_commit: list[Callable[[], None]] = []
        self._requests: set[asyncio.Future[Refusal | None]] = set()
        self._last_input = self._last_links = clock_sync.now()
        self._was_frozen = self._clock_was_set = False
        self._sending_took = 0.0

    async def run(self) -> None:
        try:
            engine = await self._load()
            with metrics.ROOMS.track_inprogress(), suppress(Superseded):
                while await self._wait(engine):
                    change = await self._work_off(engine)
                    await self._commit(change)
                    await self._send(engine, change)
            _log.info("Room %s is unloaded", self.code, extra=self._about)
        except Refusal as refusal:
            self._failure = refusal
        except Exception:
            # Nothing was acknowledged. Clients come back to the stored room, and resend.
            _log.exception("Room %s is dropped, to be loaded again", self.code, extra=self._about)
            self._failure = Refusal("storage_down")
        finally:
            self._unload(self._failure)

    def attach(self, client: Outbox, hello: Hello) -> None:
        self._viewers.add(client)
        self._submit(partial(self._hello, client, hello))

    def detach(self, client: Outbox) -> None:
        self._submit(partial(self._goodbye, client))

    def act(self, client: Outbox, frame: Act, size: int) -> None:
        arrived = client.heard_at = clock_sync.now()
        link = Link() if frame.touched_at is None else client.sync.link(arrived)
        self._submit(partial(self._act, client, frame, link, arrived), size)

    async def request(self, apply: Rule) -> None:
        """Gives an HTTP request its turn in the room. Returns, or raises, after the commit."""
        require(not self.ended, "storage_down")
        outcome: asyncio.Future[Refusal | None] = asyncio.get_running_loop().create_future()

        def take_turn(engine: RoomEngine) -> Change:
            change = apply(engine)
            self._after_commit.append(partial(_settle, outcome, change.refusal))
            return change

        self._requests.add(outcome)
        outcome.add_done_callback(self._requests.discard)
        self._submit(take_turn)
        if refusal := await outcome:
            raise refusal

    def give_up(self, failure: Refusal | None = None) -> None:
        """Another node owns the room now, or nothing can be stored. Its clients come back."""
        self.ended, self._failure = True, self._failure or failure
        self._wakeup.wake()

    def thaw(self) -> None:
        self._was_frozen = True
        self._wakeup.wake()

    async def _load(self) -> RoomEngine:
        room, epoch, ink, packs, past = await loading.load(self.code, self._store, self._share)
        services = Services(
            builtin.decks(),
            judge.accepts,
            self._viewers.refund_of,
            judge.gist,
            judge.accepts_answer,
            builtin.lines(),
            judge.is_rude,
            builtin.names,
        )
        engine = RoomEngine(room, ink, packs, services, past)
        self.epoch, self._stored_ink = epoch, ink
        self._clock = RoomClock(self._uptime, room.clock)
        self._comeback = Comeback(self._clock, self._viewers)
        _log.info("Room %s is loaded", self.code, extra=self._about)
        return engine

    async def _wait(self, engine: RoomEngine) -> bool:
        """Sleeps until an input comes or a timer is due. False when it is time to unload."""
        if not self._inputs:
            if not self._viewers.clients and clock_sync.now() >= self._last_input + _UNLOAD_AFTER:
                return False
            await self._wakeup.wait(self._next_chore(engine))
        await self._share.rest()
        return not self.ended

    def _next_chore(self, engine: RoomEngine) -> float:
        if self._clock.is_held:
            return clock_sync.now() + _WHILE_HELD
        if (stored_at := engine.clock_stored_at) is None:
            due = self._last_links + _LINKS_EVERY
        else:
            due = self._clock.moment_of(stored_at + _STORE_CLOCK_EVERY)
        return due if engine.deadline is None else min(due, self._clock.moment_of(engine.deadline))

    async def _work_off(self, engine: RoomEngine) -> Change:
        """Where sending takes long, as to a full audience, more inputs share one round of views."""
        until, change = clock_sync.now() + _WORK_A_SEND * self._sending_took, self._work(engine)
        while self._inputs and clock_sync.now() < until and not self.ended:
            await self._share.make_way()
            change = change.then(self._work(engine))
        return change

    def _work(self, engine: RoomEngine) -> Change:
        """For one stretch. Inputs that are left over keep the time at which they came."""
        self._share.begin()
        batch = self._hold_after_a_freeze(engine)
        while self._inputs:
            arrived, apply, _ = self._inputs.take()
            batch = batch.then(engine.advance(self._clock.read(arrived)))
            change = apply(engine)
            for device, reason, told in change.dismissals:
                self._dismiss(device, ON_DISMISSAL[reason], told)
            batch = batch.then(change)
            if self._share.stretch_is_over:
                break
        if not self._inputs:
            batch = batch.then(self._do_chores(engine))
        self._release_once_playable(engine)
        self._share.end()
        return batch

    def _do_chores(self, engine: RoomEngine) -> Change:
        reading = self._clock.read()
        if self._was_frozen:
            return NOTHING
        change, stored_at = engine.advance(reading), engine.clock_stored_at
        if stored_at is not None and reading >= stored_at + _STORE_CLOCK_EVERY:
            return change.then(engine.store_the_clock())
        if (now := clock_sync.now()) >= self._last_links + _LINKS_EVERY:
            self._last_links = now
            if engine.room.match is None:
                self._viewers.show_links()
        return change

    def _hold_after_a_freeze(self, engine: RoomEngine) -> Change:
        self._uptime.now()
        if not self._was_frozen:
            return NOTHING
        self._was_frozen = False
        self._comeback = Comeback(self._clock, self._viewers)
        # Another node may have taken the room over meanwhile, which only a write shows.
        return engine.store_the_clock()

    def _release_once_playable(self, engine: RoomEngine) -> None:
        is_running = engine.clock_stored_at is not None
        if self._clock.is_held and self._comeback.is_over(is_running):
            self._clock.release()
            self._clock_was_set = is_running

    async def _commit(self, change: Change) -> None:
        if change.stored:
            began, (snapshot, ink) = self._uptime.now(), change.stored
            save = Save(self.code, self.epoch, snapshot, self._stored_ink, ink, change.effects)
            await self._store.write(save)
            self._stored_ink, took = ink, self._uptime.now() - began
            metrics.COMMIT.observe(took / 1000)
            if took > _SLOW_COMMIT:
                self._clock.turn_back(took - _SLOW_COMMIT)
                self._clock_was_set = True

    async def _send(self, engine: RoomEngine, change: Change) -> None:
        # No frame leaves before each outbox has its view, which it sends before its replies.
        for send in self._after_commit:
            send()
        self._after_commit.clear()
        views, room = change.views, engine.room
        if self._clock_was_set:
            self._clock_was_set, views = False, engine.watch().views
            self._viewers.forget_views()
        if views:
            began = clock_sync.now()
            self._share.begin()
            waiting = self._viewers.show(
                views, (room.game_clock, self._clock.moment_of(room.clock))
            )
            self._share.end()
            await self._share.each(waiting, Outbox.flush)
            self._sending_took = min(_LONGEST_SEND, clock_sync.now() - began)

    def _unload(self, failure: Refusal | None) -> None:
        self.ended = True
        self._wakeup.cancel()
        self.keeps_up.set()
        for client, admitted in list(self._viewers.clients.items()):
            self._viewers.remove(client)
            if failure and not admitted:
                client.turn_away(failure)
            else:
                client.reply(None, failure)
                client.close(Close.RETRY)
        for outcome in self._requests:
            _settle(outcome, failure or Refusal("storage_down"))

    def _submit(self, apply: Rule, size: int = 0) -> None:
        if not self.ended:
            self._last_input = clock_sync.now()
            self._inputs.put(self._uptime.now(), apply, size)
            self._wakeup.wake()

    def _hello(self, client: Outbox, hello: Hello, engine: RoomEngine) -> Change:
        if token := hello.token or hello.host_token:
            change = engine.connect(token, hello.language)
        elif hello.role == "screen" and not hello.host_code:
            is_full = self._viewers.screens >= MAX_SCREENS
            change = (
                Change(refusal=Refusal("too_many_screens", limit=MAX_SCREENS))
                if is_full
                else engine.watch()
            )
        elif client.closing:  # A newcomer who gave up while the room was loading gets no seat.
            return NOTHING
        else:
            token = hello.new_token or secrets.token_urlsafe(24)
            newcomer = Newcomer(hello.role, hello.name, hello.avatar, hello.claims, hello.phone)
            change = (
                engine.join_the_host(token, hello.host_code)
                if hello.host_code
                else engine.join(token, newcomer, hello.language)
            )
        if change.refusal:
            self._after_commit.append(partial(client.turn_away, change.refusal))
        elif admitted := change.admitted:
            self._dismiss(admitted.device, Close.REPLACED)  # A device's newest connection counts.
            self._viewers.admit(client, admitted, hello.fetches_boards)
            welcome = Welcome(
                type="welcome",
                id=admitted.viewer,
                role=admitted.role,
                token=token or None,
                last_seq=admitted.last_seq,
                build=bundle.build(),
            )
            self._after_commit.append(partial(client.welcome, welcome, hello.takes_patches))
        return change

    def _act(
        self, client: Outbox, frame: Act, link: Link, arrived: float, engine: RoomEngine
    ) -> Change:
        if not (admitted := self._viewers.clients.get(client)):
            return NOTHING
        if (at := frame.touched_at) is not None and engine.may_be_a_race(frame.action):
            link = self._comeback.link_for_touch(link, at, engine.room.clock)
        change = engine.act(admitted.device, frame.seq, frame.action, frame.phase_id, link)
        self._after_commit.append(partial(_reply, client, frame.seq, change.refusal, arrived))
        return change

    def _goodbye(self, client: Outbox, engine: RoomEngine) -> Change:
        device = self._viewers.device_of(client)
        self._viewers.remove(client)
        return engine.disconnect(device) if device else NOTHING

    def _dismiss(self, device: str | None, code: Close, told: Refusal | None = None) -> None:
        if client := self._viewers.dismiss(device):
            self._after_commit.append(partial(client.reply, None, told))
            self._after_commit.append(partial(client.close, code))

    @property
    def _about(self) -> dict[str, object]:
        return {"room": self.code, "epoch": self.epoch}


def _reply(client: Outbox, seq: int, refusal: Refusal | None, arrived: float) -> None:
    client.reply(seq, refusal)
    metrics.ACTION.observe((clock_sync.now() - arrived) / 1000)


def _settle(outcome: asyncio.Future[Refusal | None], refusal: Refusal | None) -> None:
    if not outcome.done():
        outcome.set_result(refusal)
