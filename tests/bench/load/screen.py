"""One socket of the load. picows keeps its cost well below the server's."""

import asyncio

import orjson
from picows import WSListener, WSMsgType, ws_connect

from tests.bench.phone import now
from tests.client import Patches

_VIEW, _PATCH = b'{"type":"view","now":', b'{"type":"patch","now":'


class Screen(WSListener):
    """A phone or a TV. Its room hears of every frame but the pings and beats."""

    def __init__(self, room):
        self._room, self.seq, self.id = room, 0, None
        self._view, self._unread, self._patches = None, [], Patches()
        self.ready = asyncio.Event()

    async def connect(self, url, hello):
        self._hello = hello
        await ws_connect(lambda: self, url, websocket_handshake_timeout=60)
        await self.ready.wait()

    clock = staticmethod(now)

    @property
    def view(self):
        """Frames are parsed only if the player looks."""
        for frame in map(orjson.loads, self._unread):
            self._view = frame.get("view") or self._patches.add(frame)
        self._unread.clear()
        return self._view

    @property
    def game(self):
        return self.view["game"]

    def game_clock(self):
        return self._shown_clock + now() - self._shown_at

    def send(self, frame):
        self.transport.send(WSMsgType.TEXT, orjson.dumps(frame))

    def on_ws_connected(self, transport):
        self.transport = transport
        self.send(self._hello)

    def on_ws_frame(self, transport, frame):
        if frame.msg_type == WSMsgType.TEXT:
            self.hear(frame.get_payload_as_bytes())

    def on_ws_disconnected(self, transport):
        self._room.tally.dropped += 1

    def hear(self, data):
        if data.startswith((_VIEW, _PATCH)):
            is_whole = data.startswith(_VIEW)
            self._unread[0 if is_whole else len(self._unread) :] = [data]
            self._shown_at = now()
            start = len(_VIEW if is_whole else _PATCH)
            self._shown_clock = int(data[start : data.index(b",", start)])
            self.ready.set()
            self._room.heard(self, data, "view", self._shown_clock)
            return
        frame = orjson.loads(data)
        if frame["type"] == "ping":
            self._room.tally.pings += 1
            self.send({"type": "pong", "id": frame["id"], "at": now()})
        elif frame["type"] == "beat":
            self._room.tally.beats += 1
        elif frame["type"] == "welcome":
            self.id = frame["id"]
        else:
            self._room.heard(self, data, frame["type"], None)


class SocketIoScreen(Screen):
    """The same frames, as events of Socket.IO's protocol."""

    _EVENT = b'42["f",'

    def send(self, frame):
        self.transport.send(WSMsgType.TEXT, b"%b%b]" % (self._EVENT, orjson.dumps(frame)))

    def on_ws_connected(self, transport):
        self.transport = transport

    def hear(self, data):
        if data.startswith(self._EVENT):
            super().hear(data[len(self._EVENT) : -1])
        elif data.startswith(b"0"):
            self.transport.send(WSMsgType.TEXT, b"40" + orjson.dumps(self._hello))
        elif data.startswith(b"40"):
            self.ready.set()
        elif data == b"2":
            self.transport.send(WSMsgType.TEXT, b"3")
