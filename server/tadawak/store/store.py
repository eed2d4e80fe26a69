"""The database as the event loop uses it: never blocking."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from sqlalchemy import Connection, Engine

from tadawak.store import database
from tadawak.store.saving import Save
from tadawak.store.writer import Writer

T = TypeVar("T")


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self.is_shared = database.is_shared(engine)
        self._writer = Writer(engine)

    async def write(self, work: Callable[[Connection], T]) -> T:
        result: T = await self._writer.write(work)
        return result

    def save(self, save: Save) -> Awaitable[None]:
        return self._writer.write(save)

    async def read(self, query: Callable[[Connection], T]) -> T:
        def run() -> T:
            with self._engine.connect() as connection:
                return query(connection)

        return await asyncio.to_thread(run)

    async def close(self) -> None:
        await self._writer.close()
        self._engine.dispose()
