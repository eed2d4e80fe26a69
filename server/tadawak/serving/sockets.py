"""A WebSocket on the `websockets` library's sans-I/O core, which uvicorn hands each upgrade to.

The application sees the handshake as ASGI, and so decides who gets in. After that, frames go
straight to and from the session. That saves two task switches a frame, and a task a socket.
"""

import asyncio
import logging
from collections.abc import Awaitable, Iterator, Sequence
from typing import cast
from urllib.parse import unquote

from starlette.types import ASGIApp, Message, Scope
from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import SEND_EOF, Event, State
from websockets.server import ServerProtocol

from tadawak.protocol.frames import MAX_FRAME, Close
from tadawak.runtime.client.session import Session
from tadawak.runtime.client.websocket import TAKES_OVER, OpenSession

CHECK_EVERY = 10  # Seconds.

_LONGEST_MESSAGE = 4 * MAX_FRAME  # Up to here, one that is too big gets a clear refusal.
_MOST_UNSENT = 2**20  # The outbox stays far below. Pongs that nobody reads would not.
_CLOSE_WITHIN = 10
_READ_THIS_FAR = b"read?"
_DATA = (Opcode.TEXT, Opcode.BINARY, Opcode.CONT)

OpenConnections = dict[asyncio.BaseTransport, "DirectSocket | None"]  # None for HTTP.

_log = logging.getLogger(__name__)


class DirectSocket(asyncio.Protocol):
    def __init__(
        self, app: ASGIApp, root_path: str, connections: OpenConnections, **_uvicorns: object
    ) -> None:
        self._app, self._root_path, self._connections = app, root_path, connections
        # With no compression, which doubles a socket's memory and has broken Safari.
        self._wire = ServerProtocol(max_size=_LONGEST_MESSAGE)
        self._session: Session | None = None
        self._waiting: asyncio.Task[None] | None = None
        self._begun: tuple[Opcode, bytearray] | None = None  # A message in several frames.
        self._is_congested, self._quiet_checks, self._wants_to_close = False, 0, False

    # What the event loop calls.

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._connections[transport] = self

    def data_received(self, data: bytes) -> None:
        self._quiet_checks = 0
        self._wire.receive_data(data)
        self._read(iter(self._wire.events_received()))

    def pause_writing(self) -> None:
        self._is_congested = True

    def resume_writing(self) -> None:
        self._is_congested = False
        if self._session:
            self._session.outbox.flush()

    def connection_lost(self, exc: Exception | None) -> None:
        self._connections.pop(self._transport, None)
        if not self._waiting:  # Or else once the frames that came before have been read.
            self._end_session()

    # What the outbox calls.

    @property
    def is_writable(self) -> bool:
        return self._is_open and not self._is_congested

    def write(self, frames: Sequence[bytes]) -> None:
        """All in one system call, which is most of what a frame costs."""
        self._transport.write(b"".join([_head(len(frame)) + frame for frame in frames]))

    def ask_if_read(self) -> None:
        """With a WebSocket's own ping, which every client answers unbidden."""
        self._wire.send_ping(_READ_THIS_FAR)
        self._send()

    def close(self, code: int) -> None:
        self._wire.send_close(code)
        self._send()
        self._end_session()
        # Hanging up before the client has answered could cost it the last frames.
        asyncio.get_running_loop().call_later(_CLOSE_WITHIN, self._transport.abort)

    # What the listener calls.

    def check_if_alive(self) -> None:
        """Only a client that has gone quiet is asked whether it is there."""
        self._quiet_checks += 1
        if self._quiet_checks > 2 or self._wants_to_close:
            self._transport.abort()
        elif self._quiet_checks == 2 and self._is_open:
            self._wire.send_ping(b"")
            self._send()
        # An outbox closes only after its last frames, which this client may never read.
        self._wants_to_close = bool(self._session and self._session.outbox.closing)

    def shut_down(self) -> None:
        if self._is_open:
            self.close(Close.RETRY)
        self._transport.close()

    @property
    def _is_open(self) -> bool:
        return self._wire.state is State.OPEN and not self._transport.is_closing()

    def _send(self) -> None:
        if (pieces := self._wire.data_to_send()) and not self._transport.is_closing():
            self._transport.write(b"".join(pieces))
            if pieces[-1] == SEND_EOF:
                self._transport.close()
            elif self._transport.get_write_buffer_size() > _MOST_UNSENT:
                self._transport.abort()

    def _read(self, events: Iterator[Event]) -> None:
        for event in events:
            if wait := self._hear(event) if isinstance(event, Frame) else self._shake_hands(event):
                self._transport.pause_reading()
                self._waiting = asyncio.create_task(self._read_on_after(wait, events))
                return
        self._send()

    async def _read_on_after(self, wait: Awaitable[object], events: Iterator[Event]) -> None:
        try:
            await wait
        except Exception:
            _log.exception("A socket failed")
            self._transport.abort()
        self._waiting = None
        self._read(events)
        if self._waiting:
            return
        if self._transport.is_closing():
            self._end_session()
        else:
            self._transport.resume_reading()

    def _hear(self, frame: Frame) -> Awaitable[object] | None:
        """Returns what the next frame has to wait for, if anything."""
        kind, data = frame.opcode, frame.data
        if not self._session:
            return None
        if kind not in _DATA:
            if kind is Opcode.PONG and data == _READ_THIS_FAR:
                self._session.outbox.has_read()
            return None
        if self._begun or not frame.fin:
            kind, data = self._begun = self._begun or (kind, bytearray())
            data.extend(frame.data)
            if not frame.fin:
                return None
            self._begun = None
        try:
            return self._session.take(str(data, "utf-8") if kind is Opcode.TEXT else b"")
        except UnicodeDecodeError:
            self._wire.fail(CloseCode.INVALID_DATA)
            self._end_session()
            return None

    async def _shake_hands(self, request: Event) -> None:
        assert isinstance(request, Request)
        response = self._wire.accept(request)

        async def receive() -> Message:
            return {"type": "websocket.connect"}

        async def send(message: Message) -> None:
            is_refused = message["type"] == "websocket.close"
            self._wire.send_response(self._wire.reject(403, "") if is_refused else response)

        if response.status_code == 101:
            await self._app(self._scope(request), receive, send)
        else:
            self._wire.send_response(response)
        request.headers.clear()  # The library would keep them to the end.

    def _scope(self, request: Request) -> Scope:
        path, _, query = request.path.partition("?")
        headers = request.headers.raw_items()
        return {
            "type": "websocket",
            "asgi": {"version": "3.0"},
            "server": self._transport.get_extra_info("sockname"),
            "client": self._transport.get_extra_info("peername"),
            "root_path": self._root_path,
            "path": self._root_path + unquote(path),
            "query_string": query.encode(errors="replace"),
            "headers": [
                (n.lower().encode(), value.encode(errors="replace")) for n, value in headers
            ],
            "extensions": {TAKES_OVER: {"begin": self._begin}},
        }

    def _begin(self, open_session: OpenSession) -> None:
        self._session = open_session(self)

    def _end_session(self) -> None:
        if session := self._session:
            self._session = None
            session.end()


def _head(size: int) -> bytes:
    """Of a server's text frame: RFC 6455, 5.2."""
    if size < 126:
        return b"\x81%c" % size
    return b"\x81\x7e" + size.to_bytes(2) if size < 2**16 else b"\x81\x7f" + size.to_bytes(8)
