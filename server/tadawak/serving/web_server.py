"""Runs the application under uvicorn, with our own listener and WebSocket."""

import asyncio
import socket
import sys
from functools import partial
from typing import Any, cast

import uvicorn
from starlette.types import ASGIApp
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from tadawak.serving.listening import Connections
from tadawak.serving.sockets import DirectSocket
from tadawak.settings import Settings

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop


def run(app: ASGIApp, settings: Settings, listeners: list[socket.socket], files: int) -> None:
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(on_this_loop(runner.get_loop(), app, settings, files).serve(listeners))


def on_this_loop(
    loop: asyncio.AbstractEventLoop, app: ASGIApp, settings: Settings, files: int
) -> uvicorn.Server:
    connections = Connections(files)
    cast(Any, loop).create_server = connections.create_server
    # Not left to uvicorn, since the sockets' handshakes need it too.
    app = cast(ASGIApp, ProxyHeadersMiddleware(cast(Any, app), settings.trusted_proxies))
    config = uvicorn.Config(
        app,
        root_path=settings.root_path,
        proxy_headers=False,
        log_config=None,
        access_log=False,
        ws=cast(Any, partial(DirectSocket, app, settings.root_path, connections.open)),
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)
