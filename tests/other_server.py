"""Serves `create_app()` with Hypercorn, as a program would that knows only the docs."""

import asyncio
import socket
from pathlib import Path

from hypercorn.asyncio import serve
from hypercorn.config import Config

from tadawak.app import create_app
from tadawak.settings import Settings
from tadawak.store import database


def app_in(folder):
    settings = Settings(data_dir=folder)
    engine = database.connect(settings.database)
    database.migrate(engine)
    return create_app(settings, engine)


if __name__ == "__main__":
    listener, config = socket.create_server(("127.0.0.1", 0)), Config()
    config.bind, config.loglevel = [f"fd://{listener.fileno()}"], "warning"
    print(f"Listening on http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    asyncio.run(serve(app_in(Path.cwd()), config))
