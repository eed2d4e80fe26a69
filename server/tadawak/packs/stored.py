"""A pack as it is stored: a JSON list, with line breaks so that it can be read a bit at a time."""

from collections.abc import Iterator, Sequence
from io import BytesIO

import orjson

from tadawak.packs.findings import Item

_A_LINE = 20


def encode(items: Sequence[Item]) -> bytes:
    file = BytesIO()  # To join the lines would hold the pack three times.
    file.write(b"[")
    for n in range(0, len(items), _A_LINE):
        file.writelines([b",\n" if n else b"", orjson.dumps(items[n : n + _A_LINE])[1:-1]])
    file.write(b"]")
    return file.getvalue()


def in_batches(encoded: bytes) -> Iterator[list[Item]]:
    """The first release wrote one long line."""
    if not encoded.endswith(b"]"):
        raise ValueError("The pack was cut short")
    for line in BytesIO(encoded):
        items = orjson.loads(b"[%b]" % line.removeprefix(b"[").rstrip(b"\n")[:-1])
        yield from (items[n : n + _A_LINE] for n in range(0, len(items), _A_LINE))
