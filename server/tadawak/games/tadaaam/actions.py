"""What a player can ask for in Tadaaam!"""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import Field

from tadawak.games.contract import ClientTime, Message
from tadawak.games.ink import COLOURS, PEN_WIDTHS


class Choose(Message):
    kind: Literal["choose"]
    number: int | None = None
    word: str | None = None


class Swap(Message):
    kind: Literal["swap"]


class OnAHalf(Message):
    """One that names its half and its moment can still count after that half's end."""

    half: str | None = None
    at: ClientTime = None


class Draw(OnAHalf):
    kind: Literal["stroke"]
    colour: Annotated[int, Field(ge=0, lt=COLOURS)]
    width: Annotated[int, Field(ge=0, lt=PEN_WIDTHS)]
    points: Annotated[
        list[Annotated[list[int], Field(min_length=2, max_length=2)]], Field(min_length=1)
    ]
    joined: bool = False


class Correct(OnAHalf):
    kind: Literal["undo", "clear"]


class Finish(OnAHalf):
    kind: Literal["done", "resume"]


class Open(Message):
    kind: Literal["open"]


class Guess(Message):
    kind: Literal["guess"]
    text: str
    at: ClientTime = None


class NoIdea(Message):
    kind: Literal["no_idea"]


class Overrule(Message):
    kind: Literal["accept", "strike"]
    player: str


class Shouted(Message):
    kind: Literal["shouted"]
    player: str | None = None


class Slip(Message):
    kind: Literal["slip"]
    player: str


class NoSlip(Message):
    kind: Literal["no_slip"]


class Laugh(Message):
    kind: Literal["laugh"]
    player: str


class NextBoard(Message):
    kind: Literal["next"]


class Hide(Message):
    """A player's guess, or a board: the one on show, unless it names another."""

    kind: Literal["hide"]
    board: str | None = None
    player: str | None = None


class Warn(Message):
    kind: Literal["warn"]
    player: str


class Agree(Message):
    kind: Literal["agree"]
    yes: bool


class Favourite(Message):
    kind: Literal["favourite"]
    board: str


AtTheEasel = Draw | Correct | Finish
INK_ONLY = ("stroke", "undo", "clear")
_AT_THE_EASEL = (*INK_ONLY, "done", "resume")
Ruling = Overrule | Shouted
AtTheReveal = Open | Guess | NoIdea | Ruling | Slip | NoSlip | Laugh | NextBoard
Action = Annotated[
    Choose | Swap | AtTheEasel | AtTheReveal | Hide | Warn | Agree | Favourite,
    Field(discriminator="kind"),
]


def names_its_target(action: Mapping[str, Any]) -> bool:
    if action["kind"] == "hide":
        return bool(action.get("board")) and not action.get("player")
    return action["kind"] in _AT_THE_EASEL and bool(action.get("half"))
