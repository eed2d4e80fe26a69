"""The built pages."""

import zlib
from functools import cache

import orjson

from tadawak import paths

MANIFEST = paths.STATIC / "manifest.json"


@cache
def files() -> dict[str, str]:
    """The bundles' file names, which carry a hash of their content."""
    names: dict[str, str] = orjson.loads(MANIFEST.read_bytes())
    return names


@cache
def build() -> str:
    """Changes with any page, so that one left open across an upgrade knows to reload."""
    return f"{zlib.crc32(orjson.dumps(files())):08x}"
