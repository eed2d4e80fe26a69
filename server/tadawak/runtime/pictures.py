"""A gallery's pictures on their way out: read and cut up once, and sent by the slow lane."""

from collections.abc import AsyncIterator, Callable, Sequence
from functools import partial

from cachetools import TTLCache

from tadawak.games.refusal import found
from tadawak.runtime.client import ink_frames
from tadawak.runtime.fairness import SlowLane, in_pieces
from tadawak.store import galleries
from tadawak.store.store import Store

_KEPT_BYTES, _KEPT_SECONDS = 16 * 2**20, 60


class Pictures:
    def __init__(self, store: Store, lane: SlowLane) -> None:
        self._store, self._lane = store, lane
        self._cut: TTLCache[tuple[str, ...], list[bytes]] = TTLCache(
            _KEPT_BYTES, _KEPT_SECONDS, getsizeof=lambda pieces: sum(map(len, pieces))
        )

    async def as_json(self, gallery: str, picture: str) -> AsyncIterator[bytes]:
        """One that has just been removed is refused here, and not in the middle of an answer."""
        rest = self._pieces(in_pieces, gallery, picture)
        first = await anext(rest)

        async def pieces() -> AsyncIterator[bytes]:
            yield first
            async for piece in rest:
                yield piece

        return pieces()

    def as_frames(
        self, gallery: str, picture: str, canvases: Sequence[str]
    ) -> AsyncIterator[bytes]:
        return self._pieces(partial(ink_frames.of_picture, canvases), gallery, picture, *canvases)

    async def _pieces(self, cut: Callable[[bytes], list[bytes]], *key: str) -> AsyncIterator[bytes]:
        """A slow reader holds one piece, and never the whole picture."""
        sent, count = 0, 1
        while sent < count:
            async with self._lane.take(key[0]):
                piece, count = await self._piece(cut, key, sent)
                await self._lane.pay(len(piece))
            yield piece
            sent += 1

    async def _piece(
        self, cut: Callable[[bytes], list[bytes]], key: tuple[str, ...], number: int
    ) -> tuple[bytes, int]:
        if (pieces := self._cut.get(key)) is None:
            read = partial(galleries.encoded_picture, gallery=key[0], picture=key[1])
            picture = found(await self._store.read(read), "no_such_board")
            pieces = self._cut[key] = cut(picture)
            await self._lane.pay(len(picture) // 4)
        return pieces[number], len(pieces)
