"""Copies an SQLite database while its server runs."""

import sqlite3
from contextlib import closing
from pathlib import Path


def copy(database: Path, target: Path) -> None:
    """The copy is one consistent file. Copying the files themselves could catch half a commit."""
    with closing(sqlite3.connect(f"{database.resolve().as_uri()}?mode=ro", uri=True)) as source:
        source.execute("VACUUM INTO ?", [str(target)])
