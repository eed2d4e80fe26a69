"""One client's frames on their way in, whatever carries them."""

import asyncio

from sqlalchemy.exc import SQLAlchemyError

from tadawak.games.refusal import Refusal, require
from tadawak.room import wire
from tadawak.room.wire import Close
from tadawak.runtime import clock_sync, limits, metrics
from tadawak.runtime.connection import Connection
from tadawak.runtime.hub import Hub
from tadawak.runtime.live_room import LiveRoom

HELLO_WITHIN = 10
_WORTH_A_RETRY = ("storage_down", "too_many_codes", "server_full")


class Session:
    def __init__(self, hub: Hub, code: str, address: str) -> None:
        self.connection = Connection(hub.pinger)
        self._hub, self._code, self._address = hub, code, address
        metrics.SOCKETS.inc()
        self._room: LiveRoom | None = None
        self._frames = limits.Bucket(limits.FRAME_BURST, limits.FRAMES_A_SECOND)
        self._patience = asyncio.get_running_loop().call_later(
            HELLO_WITHIN, self._turn_away, Refusal("hello_first")
        )

    @property
    def is_in_a_room(self) -> bool:
        return self._room is not None

    async def receive(self, data: str | bytes) -> None:
        if hello := self.hear(data):
            await self._enter(hello)

    def hear(self, data: str | bytes) -> wire.Hello | None:
        """Deals with any frame but the first hello, which has to wait for its room."""
        if self.connection.closing:
            return None
        if self._hub.settings.rate_limits and not self._frames.take():
            self.connection.reply(None, Refusal("too_fast", limit=limits.FRAMES_A_SECOND))
            self.connection.close(Close.OVERLOADED)
            return None
        try:
            match wire.parse(data):
                case wire.Pong(id=ping, at=at):
                    self.connection.sync.pong(ping, at, clock_sync.now())
                case wire.Act() as frame if self._room:
                    self._room.act(self.connection, frame)
                case wire.Act(seq=seq):
                    self.connection.reply(seq, Refusal("hello_first"))
                case wire.Hello() as hello:
                    require(self._room is None, "hello_twice")
                    return hello
        except Refusal as refusal:
            self.connection.reply(None, refusal)
        return None

    def end(self) -> None:
        metrics.SOCKETS.dec()
        self._patience.cancel()
        self.connection.close(Close.RETRY)
        if self._room:
            self._room.detach(self.connection)

    async def _enter(self, hello: wire.Hello) -> None:
        self._patience.cancel()
        try:
            self._room = await self._hub.room(await self._hub.check_code(self._code, self._address))
        except SQLAlchemyError:
            self._turn_away(Refusal("storage_down"))
        except Refusal as refusal:
            self._turn_away(refusal)
        else:
            if not self.connection.closing:  # A line can be abandoned while its room loads.
                self._room.attach(self.connection, hello)

    def _turn_away(self, refusal: Refusal) -> None:
        self.connection.reply(None, refusal)
        self.connection.close(Close.OVERLOADED if refusal.code in _WORTH_A_RETRY else Close.REFUSED)
