"""The die and the cards. Only the row that was rolled is dealt, so no row goes unseen."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from tadawak.games.dawak.figures import Features
from tadawak.games.dawak.settings import CATEGORIES, Category, DawakSettings
from tadawak.games.dealing import Dealer, Deck, OwnCard, pile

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
_CARD: TypeAdapter[Card] = TypeAdapter(Annotated[Card, Field(discriminator="kind")])


def deal(
    dealer: Dealer[Card], row: Row, settings: DawakSettings, rng: Random, racers: Collection[str]
) -> Card:
    """`racers` should not get a question that one of them wrote."""
    if row == "dawak":
        fetches = ["fetch"] if settings.room_tasks else []
        songs = ["hum", "sing"] if settings.singing else []
        return dealer.deal_own("own task") or dealer.deal("mime", "snatch", *fetches, *songs)
    barred = {"own task", *(f"by {player}" for player in racers)}
    if own := dealer.deal_own(*(name for name in dealer.own_piles if name not in barred)):
        return own
    if rng.random() < _HIDDEN_DARES:
        return dealer.deal("dare", *(["singing dare"] if settings.singing else []))
    return dealer.deal(*settings.categories)


class _File(BaseModel):
    model_config = ConfigDict(extra="forbid")

    questions: list[Question] = []
    performances: list[Performance] = []
    fetches: list[Fetch] = []
    dares: list[Dare] = []
    snatches: list[FigureTask] = []


def read_deck(files: Sequence[Mapping[str, Any]]) -> Deck[Card]:
    piles: defaultdict[str, list[tuple[str, Card]]] = defaultdict(list)
    for raw in files:
        fields = dict(raw)
        category = {"category": fields.pop("category", None)}
        # A letter puzzle's `check` is there for the tests of the decks.
        rows = ({k: v for k, v in row.items() if k != "check"} for row in raw.get("questions", []))
        fields["questions"] = [category | row for row in rows]
        file = _File.model_validate(fields)
        for question in file.questions:
            piles[question.category].append((question.question, question))
        for performance in file.performances:
            piles[performance.how].append((performance.answers[0], performance))
        for dare in file.dares:
            piles["singing dare" if dare.singing else "dare"].append((dare.text, dare))
        piles["fetch"] += ((task.text, task) for task in file.fetches)
        piles["snatch"] += ((task.text, task) for task in file.snatches)
    return {name: pile(cards) for name, cards in piles.items()}


def own_card(item: Mapping[str, Any]) -> OwnCard:
    defaults = {} if "kind" in item else {"kind": "question", "category": "own"}
    match card := _CARD.validate_python({**item, **defaults}):
        case Question(author=author):
            return OwnCard(f"by {author}" if author else "own", card.question, card)
        case Performance():
            return OwnCard("own task", card.answers[0], card)
        case FigureTask(wins=wins, loses=loses):
            named = [features.figures() for features in (wins, loses) if features]
            if any(len(figures) != 1 for figures in named) or named[:1] == named[1:]:
                raise ValueError("wins and loses must each name one figure, and not the same")
            return OwnCard("own task", card.text, card)
        case Fetch() | Dare():
            return OwnCard("own task", card.text, card)


def deck_stats(deck: Deck[Card]) -> dict[str, int]:
    questions = sum(len(cards) for name, cards in deck.items() if name in CATEGORIES)
    return {"questions": questions, "tasks": sum(map(len, deck.values())) - questions}
