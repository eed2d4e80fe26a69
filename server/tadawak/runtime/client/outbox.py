"""What waits to be sent to one client. The room leaves frames here, and never waits for it."""

import asyncio
from collections.abc import Sequence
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
    Quality,
    Welcome,
    error_frame,
)
from tadawak.room.rendered import Rendered
from tadawak.runtime.client import clock_sync, ink_frames
from tadawak.runtime.client.pings import PingScheduler, PingTimer
from tadawak.runtime.client.send_window import SendWindow
from tadawak.runtime.client.view_frames import SharedView

_MAX_REPLIES = 1024
_PING, _BEAT = b'{"type":"ping","id":%d}', b'{"type":"beat"}'


class Transport(Protocol):
    """A wire. It hands what it hears to a `Session`, and calls `flush` once it is writable."""

    @property
    def is_writable(self) -> bool: ...

    def write(self, frames: Sequence[bytes]) -> None: ...

    def ask_if_read(self) -> None:
        """It calls `has_read` once the client has got this far."""

    def close(self, code: int) -> None: ...


class Outbox:
    """Frames leave in this order: welcome, ping, ink, the newest view, replies, links, old ink."""

    def __init__(self, transport: Transport, pings: PingScheduler) -> None:
        self.sync = clock_sync.ClockSync()
        self.closing: Close | None = None
        self.heard_at = clock_sync.now()  # Its latest hello, action or pong.
        self._transport, self._window = transport, SendWindow()

        self._welcome: Welcome | None = None
        self._takes_patches = False
        self._shared: SharedView | None = None
        self._shared_sent: SharedView | None = None
        self._secrets, self._view_is_sent = b"", True
        self._game_clock = (0, 0.0)  # A reading, and when it was taken by our own clock.
        self._ink: Ink = {}
        self._ink_sent: Ink = self._ink
        self._seq = 0
        self._links: dict[str, Quality] = {}
        self._links_are_sent = True
        self._replies: list[Ack | ErrorFrame] = []
        self._old_ink: tuple[bytes, asyncio.Future[None]] | None = None

        self._loop, self._pings = asyncio.get_running_loop(), pings
        self._ping_timer: PingTimer | None = None
        self._ping_is_due = self._beat_is_due = False
        self._flush_is_due = False

    def welcome(self, welcome: Welcome, takes_patches: bool) -> None:
        self._welcome, self._takes_patches = welcome, takes_patches
        if not self.closing:
            self._ping_timer = PingTimer(
                self._pings, self._send_heartbeat, burst=welcome["role"] == "player"
            )

    def show(
        self, shared: SharedView, views: Rendered, viewer: str, game_clock: tuple[int, float]
    ) -> bool:
        """Replaces any view that is still unsent. If there is news, the caller must flush."""
        secrets, canvases = views.secrets.get(viewer, b""), views.ink(viewer)
        if has_news := shared is not self._shared or secrets != self._secrets:
            self._shared, self._secrets = shared, secrets
            self._view_is_sent, self._game_clock = False, game_clock
        if canvases != self._ink:
            self._ink, self._seq, has_news = canvases, views.last_seqs.get(viewer, 0), True
            self._ink_sent = {c: sent for c, sent in self._ink_sent.items() if c in canvases}
        return has_news

    def forget_view(self) -> None:
        """The next one is sent even if it is the same, for the sake of its clock."""
        self._shared, self._view_is_sent = None, True

    async def send_old_ink(self, frame: bytes) -> None:
        """Returns once it has left, behind all else."""
        self._old_ink = frame, (has_left := self._loop.create_future())
        self._flush_soon()
        await has_left

    def pong(self, ping: int, at: float) -> None:
        self.heard_at = clock_sync.now()
        self.sync.pong(ping, at, self.heard_at)
        if self._window.is_answered_by(ping):
            self.has_read()

    def has_read(self) -> None:
        self._window.answered()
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
        if self._ping_timer and self._ping_timer.is_racing != racing:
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
        transport = self._transport
        if not transport.is_writable:
            return
        if frames := self._take_frames():
            transport.write(frames)
        if self._window.wrote(sum(map(len, frames)), self.sync.last_ping):
            transport.ask_if_read()
        if self.closing and transport.is_writable:
            transport.close(self.closing)

    def _take_frames(self) -> list[bytes]:
        frames = [orjson.dumps(self._welcome)] if self._welcome else []
        welcomes, self._welcome, bytes_left = len(frames), None, self._window.bytes_left
        if bytes_left > 0 and (self._ink_sent is self._ink or self._take_ink(frames, bytes_left)):
            self._take_the_rest(frames)
        elif self.closing:  # It will resend what has no reply, but must learn why it is closed.
            frames += (orjson.dumps(reply) for reply in self._replies if "seq" not in reply)
            self._replies.clear()
        now, timer = clock_sync.now(), self._ping_timer
        if (frames and timer and timer.takes_a_ping_along(now)) or self._ping_is_due:
            self._ping_is_due = False
            # Ahead of the rest, which the client may take a while to draw.
            frames.insert(welcomes, _PING % self.sync.ping(now))
        elif self._beat_is_due and not frames:
            frames.append(_BEAT)
        self._beat_is_due = False
        return frames

    def _take_ink(self, frames: list[bytes], bytes_left: int) -> bool:
        """False if some has to wait."""
        while self._ink_sent is not self._ink:
            if (change := next(ink.changes(self._ink_sent, self._ink), None)) is None:
                self._ink_sent = self._ink
            elif bytes_left <= 0:
                return False
            else:
                canvas, keep, new = change
                frame, count = ink_frames.next_of(canvas, keep, tuple(new), self._seq)
                frames.append(frame)
                bytes_left -= len(frame)
                # A slice of the whole is the very same tuple, which marks the canvas as sent.
                self._ink_sent = self._ink_sent | {canvas: self._ink[canvas][: keep + count]}
        return True

    def _take_the_rest(self, frames: list[bytes]) -> None:
        if not self._view_is_sent and (shared := self._shared):
            (clock, moment), offset = self._game_clock, self.sync.offset
            at = b"null" if offset is None else b"%d" % (moment + offset)
            if self._takes_patches:
                frames.append(shared.patch(clock, at, self._secrets, self._shared_sent))
            else:
                frames.append(shared.whole(clock, at, self._secrets))
            self._shared_sent, self._view_is_sent = shared, True
        if self._replies:
            frames += map(orjson.dumps, self._replies)
            self._replies.clear()
        if not self._links_are_sent:
            self._links_are_sent = True
            frames.append(orjson.dumps(Links(type="links", quality=self._links)))
        if self._old_ink:
            (frame, has_left), self._old_ink = self._old_ink, None
            if not has_left.cancelled():
                frames.append(frame)
                has_left.set_result(None)

    def _send_heartbeat(self, with_a_ping: bool) -> None:
        """A beat needs no answer, which halves its cost. A released client expects a ping."""
        self._ping_is_due |= with_a_ping or not self._takes_patches
        self._beat_is_due = True
        self.flush()

    def _flush_soon(self) -> None:
        """Not at once, so that all which the room leaves in one go is sent in order."""
        if not self._flush_is_due:
            self._flush_is_due = True
            self._loop.call_soon(self._flush_if_due)

    def _flush_if_due(self) -> None:
        if self._flush_is_due:
            self.flush()
