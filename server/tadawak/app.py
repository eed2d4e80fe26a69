"""Puts the application together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from sqlalchemy import Engine
from starlette.middleware.gzip import GZipMiddleware

from tadawak import paths
from tadawak.packs import builtin
from tadawak.routes import (
    admin,
    api,
    clubs,
    errors,
    gallery,
    host,
    library,
    packs,
    pages,
    speech,
    transports,
)
from tadawak.routes.shell import HashedFiles
from tadawak.runtime.node.hub import Hub
from tadawak.settings import Settings
from tadawak.store.store import Store


def create_app(settings: Settings, engine: Engine) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        builtin.decks()  # A broken deck should stop the start, not the first game.
        builtin.lines()
        store = Store(engine)
        app.state.hub = hub = Hub(settings, store)
        yield
        await hub.close()
        await store.close()

    # No generated API pages: they load from the internet, and /docs has the shape of a room code.
    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    for error in errors.HANDLED:
        app.add_exception_handler(error, errors.respond)
    app.mount("/static", HashedFiles(directory=paths.STATIC))
    # Pages come last, since /KXPT matches any word.
    for routes in (transports, api, gallery, host, packs, clubs, library, admin, speech, pages):
        app.include_router(routes.router)
    return app
