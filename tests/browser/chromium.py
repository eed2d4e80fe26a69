"""Finds a Chromium for the browser tests. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests import processes

_SHELL = "chromium-headless-shell"  # It opens a page in less than half the time.
_NAMES = (
    _SHELL,
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)


def find(playwright):
    candidates = (os.environ.get("CHROMIUM"), *_NAMES, playwright.chromium.executable_path)
    return next((path for name in candidates if name and (path := shutil.which(name))), None)


def launch(playwright):
    return playwright.chromium.launch(
        executable_path=find(playwright),
        args=[
            # Loopback counts as secure and would hide what a LAN's plain HTTP takes away.
            "--host-resolver-rules=MAP party.test 127.0.0.1,MAP * ~NOTFOUND,"
            "EXCLUDE localhost,EXCLUDE 127.0.0.1",
            "--no-proxy-server",
            "--disable-gpu",
            "--disable-quic",
        ],
    )


def install():
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    release = Path("/etc/os-release")
    if os.environ.get("CHROMIUM") or shutil.which(_SHELL):
        return
    if is_root and release.exists() and "\nID=debian\n" in f"\n{release.read_text()}":
        processes.install([_SHELL])
        return
    with sync_playwright() as playwright:
        found = find(playwright)
    if not found:
        libraries = ["--with-deps"] if is_root else []
        command = [sys.executable, "-m", "playwright", "install", *libraries, "chromium"]
        subprocess.run(command, check=True)


if __name__ == "__main__":
    install()
