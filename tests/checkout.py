"""A copy of the sources that a test may change."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


class Checkout:
    def __init__(self, folder):
        self.root = folder
        made = shutil.ignore_patterns("node_modules", "__pycache__")
        for part in ("server", "web", "content", "migrations", "docs", "tests/lint"):
            shutil.copytree(ROOT / part, folder / part, ignore=made)
        for part in ("pyproject.toml", "Makefile"):
            shutil.copy2(ROOT / part, folder)
        (folder / "web/node_modules").symlink_to(ROOT / "web/node_modules")
        self.path = os.pathsep.join([str(folder / "server"), str(folder)])

    def edit(self, name, old, new):
        text = (self.root / name).read_text()
        assert old in text
        (self.root / name).write_text(text.replace(old, new, 1))

    def make(self, *targets):
        """With this checkout's tools, which are taken as installed."""
        installed = ("--old-file=.venv/dev", "--old-file=web/node_modules/.dev")
        installed += ("--old-file=web/node_modules/.runtime",)
        return subprocess.run(
            ["make", "--silent", *installed, f"BIN={Path(sys.executable).parent}", *targets],
            cwd=self.root,
            env=os.environ | {"PYTHONPATH": self.path, "NO_COLOR": "1"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
