"""Sessions over plain HTTP, for browsers and proxies on which WebSockets fail."""

import asyncio
import secrets

from tadawak.games.refusal import Refusal
from tadawak.runtime.session import Session

_ABANDONED_AFTER = 8  # Seconds with no poll. Pings end a waiting poll every two.


class Lines:
    def __init__(self) -> None:
        self._sessions: dict[str, Session] = {}
        self._news: dict[str, asyncio.Event] = {}
        self._timers: dict[str, asyncio.TimerHandle] = {}

    def open(self, session: Session) -> str:
        line = secrets.token_urlsafe(24)
        self._sessions[line], self._news[line] = session, asyncio.Event()
        session.connection.on_frames = self._news[line].set
        self._keep_alive(line)
        return line

    def session(self, line: str) -> Session:
        if line not in self._sessions:
            raise Refusal("no_such_line")
        return self._sessions[line]

    async def poll(self, line: str) -> bytes:
        """Waits for frames. A reply that gets lost is mended like a lost socket: by a new line."""
        connection, news = self.session(line).connection, self._news[line]
        self._keep_alive(line)
        while not (frames := connection.take_frames()):
            if connection.closing:
                self._end(line)
                return b'{"frames":[],"close":%d}' % connection.closing
            news.clear()
            await news.wait()
        return b'{"frames":[%b]}' % b",".join(frames)

    def _keep_alive(self, line: str) -> None:
        if line in self._timers:
            self._timers[line].cancel()
        loop = asyncio.get_running_loop()
        self._timers[line] = loop.call_later(_ABANDONED_AFTER, self._end, line)

    def _end(self, line: str) -> None:
        if line in self._sessions:
            del self._news[line]
            self._timers.pop(line).cancel()
            self._sessions.pop(line).end()
