"""Other programs, as the tests install and run them."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

from tests.client import PATIENCE


def install(packages):
    if not shutil.which("apt-get") or os.geteuid() != 0:
        sys.exit(f"This needs Debian's {', '.join(packages)}. Install them, or run it as root.")
    apt = ["apt-get", "-qq", "-o", "DPkg::Lock::Timeout=300"]
    subprocess.run([*apt, "update"], check=True)
    quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    command = [*apt, "install", "-y", "--no-install-recommends", *packages]
    subprocess.run(command, check=True, env=quiet)


@contextmanager
def running(command, log, stop=signal.SIGTERM, **options):
    """In a process group of its own, so that what it starts ends with it."""
    options = {"stdout": log, "stderr": log} | options
    with subprocess.Popen(command, process_group=0, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, stop)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def until(condition, what):
    """For what another process does, and announces in no way."""
    limit = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < limit, f"Gave up waiting for {what}"
        time.sleep(0.02)
    return result
