"""One client's frames on their way in, whichever transport carries them."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Protocol

from sqlalchemy.exc import SQLAlchemyError

from tadawak.games.refusal import Refusal, require
from tadawak.protocol import frames
from tadawak.runtime import metrics
from tadawak.runtime.client.outbox import Outbox
from tadawak.runtime.client.rate import Bucket

HELLO_WITHIN = 10
FRAMES_A_SECOND, FRAME_BURST = 100, 300


class Inbox(Protocol):
    """A room, as far as a session needs to know it."""

    keeps_up: asyncio.Event  # Clear while so much waits in the room that its clients must too.

    def attach(self, client: Outbox, hello: frames.Hello) -> None: ...

    def act(self, client: Outbox, frame: frames.Act, size: int) -> None: ...

    def detach(self, client: Outbox) -> None: ...


class Session:
    def __init__(
        self, outbox: Outbox, find_room: Callable[[], Awaitable[Inbox]], is_limited: bool
    ) -> None:
        metrics.SOCKETS.inc()
        self.outbox = outbox
        self.room: Inbox | None = None
        self._find_room, self._said_hello = find_room, False
        self._allowance = Bucket(FRAME_BURST, FRAMES_A_SECOND) if is_limited else None
        self._timeout = asyncio.get_running_loop().call_later(
            HELLO_WITHIN, outbox.turn_away, Refusal("hello_first")
        )

    async def receive(self, data: str | bytes) -> None:
        """Returns once the client's next frame may be read."""
        if wait := self.take(data):
            await wait

    def take(self, data: str | bytes) -> Awaitable[object] | None:
        """Returns what the client's next frame has to wait for, if anything."""
        if self._allowance and not self.outbox.closing and not self._allowance.take():
            self.outbox.turn_away(Refusal("too_fast", limit=FRAMES_A_SECOND))
        if self.outbox.closing:
            return None
        try:
            match frames.parse(data):
                case frames.Pong(id=ping, at=at):
                    self.outbox.pong(ping, at)
                case frames.Act() as frame if self.room:
                    self.room.act(self.outbox, frame, len(data))
                    if not self.room.keeps_up.is_set():
                        return self.room.keeps_up.wait()
                case frames.Act(seq=seq):
                    self.outbox.reply(seq, Refusal("hello_first"))
                case frames.Hello() as hello:
                    require(not self._said_hello, "hello_twice")
                    self._said_hello = True
                    return self._enter(hello)
        except Refusal as refusal:
            self.outbox.reply(None, refusal)
        return None

    def end(self) -> None:
        metrics.SOCKETS.dec()
        self._timeout.cancel()
        self.outbox.close(frames.Close.RETRY)
        if self.room:
            self.room.detach(self.outbox)

    async def _enter(self, hello: frames.Hello) -> None:
        self._timeout.cancel()
        try:
            self.room = await self._find_room()
        except SQLAlchemyError:
            self.outbox.turn_away(Refusal("storage_down"))
        except Refusal as refusal:
            self.outbox.turn_away(refusal)
        else:
            if not self.outbox.closing:  # The client may have gone in the meantime.
                self.room.attach(self.outbox, hello)
