"""What the worker's process does. Its output is a line of JSON about the result, and the result."""

import sys
from dataclasses import asdict
from typing import Any

import orjson

from tadawak.packs import export, reading, stored
from tadawak.packs.confining import confine
from tadawak.packs.doubts import Settled
from tadawak.room.own_cards import MAX_PACK_BYTES

_MOST_WORK = 30  # Seconds.
_PROBLEMS_SENT = 200
_CARDS_PREVIEWED = 3

_Output = tuple[dict[str, Any], bytes]


def _read(data: bytes, game: str, name: str, settled: Settled) -> _Output:
    pack = reading.read(data, game, name, settled)
    items = stored.encode(pack.items)
    return _about(pack) | {"size": len(items)}, items if len(items) <= MAX_PACK_BYTES else b""


def _preview(data: bytes, game: str, name: str, settled: Settled) -> _Output:
    def way(settled: Settled) -> dict[str, Any]:
        pack = reading.read(data, game, name, settled)
        first, is_a_card = pack.items[:_CARDS_PREVIEWED], pack.first_row_is_a_card
        return _about(pack) | {
            "first": first,
            "first_row_is_a_card": is_a_card,
            "doubt": pack.doubt,
        }

    about = way(settled)
    if not (doubt := about["doubt"]):
        return about, b""
    read = {each: way({**settled, doubt.topic: each}) for each in doubt.ways}
    ways = [{"way": each, "cards": it["cards"], "first": it["first"]} for each, it in read.items()]
    if not any(each["cards"] for each in ways):  # There is nothing to pick, but a reason to give.
        return read[doubt.ways[0]] | {"doubt": None}, b""
    return about | {"doubt": {"topic": doubt.topic, "ways": ways}}, b""


def _about(pack: reading.Pack) -> dict[str, Any]:
    first = pack.problems[:_PROBLEMS_SENT]
    problems = [asdict(problem) | {"message": problem.message} for problem in first]
    return {"cards": len(pack.items), "problem_count": len(pack.problems), "problems": problems}


def _export(items: bytes, game: str) -> _Output:
    file = export.export(orjson.loads(items), game)
    return {"suffix": file.suffix, "media_type": file.media_type}, file.data


def _main(task: str, game: str, name: str = "", settled: str = "{}") -> None:
    data = sys.stdin.buffer.read()
    if task == "export":
        about, result = _export(data, game)
    else:
        about, result = (_read if task == "read" else _preview)(
            data, game, name, orjson.loads(settled)
        )
    sys.stdout.buffer.writelines([orjson.dumps(about), b"\n", result])


if __name__ == "__main__":
    confine(_MOST_WORK)
    _main(*sys.argv[1:])
