"""A port on loopback that leads to a server by a slow link."""

import asyncio
import socket
import time
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Lock, Thread

_PACKET = 2048


class SlowLink(ThreadingTCPServer):
    """To a client it looks like the server. All its connections share the rate, downwards."""

    daemon_threads, block_on_close = True, False

    def __init__(self, server, bytes_a_second):
        super().__init__(("127.0.0.1", 0), _Connection)
        self.behind, self.rate, self.wire = server.port, bytes_a_second, Lock()
        self.port = self.server_address[1]
        self.url = f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    async def __aenter__(self):
        return self.__enter__()

    async def __aexit__(self, *_):
        """Stopping takes up to half a second, which must not hold up a loop that keeps time."""
        await asyncio.to_thread(self.__exit__)


class _Connection(BaseRequestHandler):
    def handle(self):
        with socket.create_connection(("127.0.0.1", self.server.behind)) as far:
            Thread(target=self._pass_on, args=(self.request, far, False), daemon=True).start()
            self._pass_on(far, self.request, True)

    def _pass_on(self, source, target, is_slow):
        with suppress(OSError):
            while data := source.recv(_PACKET):
                if is_slow:
                    with self.server.wire:
                        time.sleep(len(data) / self.server.rate)
                target.sendall(data)
        with suppress(OSError):
            target.shutdown(socket.SHUT_RDWR)
