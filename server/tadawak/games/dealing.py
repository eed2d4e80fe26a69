"""Deals cards so that a room sees no repeat until a pile is used up."""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

Card = TypeVar("Card")
# Pile name to cards by fingerprint. A room remembers fingerprints, which outlast edits to a deck.
Deck = Mapping[str, Mapping[int, Card]]


class OwnCard(NamedTuple):
    """A card from the host or a guest, with its pile and the text that identifies it."""

    pile: str
    text: str
    card: Any


def pile(cards: Iterable[tuple[str, Card]]) -> dict[int, Card]:
    """A pile of cards, each given with the text that identifies it."""
    return {zlib.crc32(text.casefold().encode()): card for text, card in cards}


class Dealer(Generic[Card]):
    def __init__(self, deck: Deck[Card], dealt: list[int], rng: Random) -> None:
        self._deck = deck
        self._dealt = dealt
        self._rng = rng
        self._on_table: set[int] = set()

    def deal(self, *piles: str) -> Card:
        """One card from these piles, shuffled together."""
        cards = {key: card for name in piles for key, card in self._deck.get(name, {}).items()}
        key = self._rng.choice(self._unseen(cards) or self._reshuffle(cards))
        self._dealt.append(key)
        self._on_table.add(key)
        return cards[key]

    def _unseen(self, keys: Iterable[int]) -> Sequence[int]:
        seen = set(self._dealt)
        return [key for key in keys if key not in seen]

    def _reshuffle(self, cards: Mapping[int, Card]) -> Sequence[int]:
        # Cards of this very deal stay out, so that two players do not get the same word.
        self._dealt[:] = [key for key in self._dealt if key not in cards or key in self._on_table]
        return self._unseen(cards) or list(cards)
