"""Listens and accepts. asyncio's own server stops for good at one reset, on Windows."""

import asyncio
import errno
import logging
import socket
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Self

from tadawak.games.refusal import Refusal
from tadawak.serving import sockets
from tadawak.serving.failure import CannotStart
from tadawak.serving.requests import LimitedRequests, last_response
from tadawak.serving.sockets import DirectSocket

_SPARE_FILES = 128  # For the database, uploads and the pages.
_OUT_OF_FILES = (errno.EMFILE, errno.ENFILE, errno.ENOBUFS, errno.ENOMEM)
_READ_AHEAD = 48 * 1024  # Left to itself, the system takes megabytes from each sender.
_WARN_EVERY = 600  # Seconds.
_UNREAD_FOR = 60_000  # Milliseconds that a client may leave what it is sent unread.

_log = logging.getLogger(__name__)


def listen(host: str, port: int, held: ExitStack) -> list[socket.socket]:
    listeners = []
    # Two sockets, since one for both families would give phones' addresses in IPv6 form.
    for address in (host, "0.0.0.0") if host == "::" else (host,):
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        try:
            listener = socket.create_server((address, port), family=family, backlog=2048)
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise CannotStart(f"Port {port} is taken. Pick another with --port.") from None
            raise CannotStart(
                f"Cannot listen on {address}, port {port}. Check --host and --port."
            ) from None
        # Accepts a connection only once its request is there, so a crowd is served in turn.
        if hasattr(socket, "TCP_DEFER_ACCEPT"):
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_DEFER_ACCEPT, 1)
        listeners.append(held.enter_context(listener))
        port = listener.getsockname()[1]
    return listeners


class Connections:
    """Accepts them, counts them, and looks after the sockets among them."""

    def __init__(self, files: int) -> None:
        self.open: sockets.OpenConnections = {}
        self._files, self._most = files, files - min(_SPARE_FILES, files // 4)
        self._tasks: list[asyncio.Task[None]] = []
        self._quiet_until = 0.0

    async def create_server(
        self, speak_http: Callable[[], asyncio.Protocol], *, sock: socket.socket, **_: object
    ) -> Self:
        """In place of the event loop's. It stands in for the server that it returns, too."""
        if not self._tasks:
            self._tasks.append(asyncio.create_task(self._check_sockets()))
        self._tasks.append(asyncio.create_task(self._accept(sock, speak_http)))
        return self

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        for each in self._sockets():
            each.shut_down()

    async def wait_closed(self) -> None:
        await asyncio.wait(self._tasks)

    def _sockets(self) -> list[DirectSocket]:
        return [each for each in self.open.values() if each]

    async def _check_sockets(self) -> None:
        while True:
            await asyncio.sleep(sockets.CHECK_EVERY)
            for each in self._sockets():
                each.check_if_alive()

    async def _accept(
        self, listener: socket.socket, speak_http: Callable[[], asyncio.Protocol]
    ) -> None:
        loop = asyncio.get_running_loop()
        listener.setblocking(False)
        while True:
            try:
                connection, _ = await loop.sock_accept(listener)
                if len(self.open) >= self._most:
                    self._turn_away(connection)
                    await asyncio.sleep(0)
                else:
                    _tune(connection)
                    await loop.connect_accepted_socket(
                        lambda: LimitedRequests(speak_http(), self.open), connection
                    )
            except OSError as error:  # Mostly of one client, which has gone again.
                if is_ours := error.errno in _OUT_OF_FILES:
                    self._warn()
                await asyncio.sleep(0.1 if is_ours else 0)

    def _turn_away(self, connection: socket.socket) -> None:
        self._warn()
        with connection:
            connection.send(last_response(503, Refusal("too_many_connections", limit=self._files)))
            with suppress(BlockingIOError):
                connection.recv(65_536)  # To close with its request unread would reset it.

    def _warn(self) -> None:
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + _WARN_EVERY
            _log.error(
                "New guests are turned away: this system allows %d open files. Raise that with "
                "`ulimit -n`, systemd's LimitNOFILE or Docker's --ulimit nofile.",
                self._files,
            )


def _tune(connection: socket.socket) -> None:
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Only uvloop would set it.
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, _READ_AHEAD)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNREAD_FOR)
