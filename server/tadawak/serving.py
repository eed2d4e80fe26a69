"""Starts the server, and tells the host where the party is."""

import errno
import gc
import logging
import os
import socket
import sys
import threading
import webbrowser
from contextlib import ExitStack

import segno
import uvicorn
from filelock import FileLock, Timeout
from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError

from tadawak import addresses, bundle
from tadawak.app import create_app
from tadawak.protocol.frames import MAX_FRAME
from tadawak.room import commands
from tadawak.runtime.client.websocket import DirectSocket
from tadawak.settings import Settings
from tadawak.store import database


class CannotStart(Exception):
    """Its message is one line that says what to do."""


def serve(settings: Settings) -> None:
    if not bundle.MANIFEST.exists():
        raise CannotStart("The pages are not built. In a checkout, start with `make run`.")
    if taken := commands.collisions():
        raise CannotStart(f"The room has an action of the same name as {taken[0]}. Rename it.")
    _set_up_logging(settings)
    with ExitStack() as held:
        listener = held.enter_context(_listen(settings))
        _run(settings, listener, _open_database(settings, held))


def _run(settings: Settings, listener: socket.socket, engine: Engine) -> None:
    config = uvicorn.Config(
        create_app(settings, engine),
        root_path=settings.root_path,
        forwarded_allow_ips=settings.trusted_proxies,
        log_config=None,
        access_log=False,
        ws=DirectSocket,
        ws_per_message_deflate=False,  # It doubles a socket's memory, and has broken Safari.
        ws_max_size=4 * MAX_FRAME,  # Up to here, a frame that is too big gets a clear refusal.
        ws_ping_interval=10,
        ws_ping_timeout=10,
        timeout_graceful_shutdown=3,
    )
    # By default the collector stalls a full server for hundreds of milliseconds.
    gc.freeze()
    gc.enable()
    gc.set_threshold(50_000, 20, 100)
    sys.setswitchinterval(0.001)  # Under load, each step of a commit waits this long for the GIL.
    _announce(settings, listener.getsockname()[1])
    uvicorn.Server(config).run([listener])


def _listen(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        return socket.create_server((settings.host, settings.port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotStart(f"Port {settings.port} is taken. Pick another with --port.") from None
        raise CannotStart(
            f"Cannot listen on {settings.host}, port {settings.port}. Check --host and --port."
        ) from None


def _open_database(settings: Settings, held: ExitStack) -> Engine:
    try:
        if settings.database_url is None:
            settings.data_dir.mkdir(parents=True, exist_ok=True)
        engine = database.connect(settings.database)
        if engine.dialect.name == "sqlite" and engine.url.database:
            held.enter_context(FileLock(f"{engine.url.database}.lock", timeout=0))
        database.migrate(engine)
    except Timeout:
        raise CannotStart(
            "Another Tadawak is using this data. Stop it, or pick another folder with --data-dir."
        ) from None
    except database.NewerData:
        raise CannotStart(
            "This data was saved by a newer Tadawak and was left as it is. Upgrade to open it."
        ) from None
    except (OSError, ImportError, SQLAlchemyError) as error:
        cause = str(getattr(error, "orig", None) or error).splitlines()[0]
        if settings.database_url:
            raise CannotStart(
                f"Cannot open the database ({cause}). Check --database-url."
            ) from None
        raise CannotStart(
            f"Cannot write to {settings.data_dir} ({cause}). Pick another folder with --data-dir."
        ) from None
    return engine


def _set_up_logging(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_log_formatter(settings))
    logging.basicConfig(handlers=[handler])
    logging.captureWarnings(True)
    # Ours alone: uvicorn would log each request, and a gallery's address is its secret.
    logging.getLogger("tadawak").setLevel(settings.log_level.upper())


def _log_formatter(settings: Settings) -> logging.Formatter:
    if settings.log_format == "text":
        return logging.Formatter("%(asctime)s %(levelname)s %(message)s")
    from pythonjsonlogger.json import JsonFormatter

    return JsonFormatter(
        ["levelname", "name", "message"],
        rename_fields={"levelname": "level", "name": "logger"},
        timestamp="time",
    )


def _announce(settings: Settings, port: int) -> None:
    everywhere = settings.host in ("0.0.0.0", "::", "")
    here = addresses.origin("localhost" if everywhere else settings.host, port)
    if settings.log_format == "json":
        line = {"name": __name__, "levelname": "INFO", "msg": f"Listening on {here}"}
        print(_log_formatter(settings).format(logging.makeLogRecord(line)), flush=True)
        return
    home = settings.public_url or here
    print(f"\n  Tadawak is on.\n\n  On the TV:    {home}/tv\n  Try it alone: {home}/try")
    if reachable := addresses.join_addresses(settings, port):
        print(f"  On phones:    {reachable[0]}\n")
        in_unicode = (sys.stdout.encoding or "").lower().startswith("utf")
        segno.make(reachable[0], micro=False).terminal(compact=in_unicode, border=2)
    else:
        print("  On phones:    unknown from here. Open the TV page at this machine's network")
        print("                address, or give that address with --public-url.")
    print(f"\n  Listening on {here}. Press Ctrl+C to stop.", flush=True)
    if not settings.no_browser and _has_desktop():
        threading.Thread(target=webbrowser.open, args=[f"{home}/"], daemon=True).start()


def _has_desktop() -> bool:
    """Without one, `webbrowser` would take over the terminal with a text browser."""
    hints = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("darwin", "win32") or any(os.environ.get(hint) for hint in hints)
