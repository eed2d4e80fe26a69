"""Prints the schemas and constants from which each folder's `messages.ts` is generated."""

import json
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from tadawak.games import ink
from tadawak.games.catalogue import GAMES, AnyGame
from tadawak.packs.findings import MAX_BYTES, MEGABYTE
from tadawak.protocol import frames
from tadawak.room import actions, shapes


class _WithoutFieldTitles(GenerateJsonSchema):
    """A title on every field would become a type alias for every field."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def _schema(sent: dict[str, TypeAdapter[Any]], shown: dict[str, Any]) -> dict[str, Any]:
    roots, shared = TypeAdapter.json_schemas(
        [
            *((name, "validation", adapter) for name, adapter in sent.items()),
            *((name, "serialization", TypeAdapter(shape)) for name, shape in shown.items()),
        ],
        schema_generator=_WithoutFieldTitles,
    )
    return {
        "title": "Messages",
        "anyOf": [{"$ref": f"#/$defs/{name}"} for name, _ in roots],
        "$defs": {name: root for (name, _), root in roots.items()} | shared["$defs"],
    }


def _of_game(game: AnyGame) -> dict[str, Any]:
    settings = game.settings.__name__
    sent, shown = {f"{game.name.title()}Action": game.actions}, {settings: game.settings}
    schema = _schema(sent, {**game.view_types, **shown})
    return {
        "schema": schema,
        "settings": settings,
        "constants": {**game.constants, "NEEDS": game.needs},
    }


def _of_room() -> dict[str, Any]:
    sent: dict[str, Any] = {"ClientFrame": frames.CLIENT_FRAME, "RoomAction": actions.ROOM_ACTION}
    shown = {"Reply": frames.Reply, "RoomView": shapes.RoomView, "MatchView": shapes.MatchView}
    constants = {name: getattr(ink, name) for name in ("WIDTH", "HEIGHT", "ERASER")}
    constants["FINAL"] = {
        code.name.lower(): code for code in frames.Close if code >= frames.Close.REFUSED
    }
    constants["MAX_FRAME"] = frames.MAX_FRAME
    constants["MAX_MEGABYTES"] = MAX_BYTES // MEGABYTE
    return {"schema": _schema(sent, shown), "constants": constants}


if __name__ == "__main__":
    print(
        json.dumps({"net": _of_room()} | {f"games/{g.name}": _of_game(g) for g in GAMES.values()})
    )
