"""Prints the JSON Schema from which the pages' TypeScript types are generated."""

import json
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from tadawak.games.catalogue import GAMES
from tadawak.protocol import frames as wire
from tadawak.room import actions, shapes


class _WithoutFieldTitles(GenerateJsonSchema):
    """A title on every field would become a type alias for every field."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def schema() -> dict[str, Any]:
    sent: dict[str, TypeAdapter[Any]] = {
        "ClientFrame": TypeAdapter(wire.ClientFrame),
        "RoomAction": TypeAdapter(actions.RoomAction),
    }
    shown: dict[str, Any] = {
        "Reply": wire.Welcome | wire.Ack | wire.ErrorFrame | wire.Ping | wire.Links | wire.InkFrame,
        "RoomView": shapes.RoomView,
        "MatchView": shapes.MatchView,
    }
    for game in GAMES.values():
        sent[f"{game.name.title()}Action"] = game.actions
        shown |= {**game.view_types, game.settings.__name__: game.settings}
    roots, shared = TypeAdapter.json_schemas(
        [
            *((name, "validation", adapter) for name, adapter in sent.items()),
            *((name, "serialization", TypeAdapter(shape)) for name, shape in shown.items()),
        ],
        schema_generator=_WithoutFieldTitles,
    )
    definitions = {name: root for (name, _), root in roots.items()} | shared["$defs"]
    return {
        "title": "Protocol",
        "anyOf": [{"$ref": f"#/$defs/{name}"} for name, _ in roots],
        "$defs": definitions,
    }


if __name__ == "__main__":
    print(json.dumps(schema()))
