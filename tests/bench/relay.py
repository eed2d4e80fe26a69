"""A TCP relay on loopback that holds bytes back as a bad Wi-Fi would, and keeps their order."""

import asyncio
from collections import deque
from dataclasses import dataclass

from tests.bench.phone import now


@dataclass(frozen=True)
class Delay:
    """One direction of a link, in milliseconds."""

    base: float
    jitter: float = 0  # Either way, evenly spread.
    spikes: float = 0  # The share of packets held 50 to 200 ms longer.

    def draw(self, rng):
        spike = rng.uniform(50, 200) if rng.random() < self.spikes else 0
        return max(0, self.base + rng.uniform(-self.jitter, self.jitter) + spike)


class Relay:
    """Relays one connection. It reports each chunk at the server's end of the link."""

    def __init__(self, port, up, down, rng, reached_server, left_server):
        self._port, self._up, self._down, self._rng = port, up, down, rng
        self._reached_server, self._left_server = reached_server, left_server

    async def start(self):
        self.server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        return self.server.sockets[0].getsockname()[1]

    async def _serve(self, from_phone, to_phone):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
        self._pumps = asyncio.gather(
            self._pump(from_phone, to_server, self._up, delivered=self._reached_server),
            self._pump(from_server, to_phone, self._down, taken=self._left_server),
            return_exceptions=True,
        )

    def close(self):
        self.server.close()

    async def _pump(self, reader, writer, delay, taken=len, delivered=len):
        loop, held, due = asyncio.get_running_loop(), deque(), 0

        def release():
            chunk = held.popleft()
            delivered(chunk)
            if not writer.is_closing():
                writer.write(chunk)

        try:
            while chunk := await reader.read(65536):
                taken(chunk)
                due = max(due, now() + delay.draw(self._rng))
                held.append(chunk)
                loop.call_later((due - now()) / 1000, release)
        finally:
            writer.close()
