"""The lines of a club's file. Version 1 must go on being read."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter
from typing_extensions import TypedDict

from tadawak.games.ink import COLOURS, PEN_WIDTHS
from tadawak.games.refusal import Refusal
from tadawak.games.text import MAX_NAME, MAX_QUESTION, MAX_WORD, tidy
from tadawak.packs.findings import MAX_ROWS
from tadawak.room.state import MAX_SEATS, Avatar
from tadawak.store import clubs, entries, library

FORMAT, VERSION = "tadawak club", 1
MAX_GAMES, MAX_BOARDS = 1000, 5000  # Of an evening.


def _text(longest: int) -> AfterValidator:
    def tidied(text: str) -> str:
        try:
            return text and tidy(text, longest)
        except Refusal:
            raise ValueError(f"is invisible, or has over {longest} characters") from None

    return AfterValidator(tidied)


Id = Annotated[str, Field(pattern=r"^[\w.-]+$", max_length=64)]
Name = Annotated[str, _text(MAX_NAME)]
Count = Annotated[int, Field(ge=0, le=10**6)]
Season = Annotated[int, Field(ge=1, le=10**6)]
_Point = tuple[Annotated[int, Field(ge=-9999, le=9999)], Annotated[int, Field(ge=-9999, le=9999)]]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class Club(_Part):
    """The first line."""

    format: Literal["tadawak club"]
    version: Literal[1]
    name: Annotated[str, _text(clubs.MAX_NAME)]
    season: Season
    habits: Annotated[str, Field(max_length=20_000)] | None


class Seen(_Part):
    type: Literal["seen"]
    game: Id
    # The oldest first, each with whether it was played.
    cards: Annotated[
        list[tuple[Annotated[int, Field(ge=0, lt=2**32)], bool]], Field(max_length=entries.MAX_SEEN)
    ]


class Pack(_Part):
    type: Literal["pack"]
    game: Id
    name: Annotated[str, Field(min_length=1), _text(library.MAX_NAME)]
    items: Annotated[list[dict[str, Any]], Field(max_length=MAX_ROWS)]


class Placing(_Part):
    name: Annotated[str, Field(min_length=1), _text(MAX_NAME)]
    avatar: Avatar
    score: Annotated[int, Field(gt=-(10**9), lt=10**9)]
    stars: Annotated[int, Field(ge=0, le=100)]
    won: bool
    feats: Annotated[
        dict[
            Annotated[str, Field(pattern=r"^[\w. -]+$", max_length=100)],
            Annotated[int, Field(gt=-(10**9), lt=10**9)],
        ],
        Field(max_length=20),
    ]


class Game(_Part):
    game: Id
    placings: Annotated[list[Placing], Field(max_length=MAX_SEATS)]


class Laugh(_Part):
    text: Annotated[str, _text(MAX_QUESTION)]
    name: Name
    laughs: Count


class Evening(_Part):
    type: Literal["evening"]
    season: Season
    began: Annotated[float, Field(ge=0, le=2**33)]
    games: Annotated[list[Game], Field(max_length=MAX_GAMES)]
    masterpieces: Annotated[list[Id], Field(max_length=MAX_BOARDS)] = []
    polls: Annotated[list[dict[Id, Count]], Field(max_length=MAX_GAMES)] = []
    quips: Annotated[dict[Id, list[Laugh]], Field(max_length=MAX_BOARDS)] = {}


class _Stroke(TypedDict):
    colour: Annotated[int, Field(ge=0, lt=COLOURS)]
    width: Annotated[int, Field(ge=0, lt=PEN_WIDTHS)]
    points: Annotated[list[_Point], Field(min_length=1)]
    joined: bool


class Picture(_Part):
    """It hangs in the gallery of the evening before it."""

    type: Literal["picture"]
    id: Id
    word: Annotated[str, _text(MAX_WORD)]
    artists: Annotated[list[Name], Field(max_length=2)]
    right: list[_Stroke]
    left: list[_Stroke]


Record = Seen | Pack | Evening | Picture
RECORD: TypeAdapter[Record] = TypeAdapter(
    Annotated[Record, Field(discriminator="type")], config=ConfigDict(defer_build=True)
)
