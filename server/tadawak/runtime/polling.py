"""Sessions over plain HTTP, for browsers and proxies on which WebSockets fail."""

import asyncio
import secrets

from tadawak.games.refusal import Refusal
from tadawak.runtime.session import Session

_ABANDONED_AFTER = 8  # Seconds with no poll. Pings end a waiting poll every two.


class Lines:
    def __init__(self) -> None:
        self._sessions: dict[str, Session] = {}
        self._timers: dict[str, asyncio.TimerHandle] = {}

    def open(self, session: Session) -> str:
        line = secrets.token_urlsafe(24)
        self._sessions[line] = session
        self._keep_alive(line)
        return line

    def session(self, line: str) -> Session:
        if line not in self._sessions:
            raise Refusal("no_such_line")
        return self._sessions[line]

    async def poll(self, line: str) -> bytes:
        """Waits for frames. A reply that gets lost is mended like a lost socket: by a new line."""
        connection = self.session(line).connection
        self._keep_alive(line)
        first = await connection.next_frame()
        if not isinstance(first, str):
            self._end(line)
            return b'{"frames":[],"close":%d}' % first
        return b'{"frames":[%b]}' % b",".join([first.encode(), *iter(connection.take_frame, None)])

    def _keep_alive(self, line: str) -> None:
        if line in self._timers:
            self._timers[line].cancel()
        loop = asyncio.get_running_loop()
        self._timers[line] = loop.call_later(_ABANDONED_AFTER, self._end, line)

    def _end(self, line: str) -> None:
        if line in self._sessions:
            self._timers.pop(line).cancel()
            self._sessions.pop(line).end()
