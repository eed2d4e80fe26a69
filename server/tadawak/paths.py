"""Finds the files that ship with the server, in an installed wheel or in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_BUNDLED = _PACKAGE / "_bundled"
_ROOT = _BUNDLED if _BUNDLED.is_dir() else _PACKAGE.parents[1]

CONTENT = _ROOT / "content"
MIGRATIONS = _ROOT / "migrations"
STATIC = _ROOT / "web" / "dist"
TEMPLATES = _ROOT / "web" / "templates"
LOCALES = _ROOT / "web" / "locales"
WORD_LISTS = _PACKAGE / "judge" / "word_lists"
