"""What waits to be sent to one client. The room leaves frames here, and never waits for it."""

import asyncio
from collections.abc import Sequence
from itertools import starmap
from typing import Protocol

import orjson

from tadawak.games import ink
from tadawak.games.ink import Ink
from tadawak.games.refusal import Refusal
from tadawak.protocol.frames import (
    ON_REFUSAL,
    Ack,
    Close,
    ErrorFrame,
    Links,
    Ping,
    Quality,
    Welcome,
    error_frame,
)
from tadawak.runtime.client import clock_sync
from tadawak.runtime.client.pings import PingScheduler, PingTimer

_MAX_REPLIES = 1024


class Transport(Protocol):
    """A wire. It hands what it hears to a `Session`, and calls `flush` once it is writable."""

    @property
    def is_writable(self) -> bool: ...

    def write(self, frames: Sequence[bytes]) -> None: ...

    def close(self, code: int) -> None: ...


class Outbox:
    """Frames always leave in this order: welcome, ping, ink, the newest view, replies, links."""

    def __init__(self, transport: Transport, pings: PingScheduler) -> None:
        self.sync = clock_sync.ClockSync()
        self.closing: Close | None = None
        self._transport = transport

        self._welcome: Welcome | None = None
        self._view = b""
        self._view_is_sent = True
        self._game_clock = (0, 0.0)  # A reading, and when it was taken by our own clock.
        self._ink: Ink = {}
        self._ink_sent: Ink = self._ink
        self._seq = 0
        self._links: dict[str, Quality] = {}
        self._links_are_sent = True
        self._replies: list[Ack | ErrorFrame] = []

        self._loop, self._pings = asyncio.get_running_loop(), pings
        self._ping_timer: PingTimer | None = None
        self._ping_is_due = False
        self._flush_is_due = False

    def welcome(self, welcome: Welcome) -> None:
        self._welcome = welcome
        if not self.closing:
            self._ping_timer = PingTimer(self._pings, self._ping, burst=welcome["role"] == "player")

    def show(self, view: bytes, canvases: Ink, seq: int, game_clock: tuple[int, float]) -> None:
        """Replaces any view that is still unsent."""
        if view != self._view:
            self._view, self._view_is_sent, self._game_clock = view, False, game_clock
        elif canvases == self._ink:
            return
        if canvases != self._ink:
            self._ink = canvases
            self._ink_sent = {c: sent for c, sent in self._ink_sent.items() if c in canvases}
        self._seq = seq
        self._flush_soon()

    def show_links(self, weak: dict[str, Quality]) -> None:
        if weak != self._links:
            self._links, self._links_are_sent = weak, False
            self._flush_soon()

    def reply(self, seq: int | None, refusal: Refusal | None) -> None:
        if len(self._replies) >= _MAX_REPLIES:
            self.close(Close.OVERLOADED)
        elif refusal:
            self._replies.append(error_frame(seq, refusal))
        elif seq is not None:
            self._replies.append({"type": "ack", "seq": seq})
        self._flush_soon()

    def turn_away(self, refusal: Refusal) -> None:
        self.reply(None, refusal)
        self.close(ON_REFUSAL.get(refusal.code, Close.REFUSED))

    def set_racing(self, racing: bool) -> None:
        if self._ping_timer:
            self._ping_timer.set_racing(racing)

    def close(self, code: Close) -> None:
        """Closes once what is waiting has been sent."""
        self.closing = self.closing or code
        if self._ping_timer:
            self._ping_timer.stop()
            self._ping_timer = None
        self._flush_soon()

    def flush(self) -> None:
        """What a client does not read stays here, where newer views replace it."""
        self._flush_is_due = False
        if self._transport.is_writable and (frames := self._take_frames()):
            self._transport.write(frames)
        if self.closing and self._transport.is_writable:
            self._transport.close(self.closing)

    def _take_frames(self) -> list[bytes]:
        frames = [orjson.dumps(self._welcome)] if self._welcome else []
        welcomes, self._welcome = len(frames), None
        if self._ink_sent is not self._ink:
            frames += starmap(self._ink_frame, ink.changes(self._ink_sent, self._ink))
            self._ink_sent = self._ink
        if not self._view_is_sent:
            self._view_is_sent = True
            clock, moment = self._game_clock
            at = orjson.dumps(self.sync.phone_clock(moment))
            frames.append(b'{"type":"view","now":%d,"at":%b,"view":%b}' % (clock, at, self._view))
        if self._replies:
            frames += map(orjson.dumps, self._replies)
            self._replies.clear()
        if not self._links_are_sent:
            self._links_are_sent = True
            frames.append(orjson.dumps(Links(type="links", quality=self._links)))
        now = clock_sync.now()
        if (frames and self._ping_timer and self._ping_timer.sends_early(now)) or self._ping_is_due:
            self._ping_is_due = False
            # Ahead of the rest, which the client may take a while to draw.
            frames.insert(welcomes, orjson.dumps(Ping(type="ping", id=self.sync.ping(now))))
        return frames

    def _ink_frame(self, canvas: str, keep: int, strokes: Sequence[ink.Stroke]) -> bytes:
        frame = {"half": canvas, "keep": keep, "strokes": ink.encode(strokes), "seq": self._seq}
        return orjson.dumps({"type": "ink", **frame})

    def _ping(self) -> None:
        self._ping_is_due = True
        self._flush_soon()

    def _flush_soon(self) -> None:
        """Not at once, so that all which the room leaves in one go is sent in order."""
        if not self._flush_is_due:
            self._flush_is_due = True
            self._loop.call_soon(self.flush)
