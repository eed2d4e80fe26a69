"""Sorts the built-in files and the host's own cards into the piles that are dealt from."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from tadawak.games.dawak.cards import Card, Dare, Fetch, FigureTask, Performance, Question
from tadawak.games.dawak.settings import CATEGORIES
from tadawak.games.dealing import Deck, OwnCard, PackExtras, pile

PACK_EXTRAS = PackExtras(
    card_lists={
        "performances": "performance",
        "fetches": "fetch",
        "dares": "dare",
        "snatches": "snatch",
    },
    texts=("text", "loser"),
    options=("how", "singing", "wins", "loses"),
)

_CARD: TypeAdapter[Card] = TypeAdapter(Annotated[Card, Field(discriminator="kind")])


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
