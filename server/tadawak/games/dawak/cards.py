"""The die and the cards. Only the row that was rolled is dealt, so no row goes unseen."""

from collections.abc import Collection
from dataclasses import dataclass
from random import Random
from typing import Annotated, Literal

from pydantic import Field

from tadawak.games.dawak.figures import Features
from tadawak.games.dawak.settings import Category, DawakSettings
from tadawak.games.dealing import Dealer

Row = Literal[1, 2, 3, 4, "dawak"]
DIE: tuple[Row, ...] = (1, 2, 3, 4, "dawak", "dawak")
_HIDDEN_DARES = 0.08  # The share of rows 1 to 4 that hold a task.

Answers = Annotated[tuple[str, ...], Field(min_length=1)]


@dataclass(frozen=True)
class Question:
    question: str
    answers: Answers
    category: Category | Literal["own"]
    examples: bool = False
    author: str | None = None  # The guest who wrote it, and so does not play it.
    kind: Literal["question"] = "question"


@dataclass(frozen=True)
class Performance:
    how: Literal["mime", "hum", "sing"]
    answers: Answers
    kind: Literal["performance"] = "performance"


@dataclass(frozen=True)
class Fetch:
    text: str
    loser: str | None = None  # Who loses a card, in words.
    kind: Literal["fetch"] = "fetch"


@dataclass(frozen=True)
class Dare:
    text: str
    singing: bool = False
    kind: Literal["dare"] = "dare"


@dataclass(frozen=True)
class FigureTask:
    text: str
    wins: Features
    loses: Features | None = None
    kind: Literal["snatch"] = "snatch"


Card = Question | Performance | Fetch | Dare | FigureTask


def deal(
    dealer: Dealer[Card], row: Row, settings: DawakSettings, rng: Random, racers: Collection[str]
) -> tuple[Row, Card]:
    """`racers` should not get a question that one of them wrote."""
    questions = [name for name in dealer.own_piles if name != "own task"]
    fitting = [name for name in questions if name.removeprefix("by ") not in racers]
    if own := dealer.deal_own(*(["own task"] if row == "dawak" else fitting)):
        return row, own
    if dealer.own_only:  # Rather an author who sits out, or another row, than a built-in card.
        if own := dealer.deal_own(*fitting) or dealer.deal_own(*questions):
            return rng.choice(DIE[:4]) if row == "dawak" else row, own
        if own := dealer.deal_own("own task"):
            return "dawak", own
    return row, _built_in(dealer, row, settings, rng)


def _built_in(dealer: Dealer[Card], row: Row, settings: DawakSettings, rng: Random) -> Card:
    if row == "dawak":
        fetches = ["fetch"] if settings.room_tasks else []
        songs = ["hum", "sing"] if settings.singing else []
        return dealer.deal("mime", "snatch", *fetches, *songs)
    if rng.random() < _HIDDEN_DARES:
        return dealer.deal("dare", *(["singing dare"] if settings.singing else []))
    return dealer.deal(*settings.categories)
