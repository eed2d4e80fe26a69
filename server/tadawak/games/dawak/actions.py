"""What the moderator and the players can ask for in DAWAK."""

from typing import Annotated, Literal

from pydantic import Field

from tadawak.games.contract import ClientTime, Message


class Moderate(Message):
    kind: Literal["roll", "ask", "another", "discard", "snatch_off"]


class Verdict(Message):
    kind: Literal["verdict"]
    right: bool
    player: str | None = None


class Pick(Message):
    kind: Literal["pick"]
    player: str


class AwardCard(Message):
    kind: Literal["award"]
    player: str | None = None
    loser: str | None = None


class Punch(Message):
    kind: Literal["punch"]
    at: ClientTime = None


class Grab(Message):
    kind: Literal["grab"]
    figure: str
    at: ClientTime = None


class UndoRuling(Message):
    kind: Literal["undo"]


class NextCard(Message):
    kind: Literal["next"]


Action = Annotated[
    Moderate | Verdict | Pick | AwardCard | Punch | Grab | UndoRuling | NextCard,
    Field(discriminator="kind"),
]
