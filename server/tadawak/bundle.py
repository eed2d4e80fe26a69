"""The built pages."""

import zlib
from functools import cache

import orjson

from tadawak import languages, paths

MANIFEST = paths.STATIC / "manifest.json"


@cache
def files() -> dict[str, str]:
    """The bundles' file names, which carry a hash of their content."""
    names: dict[str, str] = orjson.loads(MANIFEST.read_bytes())
    return names


@cache
def build() -> str:
    """Changes with any page or text, so that a page left open across an upgrade knows to reload."""
    texts = [languages.catalogue(language) for language in languages.LANGUAGES]
    return f"{zlib.crc32(orjson.dumps([files(), texts])):08x}"
