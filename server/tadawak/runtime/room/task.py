"""The task that owns a room. `run` is its whole life: load, input, commit, send, unload.

Inputs queue up and are applied one at a time, so the rules need no locks. Nothing is sent until
it is stored, so whatever a client has seen survives a crash.
"""

import asyncio
import logging
import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from tadawak import bundle, judge
from tadawak.games.race import Link
from tadawak.games.refusal import Refusal, require
from tadawak.packs import builtin
from tadawak.protocol.frames import ON_DISMISSAL, Act, Close, Hello, Welcome
from tadawak.room.change import Change
from tadawak.room.context import Services
from tadawak.room.engine import NOTHING, RoomEngine
from tadawak.runtime import metrics
from tadawak.runtime.client import clock_sync
from tadawak.runtime.client.outbox import Outbox
from tadawak.runtime.room.viewers import Viewers
from tadawak.runtime.room.wakeups import BatchTimer, Wakeup
from tadawak.store import rooms
from tadawak.store.saving import Save, Superseded
from tadawak.store.writer import Store

Input = Callable[[RoomEngine], Change]

_CHORES_EVERY = 2_000  # Storing the clock, and looking at the links.
_UNLOAD_AFTER = 10_000  # With nobody connected. The room's clock stops until someone is.

_log = logging.getLogger(__name__)


class RoomTask:
    def __init__(self, code: str, store: Store, batches: BatchTimer) -> None:
        self.code, self._store = code, store
        self.epoch = 0  # Until it is loaded.
        self.ended = False
        self._viewers, self._wakeup = Viewers(), Wakeup(batches)
        self._inputs: list[tuple[float, Input]] = []
        self._after_commit: list[Callable[[], None]] = []
        self._requests: set[asyncio.Future[Refusal | None]] = set()
        self._last_input = self._last_chores = clock_sync.now()

    async def run(self) -> None:
        failure = None
        try:
            engine = await self._load()
            with metrics.ROOMS.track_inprogress(), suppress(Superseded):
                while await self._wait(engine):
                    change = self._apply_inputs(engine)
                    await self._commit(change)
                    self._send(engine, change)
            _log.info("Room %s is unloaded", self.code, extra=self._about)
        except Refusal as refusal:
            failure = refusal
        except Exception:
            # Nothing was acknowledged. Clients come back to the stored room, and resend.
            _log.exception("Room %s is dropped, to be loaded again", self.code, extra=self._about)
            failure = Refusal("storage_down")
        finally:
            self._unload(failure)

    def attach(self, client: Outbox, hello: Hello) -> None:
        self._viewers.add(client)
        self._submit(partial(self._hello, client, hello))

    def detach(self, client: Outbox) -> None:
        self._submit(partial(self._goodbye, client))

    def act(self, client: Outbox, frame: Act) -> None:
        arrived = clock_sync.now()
        is_timed = isinstance(frame.action, dict) and "at" in frame.action
        link = client.sync.link(arrived) if is_timed else Link()
        self._submit(partial(self._act, client, frame, link, arrived), arrived)

    async def request(self, apply: Input) -> None:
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

    def give_up(self) -> None:
        """Another node owns the room now. Its clients come back, and are sent there."""
        self.ended = True
        self._wakeup.wake()

    async def _load(self) -> RoomEngine:
        await self._store.read(partial(rooms.refuse_if_newer, code=self.code))
        loaded = await self._store.write(partial(rooms.load, code=self.code))
        packs = await asyncio.to_thread(loaded.decks) if loaded.room.packs else {}
        services = Services(builtin.decks(), judge.accepts, self._viewers.refund_of, judge.gist)
        engine = RoomEngine(loaded.room, loaded.ink, packs, services)
        self.epoch, self._stored_ink = loaded.epoch, loaded.ink
        self._origin = clock_sync.now() - loaded.room.clock  # When the room's clock was at zero.
        _log.info("Room %s is loaded", self.code, extra=self._about)
        return engine

    async def _wait(self, engine: RoomEngine) -> bool:
        """Sleeps until an input comes or a timer is due. False when it is time to unload."""
        is_idle = not self._viewers.clients and not self._inputs
        if is_idle and clock_sync.now() >= self._last_input + _UNLOAD_AFTER:
            return False
        until = self._last_chores + _CHORES_EVERY
        if engine.deadline is not None:
            until = min(until, self._origin + engine.deadline)
        await self._wakeup.wait(until)
        return not self.ended

    def _apply_inputs(self, engine: RoomEngine) -> Change:
        batch, inputs, self._inputs = NOTHING, self._inputs, []
        for arrived, apply in inputs:
            # Each is judged by when it arrived, however long the last commit took.
            batch = batch.then(engine.advance(int(arrived - self._origin)))
            change = apply(engine)
            for device, reason, told in change.dismissals:
                self._dismiss(device, ON_DISMISSAL[reason], told)
            batch = batch.then(change)
        now = clock_sync.now()
        batch = batch.then(engine.advance(int(now - self._origin)))
        if now >= self._last_chores + _CHORES_EVERY:
            self._last_chores = now
            batch = batch.then(engine.note_the_time(unless_within=_CHORES_EVERY * 3 // 4))
            if engine.room.match is None:
                self._viewers.show_links()
        return batch

    async def _commit(self, change: Change) -> None:
        if change.stored:
            began, (snapshot, ink) = clock_sync.now(), change.stored
            save = Save(self.code, self.epoch, snapshot, self._stored_ink, ink, change.effects)
            await self._store.write(save)
            self._stored_ink = ink
            metrics.COMMIT.observe((clock_sync.now() - began) / 1000)

    def _send(self, engine: RoomEngine, change: Change) -> None:
        # No frame leaves before this method returns, and the outbox sends views before replies.
        for send in self._after_commit:
            send()
        self._after_commit.clear()
        if change.views:
            room = engine.room
            self._viewers.show(change.views, (room.game_clock, self._origin + room.clock))

    def _unload(self, failure: Refusal | None) -> None:
        self.ended = True
        self._wakeup.cancel()
        for client, admitted in self._viewers.clients.items():
            if failure and not admitted:
                client.turn_away(failure)
            else:
                client.reply(None, failure)
                client.close(Close.RETRY)
        for outcome in self._requests:
            _settle(outcome, failure or Refusal("storage_down"))

    def _submit(self, apply: Input, arrived: float | None = None) -> None:
        self._last_input = arrived or clock_sync.now()
        self._inputs.append((self._last_input, apply))
        self._wakeup.wake()

    def _hello(self, client: Outbox, hello: Hello, engine: RoomEngine) -> Change:
        if token := hello.token or hello.host_token:
            change = engine.connect(token)
        elif hello.role == "screen":
            change = engine.watch()
        elif client.closing:  # A newcomer who gave up while the room was loading gets no seat.
            return NOTHING
        else:
            token = hello.new_token or secrets.token_urlsafe(24)
            change = engine.join(token, hello.role, hello.name, hello.avatar, hello.claims)
        if change.refusal:
            self._after_commit.append(partial(client.turn_away, change.refusal))
        elif admitted := change.admitted:
            self._dismiss(admitted.device, Close.REPLACED)  # A device's newest connection counts.
            self._viewers.add(client, admitted)
            welcome = Welcome(
                type="welcome",
                id=admitted.viewer,
                role=admitted.role,
                token=token or None,
                last_seq=admitted.last_seq,
                build=bundle.build(),
            )
            self._after_commit.append(partial(client.welcome, welcome))
        return change

    def _act(
        self, client: Outbox, frame: Act, link: Link, arrived: float, engine: RoomEngine
    ) -> Change:
        if not (admitted := self._viewers.clients.get(client)):
            return NOTHING
        change = engine.act(admitted.device, frame.seq, frame.action, frame.phase_id, link)

        def reply() -> None:
            client.reply(frame.seq, change.refusal)
            metrics.ACTION.observe((clock_sync.now() - arrived) / 1000)

        self._after_commit.append(reply)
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


def _settle(outcome: asyncio.Future[Refusal | None], refusal: Refusal | None) -> None:
    if not outcome.done():
        outcome.set_result(refusal)
