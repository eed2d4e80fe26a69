"""The task that owns a room: take the queued inputs, apply them, commit, and only then send."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

from tadawak import bundle, judge
from tadawak.games.dealing import Deck
from tadawak.games.race import Link
from tadawak.games.refusal import Refusal, require
from tadawak.packs import builtin
from tadawak.room.referee import Referee
from tadawak.room.wire import Act, Close, Hello
from tadawak.room.world import Dismiss, Services
from tadawak.runtime import clock_sync, metrics
from tadawak.runtime.alarm import Alarm
from tadawak.runtime.connection import Connection
from tadawak.runtime.ledger import Ledger
from tadawak.runtime.metronome import Metronome
from tadawak.runtime.viewers import Viewers
from tadawak.store import rooms
from tadawak.store.saving import Superseded
from tadawak.store.store import Store

T = TypeVar("T")

_ROUND = 2_000  # How often the clock is stored and the links are looked at.
_UNLOAD_AFTER = 10_000  # With nobody connected. The room's clock stops until someone is.

_log = logging.getLogger(__name__)


class LiveRoom:
    def __init__(
        self,
        store: Store,
        metronome: Metronome,
        loaded: rooms.Loaded,
        packs: Mapping[str, Deck[Any]],
    ) -> None:
        self._viewers = Viewers()
        services = Services(builtin.decks(), judge.accepts, self._viewers.refund_of)
        self._referee = Referee(loaded.room, loaded.ink, packs, services)
        self._ledger = Ledger(store, self._referee, loaded.epoch)
        self.code, self.epoch = loaded.room.code, loaded.epoch
        self._origin = clock_sync.now() - loaded.room.clock

        self._inputs: list[tuple[float, Callable[[], None]]] = []
        self._after_commit: list[Callable[[], None]] = []
        self._promises: set[asyncio.Future[Any]] = set()
        self._alarm = Alarm(metronome)
        self._last_input = self._last_round = clock_sync.now()
        self.ended = False

    def attach(self, connection: Connection, hello: Hello) -> None:
        self._viewers.add(connection)
        self._submit(partial(self._hello, connection, hello))

    def detach(self, connection: Connection) -> None:
        self._submit(partial(self._goodbye, connection))

    def act(self, connection: Connection, frame: Act) -> None:
        arrived = clock_sync.now()
        timed = isinstance(frame.action, dict) and "at" in frame.action
        link = connection.sync.link(arrived) if timed else Link()
        self._submit(partial(self._act, connection, frame, link, arrived), arrived)

    async def ask(self, question: Callable[[Referee], T]) -> T:
        """Lets an HTTP request take its turn in the room. Answers once any change is stored."""
        require(not self.ended, "storage_down")
        promise: asyncio.Future[T] = asyncio.get_running_loop().create_future()

        def apply() -> None:
            try:
                settle = partial(promise.set_result, question(self._referee))
            except Refusal as refusal:
                settle = partial(promise.set_exception, refusal)
            self._after_commit.append(lambda: None if promise.done() else settle())

        self._promises.add(promise)
        promise.add_done_callback(self._promises.discard)
        self._submit(apply)
        return await promise

    def give_up(self) -> None:
        """Another node owns the room now. Its clients come back, and are sent there."""
        self.ended = True
        self._alarm.ring()

    async def run(self) -> None:
        try:
            while await self._wait():
                self._apply_inputs()
                await self._ledger.commit()
                self._publish()
        except Superseded:
            pass
        except Exception:
            # Nothing was acknowledged. Clients come back to the stored room, and resend.
            _log.exception(
                "Room %s is dropped, to be loaded again", self.code, extra={"room": self.code}
            )
            for connection in self._viewers:
                connection.reply(None, Refusal("storage_down"))
        finally:
            self.ended = True
            self._alarm.cancel()
            for connection in self._viewers:
                connection.close(Close.RETRY)
            for promise in self._promises:
                if not promise.done():
                    promise.set_exception(Refusal("storage_down"))

    def _submit(self, apply: Callable[[], None], arrived: float | None = None) -> None:
        self._last_input = arrived or clock_sync.now()
        self._inputs.append((self._last_input, apply))
        self._alarm.ring()

    async def _wait(self) -> bool:
        """Sleeps until an input comes or a timer is due. False when it is time to unload."""
        now, due = clock_sync.now(), self._referee.deadline()
        if not self._viewers and not self._inputs and now >= self._last_input + _UNLOAD_AFTER:
            return False
        wake_at = self._last_round + _ROUND
        if due is not None:
            wake_at = min(wake_at, self._origin + due)
        await self._alarm.wait(until=wake_at)
        return not self.ended

    def _apply_inputs(self) -> None:
        inputs, self._inputs = self._inputs, []
        for arrived, apply in inputs:
            # Each is judged by when it arrived, however long the last commit took.
            self._referee.advance(int(arrived - self._origin))
            apply()
        now = clock_sync.now()
        self._referee.advance(int(now - self._origin))
        if now >= self._last_round + _ROUND:
            self._last_round = now
            self._do_the_rounds()

    def _do_the_rounds(self) -> None:
        room = self._referee.room
        if self._ledger.clock < room.clock - _ROUND * 3 / 4:
            self._referee.note_the_time()
        if room.match is None:
            self._viewers.show_links(room)

    def _hello(self, connection: Connection, hello: Hello) -> None:
        try:
            admitted = self._referee.hello(hello, spare_token=secrets.token_urlsafe(24))
        except Refusal as refusal:
            connection.reply(None, refusal)
            connection.close(Close.REFUSED)
            return
        self._dismiss(admitted.id, Close.REPLACED)  # The newest socket holds the seat.
        self._viewers.seat(connection, admitted.id)
        self._after_commit.append(
            lambda: connection.welcome(
                {
                    "type": "welcome",
                    "id": admitted.id,
                    "role": admitted.role,
                    "token": admitted.token,
                    "last_seq": admitted.last_seq,
                    "build": bundle.build(),
                }
            )
        )

    def _goodbye(self, connection: Connection) -> None:
        if member := self._viewers.remove(connection):
            self._referee.disconnect(member)

    def _act(self, connection: Connection, frame: Act, link: Link, arrived: float) -> None:
        if connection.member is None:
            return
        refusal = self._referee.act(connection.member, frame, link)

        def reply() -> None:
            connection.reply(frame.seq, refusal)
            metrics.ACTION.observe((clock_sync.now() - arrived) / 1000)

        self._after_commit.append(reply)
        effects = self._referee.effects
        for effect in [effect for effect in effects if isinstance(effect, Dismiss)]:
            effects.remove(effect)
            self._dismiss(effect.member, effect.close)

    def _dismiss(self, member: str, code: Close) -> None:
        if connection := self._viewers.unseat(member):
            self._after_commit.append(partial(connection.close, code))

    def _publish(self) -> None:
        self._referee.effects.clear()
        # No frame leaves before this method returns, and the outbox sends views before replies.
        for send in self._after_commit:
            send()
        self._after_commit.clear()
        self._viewers.show(self._referee, self._origin)
