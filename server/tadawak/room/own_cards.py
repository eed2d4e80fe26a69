"""The host's packs and the guests' own cards. A pack's cards live beside the room, like ink."""

from typing import Any

from tadawak.games.catalogue import with_cards
from tadawak.games.contract import Actor
from tadawak.games.refusal import require
from tadawak.games.text import MAX_QUESTION, MAX_WORD, tidy
from tadawak.room.actions import WriteCard
from tadawak.room.change import AddPack, DropPack
from tadawak.room.context import Context
from tadawak.room.state import PackInfo, Room, Written

MAX_PACKS = 8
MAX_WRITTEN = 10  # By each guest, for each game.


def count(room: Room, game: str) -> int:
    in_packs = sum(pack.cards for pack in room.packs if pack.game == game)
    return in_packs + sum(card.game == game for card in room.written)


def reshuffle_if_used_up(context: Context, game: str) -> None:
    """A pack that is played alone starts over with the next game, not in the middle of one."""
    room = context.room
    own = {key for cards in context.own_deck(game).values() for key in cards}
    dealt = room.dealt.get(game, [])
    if room.own_only and own <= set(dealt):
        dealt[:] = [key for key in dealt if key not in own]


def add_pack(context: Context, info: PackInfo, items: bytes) -> None:
    require(len(context.room.packs) < MAX_PACKS, "too_many_packs", limit=MAX_PACKS)
    context.room.packs.append(info)
    context.effects.append(AddPack(info.id, info.game, items))


def remove_pack(context: Context, pack: str) -> None:
    room = context.room
    require(any(info.id == pack for info in room.packs), "no_such_pack")
    room.packs = [info for info in room.packs if info.id != pack]
    context.effects.append(DropPack(pack))


def write(room: Room, author: Actor, action: WriteCard) -> None:
    require(author.role == "player", "not_a_player")
    form = with_cards(action.game).card_form
    mine = sum((card.game, card.author) == (action.game, author.id) for card in room.written)
    require(mine < MAX_WRITTEN, "too_many_cards", limit=MAX_WRITTEN)
    item: dict[str, Any]
    if form == "words":
        item = {"word": tidy(action.text, MAX_WORD)}
    else:
        question, answer = tidy(action.text, MAX_QUESTION), tidy(action.answer or "", MAX_WORD)
        item = {"question": question, "answers": [answer], "author": author.id}
    room.written.append(Written(action.game, author.id, item))
