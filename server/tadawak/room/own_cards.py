"""The host's packs and the guests' own cards. A pack's cards live beside the room, like ink."""

from collections.abc import Iterable, Mapping
from typing import Any

from tadawak.games.catalogue import GAMES
from tadawak.games.dealing import Deck, pile
from tadawak.games.refusal import require
from tadawak.games.text import MAX_QUESTION, MAX_WORD, tidy
from tadawak.room.actions import WriteCard
from tadawak.room.state import Member, PackLabel, Room, Written
from tadawak.room.world import DropPack, KeepPack, World

MAX_PACKS = 8
MAX_WRITTEN = 10  # By each guest, for each game.


def as_deck(game: str, items: Iterable[Mapping[str, Any]]) -> Deck[Any]:
    deck: dict[str, dict[int, Any]] = {}
    for item in items:
        own = GAMES[game].own_card(item)
        deck.setdefault(own.pile, {}).update(pile([(own.text, own.card)]))
    return deck


def deck(world: World, game: str) -> Deck[Any]:
    room = world.room
    written = as_deck(game, (card.item for card in room.written if card.game == game))
    merged: dict[str, dict[int, Any]] = {}
    for part in (*(world.packs[pack.id] for pack in room.packs if pack.game == game), written):
        for name, cards in part.items():
            merged.setdefault(name, {}).update(cards)
    return merged


def count(room: Room, game: str) -> int:
    in_packs = sum(pack.cards for pack in room.packs if pack.game == game)
    return in_packs + sum(card.game == game for card in room.written)


def reshuffle_if_used_up(world: World, game: str) -> None:
    """A pack that is played alone starts over with the next game, not in the middle of one."""
    room = world.room
    own = {key for cards in deck(world, game).values() for key in cards}
    dealt = room.dealt.get(game, [])
    if room.own_only and own <= set(dealt):
        dealt[:] = [key for key in dealt if key not in own]


def add_pack(world: World, label: PackLabel, items: bytes) -> None:
    require(len(world.room.packs) < MAX_PACKS, "too_many_packs", limit=MAX_PACKS)
    world.room.packs.append(label)
    world.effects.append(KeepPack(label.id, label.game, items))


def remove_pack(world: World, pack: str) -> None:
    room = world.room
    require(any(label.id == pack for label in room.packs), "no_such_pack")
    room.packs = [label for label in room.packs if label.id != pack]
    world.effects.append(DropPack(pack))


def write(room: Room, author: Member, action: WriteCard) -> None:
    require(author.role == "player", "not_a_player")
    require(action.game in GAMES, "unknown_game")
    mine = sum((card.game, card.author) == (action.game, author.id) for card in room.written)
    require(mine < MAX_WRITTEN, "too_many_cards", limit=MAX_WRITTEN)
    item: dict[str, Any]
    if GAMES[action.game].card_form == "words":
        item = {"word": tidy(action.text, MAX_WORD)}
    else:
        question, answer = tidy(action.text, MAX_QUESTION), tidy(action.answer or "", MAX_WORD)
        item = {"question": question, "answers": [answer], "author": author.id}
    room.written.append(Written(action.game, author.id, item))
