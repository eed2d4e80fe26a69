"""Sends the gallery's ink that a view names, to clients that do not fetch it for themselves."""

import asyncio
from contextlib import suppress

from tadawak.games.refusal import Refusal
from tadawak.room.rendered import Hung
from tadawak.runtime.client.outbox import Outbox
from tadawak.runtime.pictures import Pictures


class OldInk:
    def __init__(self, pictures: Pictures) -> None:
        self._pictures = pictures
        self._hung: Hung | None = None
        self._sent: dict[Outbox, set[str]] = {}  # The pictures that each client has.
        self._sending: dict[Outbox, asyncio.Task[None]] = {}

    def add(self, client: Outbox) -> None:
        self._sent[client] = set()

    def remove(self, client: Outbox) -> None:
        self._sent.pop(client, None)
        if sending := self._sending.pop(client, None):
            sending.cancel()

    def show(self, hung: Hung | None) -> None:
        """After the view that names it."""
        if hung != self._hung:
            self._hung = hung
            for client, sent in list(self._sent.items()):
                self.remove(client)
                self._sent[client] = sent if hung else set()
        if hung:
            for client in self._sent.keys() - self._sending.keys():
                self._sending[client] = asyncio.create_task(self._send(client, hung))

    async def _send(self, client: Outbox, hung: Hung) -> None:
        sent = self._sent[client]
        for picture, canvases in hung.canvases.items():
            if picture not in sent:
                with suppress(Refusal):  # It has just been taken down.
                    async for frame in self._pictures.as_frames(hung.gallery, picture, canvases):
                        await client.send_old_ink(frame)
                sent.add(picture)
