"""The cards: ten numbered entries, of which a player is dealt those of the agreed level."""

from collections.abc import Collection, Mapping, Sequence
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


def deal_card(
    dealer: Dealer[Word], level: Level, artists: Collection[str], cards_to_come: int
) -> list[Entry]:
    """Nobody guesses a word that they wrote, so it goes to a board that they draw if it can."""
    places = list(_CARD[level].items())
    if dealer.own_only and dealer.own_left:
        # With few words, a card offers fewer, so that none is wasted on not being picked.
        places = places[: max(1, dealer.own_left // cards_to_come)]
    fitting = [name for name in dealer.own_piles if name == "own" or name in artists]
    entries = []
    for number, colour in places:
        word = dealer.deal_own(*fitting)
        if word is None and dealer.own_only:
            word = dealer.deal_own(*dealer.own_piles)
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
    return OwnCard(item.get("author", "own"), word.text, word)


def deck_stats(deck: Deck[Word]) -> dict[str, int]:
    return {colour: len(words) for colour, words in deck.items()}
