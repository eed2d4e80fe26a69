"""The heavy neighbours. Each lays its room, and then strains the server until it is cancelled."""

import asyncio
import gzip
import re
import socket
import time
from collections import Counter
from urllib.request import ProxyHandler, Request, build_opener

from tadawak.games.tadaaam.crowd import MOST_IN_A_RING
from tadawak.room.state import MAX_AUDIENCE
from tests import heavy
from tests.bench.load.rooms import Tally
from tests.bench.load.screen import Screen
from tests.bench.phone import Phone
from tests.slow_link import SlowLink

SLOW = 100_000  # Bytes a second.


class Neighbour:
    """`facts` says how hard it really pressed."""

    def __init__(self, server):
        self._server, self.facts = server, Counter()
        self._table = self._set_up()
        self._code = server.lay(self._table)
        asyncio.run(self._load_page(server))  # As its guests did, when they came.

    async def visit(self):
        """Whatever is timed meanwhile. It runs beside the ordinary rooms' phones."""

    async def _load_page(self, server):
        page = await asyncio.to_thread(_get, f"{server.url}/{self._code}")
        files = re.findall(r'"(static/[^"]+\.(?:js|css))"', gzip.decompress(page).decode())
        await asyncio.gather(*(asyncio.to_thread(_get, f"{server.url}/{file}") for file in files))

    def _hello(self, who, **more):
        return {"type": "hello", "role": "player", "token": self._table.token(who), **more}


class Podium(Neighbour):
    """16 players, 5 turns, 200 watchers. Half fetch every board, and half are sent them."""

    def _set_up(self):
        return heavy.podium(MOST_IN_A_RING, turns=5, watchers=MAX_AUDIENCE)

    async def strain(self):
        async with asyncio.TaskGroup() as group:
            for number, who in enumerate(self._people[2:]):
                group.create_task(self._watch(who, fetches_boards=number % 2 == 1))

    async def visit(self):
        async with asyncio.TaskGroup() as group:
            await asyncio.sleep(3)
            for who, fetches_boards in zip(self._people[:2], (True, False), strict=True):
                await asyncio.sleep(3)
                group.create_task(self._join_slowly(who, fetches_boards))

    @property
    def _people(self):
        return [name for name in self._table.ids if name != "tv"]

    async def _watch(self, who, fetches_boards):
        screen = _Watcher(self.facts, "others dropped")
        await screen.join(self._server, self._code, self._hello(who, fetches_boards=fetches_boards))
        if fetches_boards:
            await self._fetch_boards(self._server)

    async def _join_slowly(self, who, fetches_boards):
        """As a page, which has first to load, or as a client of the first release."""
        async with SlowLink(self._server, SLOW) as link:
            began, name = time.monotonic(), "page" if fetches_boards else "older client"
            if fetches_boards:
                await self._load_page(link)
            screen = _Watcher(self.facts, "slow phones dropped")
            await screen.join(link, self._code, self._hello(who, fetches_boards=fetches_boards))
            self.facts[f"ms to the screen of a slow {name}"] = (time.monotonic() - began) * 1000
            await (self._fetch_boards(link) if fetches_boards else asyncio.Future())

    async def _fetch_boards(self, server):
        """By hand, since httpx would take the core from the ordinary rooms' phones."""
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port, limit=2**22)
        gallery = self._table.room.gallery
        for board in gallery.pictures:
            path = f"/api/galleries/{gallery.id}/boards/{board}"
            writer.write(f"GET {path} HTTP/1.1\r\nhost: here\r\n\r\n".encode())
            assert b" 200 " in await reader.readuntil(b"\r\n\r\n")
            while size := int(await reader.readline(), 16):
                self.facts["MB read"] += len(await reader.readexactly(size + 2)) / 1e6
            await reader.readline()


class Flood(Neighbour):
    """After 8 rounds of 200 late guesses, a phone with no rate limit sends bursts of 250."""

    def _set_up(self):
        return heavy.after_late_guesses(MAX_AUDIENCE, rounds=8)

    async def strain(self):
        phone = await Phone().join(self._server.port, self._code, **self._hello("al"))
        while True:
            replies = await asyncio.gather(*(phone.act("guess", text="cat") for _ in range(250)))
            self.facts["refusals"] += sum(reply["type"] == "error" for reply in replies)


class Uploads(Neighbour):
    """100 senders of a 5 MB pack, each of which sends it again a second after its answer."""

    def _set_up(self):
        self._pack = heavy.pack()
        return heavy.TadaaamTable("al")

    async def strain(self):
        other = await asyncio.to_thread(self._server.open_room)
        async with asyncio.TaskGroup() as group:
            for _ in range(100):
                group.create_task(self._keep_sending())
            await asyncio.sleep(5)
            began = time.monotonic()
            status = await self._send(other["code"], other["host_token"], b"Who snores?;Dad")
            assert status == 200
            self.facts["ms for another room's upload"] = (time.monotonic() - began) * 1000

    async def _keep_sending(self):
        while True:
            status = await self._send(self._code, self._table.token("al"), self._pack)
            self.facts[f"answered {status}"] += 1
            await asyncio.sleep(1)

    async def _send(self, code, token, body):
        reader, writer = await asyncio.open_connection("127.0.0.1", self._server.port)
        # Or loopback would take the whole body at once, and more than 100 would be under way.
        writer.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 2**17)
        head = (
            f"POST /api/packs?room={code}&game=dawak HTTP/1.1\r\nhost: here\r\n"
            f"authorization: Bearer {token}\r\ncontent-length: {len(body)}\r\n\r\n"
        )
        try:
            writer.writelines([head.encode(), body])
            await writer.drain()  # As a browser does, before it looks at the answer.
            return int((await reader.readline()).split()[1])
        except ConnectionError:
            return "by hanging up"
        finally:
            writer.transport.abort()


def _get(url):
    asked = Request(url, headers={"Accept-Encoding": "gzip"})
    with build_opener(ProxyHandler({})).open(asked) as reply:
        return reply.read()


class _Watcher(Screen):
    """Counts ink, and does not parse it."""

    def __init__(self, facts, when_dropped):
        super().__init__(self)
        self._facts, self._when_dropped, self.tally = facts, when_dropped, Tally()
        facts[when_dropped] += 0

    async def join(self, server, code, hello):
        await self.connect(f"ws://127.0.0.1:{server.port}/ws?room={code}", hello)

    def hear(self, data):
        if data.startswith(b'{"type":"ink"'):
            self._facts["MB read"] += len(data) / 1e6
        else:
            super().hear(data)

    def heard(self, *_):
        pass

    def on_ws_disconnected(self, transport):
        self._facts[self._when_dropped] += 1


NEIGHBOURS = {"podium": Podium, "flood": Flood, "uploads": Uploads}
