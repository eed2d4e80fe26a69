"""Starts the server."""

import gc
import sys
from contextlib import ExitStack

from tadawak import bundle
from tadawak.app import create_app
from tadawak.room import commands
from tadawak.serving import banner, data, listening, log, open_files, web_server
from tadawak.serving.failure import CannotStart
from tadawak.settings import Settings

__all__ = ["CannotStart", "serve"]


def serve(settings: Settings) -> None:
    if not bundle.MANIFEST.exists():
        raise CannotStart("The pages are not built. In a checkout, start with `make run`.")
    if taken := commands.collisions():
        raise CannotStart(f"The room has an action of the same name as {taken[0]}. Rename it.")
    log.set_up(settings)
    with ExitStack() as held:
        listeners = listening.listen(settings.host, settings.port, held)
        app = create_app(settings, data.open_database(settings, held))
        # By default the collector stalls a full server for hundreds of milliseconds.
        gc.freeze()
        gc.enable()
        gc.set_threshold(50_000, 20, 100)
        sys.setswitchinterval(
            0.001
        )  # Under load, each step of a commit waits this long for the GIL.
        banner.announce(settings, listeners[0].getsockname()[1])
        web_server.run(app, settings, listeners, open_files.raise_limit())
