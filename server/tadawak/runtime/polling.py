"""Sessions over plain HTTP, for browsers and proxies on which WebSockets fail."""

import asyncio
import secrets
from dataclasses import dataclass

from tadawak.games.refusal import Refusal
from tadawak.runtime.session import Session

_ABANDONED_AFTER = 8  # Seconds with no poll. Pings end a waiting poll every two.


@dataclass(slots=True)
class _Line:
    session: Session
    news: asyncio.Event
    timer: asyncio.TimerHandle


class Lines:
    def __init__(self) -> None:
        self._lines: dict[str, _Line] = {}

    def open(self, session: Session) -> str:
        key, news = secrets.token_urlsafe(24), asyncio.Event()
        session.connection.on_frames = news.set
        self._lines[key] = _Line(session, news, self._end_later(key))
        return key

    def session(self, key: str) -> Session:
        return self._line(key).session

    async def poll(self, key: str) -> bytes:
        """Waits for frames. A reply that gets lost is mended like a lost socket: by a new line."""
        line = self._line(key)
        line.timer.cancel()
        line.timer = self._end_later(key)
        connection = line.session.connection
        while not (frames := connection.take_frames()):
            if connection.closing:
                self._end(key)
                return b'{"frames":[],"close":%d}' % connection.closing
            line.news.clear()
            await line.news.wait()
        return b'{"frames":[%b]}' % b",".join(frames)

    def _line(self, key: str) -> _Line:
        if key not in self._lines:
            raise Refusal("no_such_line")
        return self._lines[key]

    def _end_later(self, key: str) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(_ABANDONED_AFTER, self._end, key)

    def _end(self, key: str) -> None:
        if line := self._lines.pop(key, None):
            line.timer.cancel()
            line.session.end()
