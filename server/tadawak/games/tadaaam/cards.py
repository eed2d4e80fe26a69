"""The cards: ten numbered entries, of which a player is dealt those of the agreed level."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import TypeAdapter

from tadawak.games.dealing import Dealer, Deck, OwnCard, pile
from tadawak.games.tadaaam.settings import Level

Colour = Literal["green", "orange", "red", "blue"]

_CARD: dict[Level, dict[int, Colour]] = {
    "easy": {1: "green", 2: "green", 3: "green"},
    "normal": {4: "orange", 5: "orange", 6: "orange"},
    "hard": {7: "red", 8: "red", 9: "blue", 10: "blue"},
}
_WORD_OF_ONES_OWN = TypeAdapter(tuple[str, tuple[str, ...]])
_FILE = TypeAdapter(dict[Colour, dict[str, list[str]]])


@dataclass(frozen=True)
class Word:
    text: str
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True)
class Entry:
    number: int
    colour: Colour | Literal["own"]
    word: Word


def deal_card(dealer: Dealer[Word], level: Level, cards_to_come: int = 1) -> list[Entry]:
    places = list(_CARD[level].items())
    if dealer.own_only and (own := dealer.unseen("own")):
        # With few words, a card offers fewer, so that none is wasted on not being picked.
        places = places[: max(1, own // cards_to_come)]
    entries = []
    for number, colour in places:
        word = dealer.deal_own("own")
        entries.append(Entry(number, "own" if word else colour, word or dealer.deal(colour)))
    return entries


def read_deck(files: Sequence[Mapping[str, Any]]) -> Deck[Word]:
    deck: dict[str, dict[int, Word]] = {}
    for file in files:
        for colour, words in _FILE.validate_python(file).items():
            cards = pile((text, Word(text, tuple(aliases))) for text, aliases in words.items())
            deck.setdefault(colour, {}).update(cards)
    return deck


def own_card(item: Mapping[str, Any]) -> OwnCard:
    word = Word(*_WORD_OF_ONES_OWN.validate_python((item.get("word"), item.get("aliases", ()))))
    return OwnCard("own", word.text, word)


def deck_stats(deck: Deck[Word]) -> dict[str, int]:
    return {colour: len(words) for colour, words in deck.items()}
