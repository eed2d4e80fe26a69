"""The WebSocket transport that works under any ASGI server. `tadawak serve` has a faster one."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from tadawak.runtime.client.outbox import Transport
from tadawak.runtime.client.session import Session

# A server that offers this ASGI extension is handed a way to open the session, and does the rest.
TAKES_OVER = "tadawak.takes_over"

OpenSession = Callable[[Transport], Session]


async def carry(websocket: WebSocket, open_session: OpenSession) -> None:
    """For a socket that has been accepted."""
    if extension := (websocket.scope.get("extensions") or {}).get(TAKES_OVER):
        extension["begin"](open_session)
    else:
        await _AsgiSocket(websocket, open_session).run()


class _AsgiSocket:
    """Writable while nothing is being sent."""

    def __init__(self, websocket: WebSocket, open_session: OpenSession) -> None:
        self._websocket, self._session = websocket, open_session(self)
        self._frames: Sequence[bytes] = ()
        self._close_code: int | None = None
        self._has_work = asyncio.Event()

    async def run(self) -> None:
        sending = asyncio.create_task(self._send())
        try:
            while (message := await self._websocket.receive())["type"] == "websocket.receive":
                text = message.get("text")
                await self._session.receive(b"" if text is None else text)
        finally:
            sending.cancel()
            self._session.end()

    @property
    def is_writable(self) -> bool:
        return not self._has_work.is_set()

    def write(self, frames: Sequence[bytes]) -> None:
        self._frames = frames
        self._has_work.set()

    def ask_if_read(self) -> None:
        """ASGI has no way to ask, so the server's taking the frames has to do."""

    def close(self, code: int) -> None:
        self._close_code = code
        self._has_work.set()

    async def _send(self) -> None:
        with suppress(WebSocketDisconnect):
            while await self._has_work.wait() and self._close_code is None:
                for frame in self._frames:
                    await self._websocket.send_text(frame.decode())
                self._has_work.clear()
                self._session.outbox.has_read()
            await self._websocket.close(self._close_code or 1000)
