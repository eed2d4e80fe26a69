"""One socket, which can be cut or stalled."""

import asyncio
import time
from contextlib import suppress

import orjson
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidHandshake


class Link:
    def __init__(self):
        self.welcomed = False
        self._outbox = asyncio.Queue()
        self._is_cut = False
        self._deaf_until = self._mute_until = 0

    async def run(self, url, receive):
        """Waits for the server, then passes on each frame. Returns the close code, if any."""
        self._socket = await _dial(url)
        writer = asyncio.create_task(self._write())
        try:
            while True:
                data = await self._socket.recv()
                await _sleep_until(self._deaf_until)
                if self._is_cut:
                    return None
                receive(self, orjson.loads(data))
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code
        finally:
            writer.cancel()
            self._socket.transport.abort()

    def send(self, frame):
        self._outbox.put_nowait(frame)

    def cut(self):
        """Once the frames before it are sent. Whatever is still unread is lost."""
        self._outbox.put_nowait(None)

    def stop_reading(self, seconds):
        self._deaf_until = time.monotonic() + seconds

    def stop_sending(self, seconds):
        self._mute_until = time.monotonic() + seconds

    async def _write(self):
        with suppress(ConnectionClosed):
            while frame := await self._outbox.get():
                await _sleep_until(self._mute_until)
                await self._socket.send(orjson.dumps(frame), text=True)
            self._is_cut = True
            self._socket.transport.abort()


async def _dial(url):
    while True:
        with suppress(OSError, InvalidHandshake, ConnectionClosed):
            return await connect(
                url, proxy=None, compression=None, ping_interval=None, open_timeout=None
            )
        await asyncio.sleep(0.25)


async def _sleep_until(moment):
    if (left := moment - time.monotonic()) > 0:
        await asyncio.sleep(left)
