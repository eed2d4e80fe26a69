"""Deals cards so that a room sees no repeat until a pile is used up."""

import zlib
from collections.abc import Collection, Iterable, Mapping
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

Card = TypeVar("Card")
# Pile name to cards by fingerprint. A room remembers fingerprints, which outlast edits to a deck.
Deck = Mapping[str, Mapping[int, Card]]

_OWN_SHARE = 0.5  # Shuffled in evenly, twenty own cards among a thousand would never turn up.


class OwnCard(NamedTuple):
    """A card from the host or a guest, with its pile and the text that identifies it."""

    pile: str
    text: str
    card: Any


class PackExtras(NamedTuple):
    """What a TOML pack may hold for this game, beyond `words` and `questions`."""

    word_lists: Collection[str] = ()
    card_lists: Mapping[str, str] = {}  # The `kind` that each list gives its cards.
    texts: Collection[str] = ()  # Those cards' fields that are tidied like a question.
    options: Collection[str] = ()  # Their other fields, apart from `answers`.


def pile(cards: Iterable[tuple[str, Card]]) -> dict[int, Card]:
    """A pile of cards, each given with the text that identifies it."""
    return {zlib.crc32(text.casefold().encode()): card for text, card in cards}


class Dealer(Generic[Card]):
    """Made for one deal. `dealt` is the room's memory, and is added to."""

    def __init__(
        self,
        deck: Deck[Card],
        dealt: list[int],
        rng: Random,
        own: Deck[Card] | None = None,
        own_only: bool = False,
    ) -> None:
        self.own_piles, self.own_only = list(own or ()), own_only
        self._deck = {**deck, **(own or {})}
        self._dealt, self._rng = dealt, rng
        self._on_table: set[int] = set()
        self._stacks: dict[tuple[str, ...], list[tuple[int, Card]]] = {}

    def deal(self, *piles: str) -> Card:
        """One card from these piles, shuffled together."""
        stack = self._stack(piles) or self._reshuffle(piles)
        key, card = stack.pop(self._rng.randrange(len(stack)))
        self._dealt.append(key)
        self._on_table.add(key)
        return card

    def deal_own(self, *piles: str) -> Card | None:
        """An own card while any is unseen: always if they are played alone, else every other."""
        if self.unseen(*piles) and (self.own_only or self._rng.random() < _OWN_SHARE):
            return self.deal(*piles)
        return None

    def unseen(self, *piles: str) -> int:
        return len(self._stack(piles))

    def _stack(self, piles: tuple[str, ...]) -> list[tuple[int, Card]]:
        if piles not in self._stacks:
            cards = self._all(piles)
            for seen in self._dealt:
                cards.pop(seen, None)
            self._stacks[piles] = list(cards.items())
        return self._stacks[piles]

    def _reshuffle(self, piles: tuple[str, ...]) -> list[tuple[int, Card]]:
        # Cards of this very deal stay out, so that two players do not get the same word.
        cards = self._all(piles)
        self._dealt[:] = [key for key in self._dealt if key not in cards or key in self._on_table]
        del self._stacks[piles]
        return self._stack(piles) or list(cards.items())

    def _all(self, piles: tuple[str, ...]) -> dict[int, Card]:
        cards: dict[int, Card] = {}
        for name in piles:
            cards.update(self._deck.get(name, ()))
        return cards
