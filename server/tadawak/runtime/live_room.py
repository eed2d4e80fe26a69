"""The task that owns a room: take the queued inputs, apply them, commit, and only then send."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from functools import partial

from tadawak import bundle, judge
from tadawak.games.race import Link
from tadawak.games.refusal import Refusal
from tadawak.packs import builtin
from tadawak.room.referee import SCREEN, Referee
from tadawak.room.wire import Act, Close, Hello
from tadawak.room.world import Dismiss, Services
from tadawak.runtime import clock_sync
from tadawak.runtime.connection import Connection
from tadawak.runtime.ledger import Ledger
from tadawak.store import rooms
from tadawak.store.store import Store

_UNLOAD_AFTER = 30_000  # With nobody connected. The room's clock stops until someone is.

_log = logging.getLogger(__name__)


class LiveRoom:
    def __init__(self, store: Store, loaded: rooms.Loaded) -> None:
        services = Services(builtin.decks(), judge.accepts, self._refund_of)
        self._referee = Referee(loaded.room, loaded.ink, services)
        self._ledger = Ledger(store, self._referee, loaded.epoch)
        self._origin = clock_sync.now() - loaded.room.clock

        self._connections: dict[Connection, None] = {}  # An ordered set.
        self._holders: dict[str, Connection] = {}  # The newest socket holds the seat.
        self._inputs: list[tuple[float, Callable[[], None]]] = []
        self._after_commit: list[Callable[[], None]] = []
        self._promises: list[asyncio.Future[bool]] = []
        self._wake = asyncio.Event()
        self._last_input = clock_sync.now()
        self.ended = False

    def attach(self, connection: Connection, hello: Hello) -> None:
        self._connections[connection] = None
        self._submit(partial(self._hello, connection, hello))

    def detach(self, connection: Connection) -> None:
        self._submit(partial(self._goodbye, connection))

    def act(self, connection: Connection, frame: Act) -> None:
        arrived = clock_sync.now()
        timed = isinstance(frame.action, dict) and "at" in frame.action
        link = connection.sync.link(arrived) if timed else Link()
        self._submit(partial(self._act, connection, frame, link), arrived)

    async def take_down(self, gallery: str, board: str | None) -> bool:
        """False if that is not this room's present gallery, or the board is not in it."""
        promise: asyncio.Future[bool] = asyncio.get_running_loop().create_future()

        def apply() -> None:
            mine = self._referee.room.gallery
            found = mine.id == gallery and (board is None or board in mine.pictures)
            if found:
                self._referee.take_down(board)
            self._after_commit.append(lambda: _keep(promise, found))

        self._promises.append(promise)
        self._submit(apply)
        try:
            return await promise
        finally:
            self._promises.remove(promise)

    async def run(self) -> None:
        try:
            while await self._wait():
                self._apply_inputs()
                await self._ledger.commit()
                self._publish()
        except Exception:
            # Nothing was acknowledged. Clients come back to the stored room, and resend.
            _log.exception("Room %s is dropped, to be loaded again", self._referee.room.code)
        finally:
            self.ended = True
            for connection in self._connections:
                connection.close(Close.RETRY)
            for promise in self._promises:
                if not promise.done():
                    promise.set_exception(Refusal("storage_down"))

    def _submit(self, apply: Callable[[], None], arrived: float | None = None) -> None:
        self._last_input = arrived or clock_sync.now()
        self._inputs.append((self._last_input, apply))
        self._wake.set()

    async def _wait(self) -> bool:
        """Sleeps until an input comes or a timer is due. False when it is time to unload."""
        due = self._referee.deadline()
        wake_at = None if due is None else self._origin + due
        if not self._connections and not self._inputs:
            wake_at = self._last_input + _UNLOAD_AFTER
            if clock_sync.now() >= wake_at:
                return False
        timer = None
        if wake_at is not None:
            delay = max(1, wake_at - clock_sync.now()) / 1000
            timer = asyncio.get_running_loop().call_later(delay, self._wake.set)
        await self._wake.wait()
        self._wake.clear()
        if timer:
            timer.cancel()
        return True

    def _apply_inputs(self) -> None:
        inputs, self._inputs = self._inputs, []
        for arrived, apply in inputs:
            # Each is judged by when it arrived, however long the last commit took.
            self._referee.advance(int(arrived - self._origin))
            apply()
        self._referee.advance(int(clock_sync.now() - self._origin))

    def _hello(self, connection: Connection, hello: Hello) -> None:
        try:
            admitted = self._referee.hello(hello, spare_token=secrets.token_urlsafe(24))
        except Refusal as refusal:
            connection.reply(None, refusal)
            connection.close(Close.REFUSED)
            return
        connection.member = admitted.id
        if admitted.id != SCREEN:
            self._dismiss(admitted.id, Close.REPLACED)
            self._holders[admitted.id] = connection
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
        self._connections.pop(connection, None)
        if connection.member and self._holders.get(connection.member) is connection:
            del self._holders[connection.member]
            self._referee.disconnect(connection.member)

    def _act(self, connection: Connection, frame: Act, link: Link) -> None:
        if connection.member is None:
            return
        refusal = self._referee.act(connection.member, frame, link)
        self._after_commit.append(partial(connection.reply, frame.seq, refusal))
        effects = self._referee.effects
        for effect in [effect for effect in effects if isinstance(effect, Dismiss)]:
            effects.remove(effect)
            self._dismiss(effect.member, effect.close)

    def _dismiss(self, member: str, code: Close) -> None:
        if connection := self._holders.pop(member, None):
            connection.member = None
            self._after_commit.append(partial(connection.close, code))

    def _publish(self) -> None:
        referee = self._referee
        room, rendered = referee.room, referee.rendered
        referee.effects.clear()
        # No frame leaves before this method returns, and the outbox sends views before replies.
        for send in self._after_commit:
            send()
        self._after_commit.clear()
        match = room.match
        racing = bool(match and not room.pause and match.rules.race_is_near(match.state))
        clock = (room.game_clock, self._origin + room.clock)
        seats = {seat.id: seat for seat in room.ring}
        for connection in self._connections:
            if viewer := connection.member:
                seat = seats.get(viewer)
                halves = {half: referee.ink.get(half, ()) for half in rendered.halves(viewer)}
                connection.show(rendered.view(viewer), halves, seat.last_seq if seat else 0, clock)
                connection.set_racing(racing and seat is not None)

    def _refund_of(self, player: str) -> int:
        connection = self._holders.get(player)
        return connection.sync.link(0).refund if connection else 0


def _keep(promise: asyncio.Future[bool], result: bool) -> None:
    if not promise.done():
        promise.set_result(result)
