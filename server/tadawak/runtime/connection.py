"""One client's outbox. The room leaves frames here and never waits for the client."""

import asyncio
from collections.abc import Callable, Mapping

import orjson

from tadawak import languages
from tadawak.games import ink
from tadawak.games.ink import Stroke
from tadawak.games.refusal import Refusal
from tadawak.room.wire import Ack, Close, ErrorFrame, Links, Ping, Quality, Welcome
from tadawak.runtime import clock_sync
from tadawak.runtime.pinger import Pinger, Pulse

_MAX_REPLIES = 1024


class Connection:
    """Frames always leave in this order: welcome, ping, ink, the newest view, replies, links."""

    def __init__(self, pinger: Pinger) -> None:
        self.member: str | None = None
        self.sync = clock_sync.ClockSync()
        self.closing: Close | None = None
        # Called soon after frames were left here, never in the middle of leaving them.
        self.on_frames: Callable[[], None] | None = None

        self._welcome: Welcome | None = None
        self._view = b""
        self._view_is_sent = True
        self._game_clock = (0, 0.0)  # A reading, and when it was taken by our own clock.
        self._ink: Mapping[str, tuple[Stroke, ...]] = {}
        self._ink_sent: Mapping[str, tuple[Stroke, ...]] = self._ink
        self._seq = 0
        self._links: dict[str, Quality] = {}
        self._links_are_sent = True
        self._replies: list[Ack | ErrorFrame] = []

        self._loop, self._pinger = asyncio.get_running_loop(), pinger
        self._pulse: Pulse | None = None
        self._ping_is_due = False
        self._is_woken = False

    def welcome(self, welcome: Welcome) -> None:
        self._welcome = welcome
        if not self.closing:
            self._pulse = Pulse(self._pinger, self._ping, burst=welcome["role"] == "player")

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
        if halves != self._ink:
            self._ink = halves
            self._ink_sent = {half: sent for half, sent in self._ink_sent.items() if half in halves}
        self._seq = seq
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
        if self._pulse:
            self._pulse.set_racing(racing)

    def close(self, code: Close) -> None:
        """Closes once what is waiting has been sent."""
        self.closing = self.closing or code
        if self._pulse:
            self._pulse.stop()
            self._pulse = None
        self._wake()

    def take_frames(self) -> list[bytes]:
        frames = [orjson.dumps(self._welcome)] if self._welcome else []
        welcomes, self._welcome = len(frames), None
        if self._ink_sent is not self._ink:
            frames += map(self._ink_frame, ink.changes(self._ink_sent, self._ink))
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
        if (frames and self._pulse and self._pulse.rides_along(now)) or self._ping_is_due:
            self._ping_is_due = False
            # Ahead of the rest, which the client may take a while to draw.
            frames.insert(welcomes, orjson.dumps(Ping(type="ping", id=self.sync.ping(now))))
        return frames

    def _ink_frame(self, change: ink.InkChange) -> bytes:
        strokes = orjson.Fragment(ink.encode(change.strokes))
        frame = {"half": change.half, "keep": change.keep, "strokes": strokes}
        return orjson.dumps({"type": "ink", **frame, "seq": self._seq})

    def _ping(self) -> None:
        self._ping_is_due = True
        self._wake()

    def _wake(self) -> None:
        if not self._is_woken:
            self._is_woken = True
            self._loop.call_soon(self._announce)

    def _announce(self) -> None:
        self._is_woken = False
        if self.on_frames:
            self.on_frames()


def error_frame(seq: int | None, refusal: Refusal) -> ErrorFrame:
    message = languages.text(languages.DEFAULT, f"error.{refusal.code}", **refusal.params)
    frame = ErrorFrame(type="error", code=refusal.code, params=refusal.params, message=message)
    if seq is not None:
        frame["seq"] = seq
    return frame
