"""Limits on a request's head, which the application does not get to see."""

import asyncio
from contextlib import suppress
from http import HTTPStatus
from typing import cast

import orjson
from httptools import HttpParserError, HttpParserUpgrade, HttpRequestParser

from tadawak.games.refusal import Refusal
from tadawak.protocol.frames import error_frame
from tadawak.routes.bulk import WHOLE_BODY
from tadawak.serving.sockets import OpenConnections

HEAD_WITHIN, MAX_HEAD = 10, 64 * 1024


class LimitedRequests(asyncio.Protocol):
    """Stands before the web server's protocol, and reads along to tell where a head ends."""

    def __init__(self, served: asyncio.Protocol, connections: OpenConnections) -> None:
        self._served, self._connections = served, connections
        self._parser: HttpRequestParser | None = HttpRequestParser(self)
        self._timeout: asyncio.TimerHandle | None = None  # None between two requests.
        self._head_size: int | None = None  # While a head is awaited.

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._connections[transport] = None
        self._served.connection_made(transport)
        self.on_message_begin()

    def data_received(self, data: bytes) -> None:
        if not self._timeout:  # Blank lines begin no message, and could go on for ever.
            self.on_message_begin()
        if self._head_size is not None:
            self._head_size += len(data)
        with suppress(HttpParserError, HttpParserUpgrade):  # The web server deals with both.
            cast(HttpRequestParser, self._parser).feed_data(data)
        if (self._head_size or 0) > MAX_HEAD:
            self._refuse(431, Refusal("request_too_big", limit=MAX_HEAD // 1024))
        else:
            self._served.data_received(data)

    def eof_received(self) -> bool | None:
        return self._served.eof_received()

    def pause_writing(self) -> None:
        self._served.pause_writing()

    def resume_writing(self) -> None:
        self._served.resume_writing()

    def connection_lost(self, exc: Exception | None) -> None:
        self._connections.pop(self._transport, None)
        self.on_message_complete()
        self._parser = None  # It refers back to this, which the collector may leave for long.
        self._served.connection_lost(exc)

    # What the parser calls.

    def on_message_begin(self) -> None:
        if self._head_size is None:
            self._head_size = 0
            too_slow = Refusal("request_too_slow", limit=HEAD_WITHIN)
            self._timeout = asyncio.get_running_loop().call_later(
                HEAD_WITHIN, self._refuse, 408, too_slow
            )

    def on_headers_complete(self) -> None:
        """The application times a body that it reads. This is for one that it leaves unread."""
        self.on_message_complete()
        self._head_size = None
        self._timeout = asyncio.get_running_loop().call_later(2 * WHOLE_BODY, self._transport.close)

    def on_message_complete(self) -> None:
        if self._timeout:
            self._timeout.cancel()
            self._timeout = None

    def _refuse(self, status: int, refusal: Refusal) -> None:
        # Browsers connect ahead of need, and would take this for the answer to their next request.
        if self._head_size and not self._transport.is_closing():
            self._transport.write(last_response(status, refusal))
        self._transport.close()


def last_response(status: int, refusal: Refusal) -> bytes:
    body = orjson.dumps(error_frame(None, refusal))
    head = (
        f"HTTP/1.1 {status} {HTTPStatus(status).phrase}\r\nconnection: close\r\n"
        f"content-type: application/json\r\ncontent-length: {len(body)}\r\n\r\n"
    )
    return head.encode() + body
