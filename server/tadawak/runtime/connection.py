"""One client's outbox. The room leaves frames here and never waits for the client."""

import asyncio
from collections import deque
from collections.abc import Mapping

import orjson

from tadawak import locales
from tadawak.games import ink
from tadawak.games.ink import Stroke
from tadawak.games.refusal import Refusal
from tadawak.room.wire import Ack, Close, ErrorFrame, Links, Ping, Quality, Welcome
from tadawak.runtime import clock_sync

_MAX_REPLIES = 1024

# Seconds between pings. Frequent ones also keep a phone's Wi-Fi from dozing.
_PING_AT_FIRST, _PING_IN_A_RACE, _PING_WHEN_IDLE = 0.03, 0.15, 2.0
_BURST = 10


class Connection:
    """Frames leave in an order that always holds: welcome, ink, the newest view, replies."""

    def __init__(self) -> None:
        self.member: str | None = None
        self.sync = clock_sync.ClockSync()
        self.closing: Close | None = None

        self._welcome: Welcome | None = None
        self._view = b""
        self._view_is_sent = True
        self._game_clock = (0, 0.0)  # A reading, and when it was taken by our own clock.
        self._ink: Mapping[str, tuple[Stroke, ...]] = {}
        self._ink_sent: dict[str, tuple[Stroke, ...]] = {}
        self._seq = 0
        self._links: dict[str, Quality] = {}
        self._links_are_sent = True
        self._replies: deque[Ack | ErrorFrame] = deque()

        self._waker: asyncio.Future[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._ping_is_due = False
        self._burst = 0
        self._racing = False

    def welcome(self, welcome: Welcome) -> None:
        self._welcome = welcome
        self._burst = _BURST if welcome["role"] == "player" else 0
        self._ping()

    def show(
        self,
        view: bytes,
        halves: Mapping[str, tuple[Stroke, ...]],
        seq: int,
        game_clock: tuple[int, float],
    ) -> None:
        """Replaces any view that is still unsent."""
        if view != self._view:
            self._view, self._view_is_sent, self._game_clock = view, False, game_clock
        elif halves == self._ink:
            return
        self._ink, self._seq = halves, seq
        self._ink_sent = {half: sent for half, sent in self._ink_sent.items() if half in halves}
        self._wake()

    def show_links(self, quality: dict[str, Quality]) -> None:
        """A link that is not named is good, so on a good network nothing is sent."""
        weak: dict[str, Quality] = {
            player: grade for player, grade in quality.items() if grade != "good"
        }
        if self.member and weak != self._links:
            self._links, self._links_are_sent = weak, False
            self._wake()

    def reply(self, seq: int | None, refusal: Refusal | None) -> None:
        if len(self._replies) >= _MAX_REPLIES:
            self.close(Close.OVERLOADED)
        elif refusal:
            self._replies.append(error_frame(seq, refusal))
        elif seq is not None:
            self._replies.append({"type": "ack", "seq": seq})
        self._wake()

    def set_racing(self, racing: bool) -> None:
        began, self._racing = racing and not self._racing, racing
        if began:
            self._ping()

    def close(self, code: Close) -> None:
        """Closes once what is waiting has been sent."""
        self.closing = self.closing or code
        if self._timer:
            self._timer.cancel()
        self._wake()

    async def next_frame(self) -> str | Close:
        while (frame := self.take_frame()) is None:
            if self.closing:
                return self.closing
            if self._waker is None or self._waker.done():
                self._waker = asyncio.get_running_loop().create_future()
            await self._waker
        return frame.decode()

    def take_frame(self) -> bytes | None:
        if self._welcome:
            welcome, self._welcome = self._welcome, None
            return orjson.dumps(welcome)
        if change := next(ink.changes(self._ink_sent, self._ink), None):
            self._ink_sent[change.half] = self._ink[change.half]
            strokes = orjson.Fragment(ink.encode(change.strokes))
            frame = {"half": change.half, "keep": change.keep, "strokes": strokes}
            return orjson.dumps({"type": "ink", **frame, "seq": self._seq})
        if not self._view_is_sent:
            self._view_is_sent = True
            now, moment = self._game_clock
            at = orjson.dumps(self.sync.phone_clock(moment))
            return b'{"type":"view","now":%d,"at":%b,"view":%b}' % (now, at, self._view)
        if self._replies:
            return orjson.dumps(self._replies.popleft())
        if not self._links_are_sent:
            self._links_are_sent = True
            return orjson.dumps(Links(type="links", quality=self._links))
        if self._ping_is_due:
            self._ping_is_due = False
            return orjson.dumps(Ping(type="ping", id=self.sync.ping(clock_sync.now())))
        return None

    def _ping(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self.closing:
            return
        self._burst = max(0, self._burst - 1)
        pace = _PING_IN_A_RACE if self._racing else _PING_WHEN_IDLE
        delay = _PING_AT_FIRST if self._burst else pace
        self._timer = asyncio.get_running_loop().call_later(delay, self._ping)
        self._ping_is_due = True
        self._wake()

    def _wake(self) -> None:
        if self._waker and not self._waker.done():
            self._waker.set_result(None)


def error_frame(seq: int | None, refusal: Refusal) -> ErrorFrame:
    message = locales.text(locales.DEFAULT, f"error.{refusal.code}", **refusal.params)
    frame = ErrorFrame(type="error", code=refusal.code, params=refusal.params, message=message)
    if seq is not None:
        frame["seq"] = seq
    return frame
