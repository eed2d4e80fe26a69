"""A scripted phone on a real socket, for the benchmarks."""

import asyncio
import time

import orjson
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.client import Patches


def now():
    return time.monotonic() * 1000


class Phone:
    def __init__(self, skew=0.0):
        self.skew, self.view, self.seq = skew, None, 0
        self.replies, self._patches = {}, Patches()
        self._changed = asyncio.Event()

    async def join(self, port, code, **hello):
        url = f"ws://127.0.0.1:{port}/ws?room={code}"
        self.socket = await connect(
            url, proxy=None, compression=None, ping_interval=None, open_timeout=60
        )
        self._reader = asyncio.create_task(self._read())
        await self.send({"type": "hello", "role": "player", "takes_patches": True, **hello})
        await self.until(lambda: self.view)
        return self

    @property
    def game(self):
        return self.view["game"]

    async def send(self, frame):
        await self.socket.send(orjson.dumps(frame), text=True)

    async def act(self, kind, **fields):
        """Returns the reply."""
        self.seq = seq = self.seq + 1
        await self.send({"type": "act", "seq": seq, "action": {"kind": kind, **fields}})
        await self.until(lambda: seq in self.replies)
        return self.replies.pop(seq)

    async def until(self, condition):
        async with asyncio.timeout(60):
            while not condition():
                self._changed.clear()
                await self._changed.wait()

    async def close(self):
        self._reader.cancel()
        self.socket.transport.abort()

    async def _read(self):
        try:
            async for data in self.socket:
                match frame := orjson.loads(data):
                    case {"type": "ping", "id": ping}:
                        await self.send({"type": "pong", "id": ping, "at": now() + self.skew})
                        continue
                    case {"type": "welcome"}:
                        self.id, self.seq = frame["id"], frame["last_seq"]
                    case {"type": "beat"}:
                        continue
                    case {"type": "patch"}:
                        self.view, self.view_at = self._patches.add(frame), now()
                    case {"type": "view"}:
                        self.view, self.view_at = frame["view"], now()
                    case {"seq": seq, "type": "ack" | "error"}:
                        self.replies[seq] = frame
                self._changed.set()
        except ConnectionClosed:
            return
