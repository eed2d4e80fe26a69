"""The host's packs and the guests' own cards. A pack's cards live beside the room, like ink."""

import zlib
from collections.abc import KeysView
from typing import Any

import orjson

from tadawak.games.catalogue import with_cards
from tadawak.games.contract import Actor
from tadawak.games.dealing import count_different
from tadawak.games.refusal import require
from tadawak.games.text import MAX_QUESTION, MAX_WORD, tidy
from tadawak.room.actions import ChooseCards, WriteCard
from tadawak.room.context import Context
from tadawak.room.effects import AddPack, DropPack
from tadawak.room.state import PackInfo, Room, Written

MAX_PACKS = 8
MAX_WRITTEN = 10  # By each guest, for each game.
MAX_PACK_BYTES = 8 * 2**20  # Of a room's packs together, as they are stored.
MAX_WRITTEN_IN_ALL, MAX_WRITTEN_BYTES = 400, 100 * 1024  # For each game, with those of leavers.
_PLENTY = 1000


def count(context: Context, game: str) -> int:
    """A card that is there twice counts once, unless there are far more than a game needs."""
    in_packs = [pack.cards for pack in context.room.packs if pack.game == game]
    if max(in_packs, default=0) > _PLENTY and not context.room.safe:
        return sum(in_packs) + sum(card.game == game for card in context.room.written)
    return count_different(context.own_deck(game), context.gist(game))


def left_out(context: Context, game: str) -> int:
    """By safe mode."""
    if not context.room.safe:
        return 0
    every, played = context.all_own_cards(game), context.own_deck(game)
    return sum(len(every[name]) - len(played[name]) for name in every)


def id_of(card: Written) -> str:
    return f"{zlib.crc32(orjson.dumps(card)):08x}"


def delete(room: Room, card: str) -> list[Written]:
    deleted = [other for other in room.written if id_of(other) == card]
    require(deleted, "no_such_card")
    room.written = [other for other in room.written if other not in deleted]
    return deleted


def choose(context: Context, action: ChooseCards) -> None:
    room = context.room
    require(room.match is None, "game_running")
    require(action.language in (None, *context.services.decks), "unknown_language")
    game = action.game and with_cards(action.game).name
    room.language = action.language or room.language
    if action.own_only is not None and game:
        room.own_only_by_game[game] = action.own_only
    elif action.own_only is not None:
        room.own_only, room.own_only_by_game = action.own_only, {}


def require_space(room: Room, size: int) -> None:
    require(len(room.packs) < MAX_PACKS, "too_many_packs", limit=MAX_PACKS)
    total = size + sum(pack.size for pack in room.packs)
    require(total <= MAX_PACK_BYTES, "packs_too_big", limit=MAX_PACK_BYTES // 2**20)


def remove_packs_with_the_same_cards(context: Context, info: PackInfo) -> None:
    """Whatever their answers, so that a corrected file takes the place of the faulty one."""

    def cards(pack: PackInfo) -> dict[str, KeysView[int]]:
        return {name: pile.keys() for name, pile in context.packs[pack.id].items()}

    for earlier in context.room.packs:
        if earlier.game == info.game and cards(earlier) == cards(info):
            remove_pack(context, earlier.id)


def add_pack(context: Context, info: PackInfo, items: bytes) -> None:
    require_space(context.room, info.size)
    context.room.packs.append(info)
    context.effects.append(AddPack(info.id, info.game, items))


def renew_pack(context: Context, info: PackInfo, items: bytes) -> None:
    """It takes the place of each copy of the same pack of the library."""
    room = context.room
    places = [n for n, other in enumerate(room.packs) if other.kept_as == info.kept_as]
    require(places, "no_such_pack")
    for old in [room.packs[place] for place in places]:
        remove_pack(context, old.id)
    if info.cards:
        add_pack(context, info, items)
        room.packs.insert(places[0], room.packs.pop())


def remove_pack(context: Context, pack: str) -> None:
    room = context.room
    require(any(info.id == pack for info in room.packs), "no_such_pack")
    room.packs = [info for info in room.packs if info.id != pack]
    context.effects.append(DropPack(pack))


def write(context: Context, author: Actor, action: WriteCard) -> None:
    room = context.room
    require(author.role == "player", "not_a_player")
    require(room.guests_may_write, "no_guests_cards")
    form = with_cards(action.game).card_form
    mine = sum((card.game, card.author) == (action.game, author.id) for card in room.written)
    require(mine < MAX_WRITTEN, "too_many_cards", limit=MAX_WRITTEN)
    item: dict[str, Any]
    if form == "words":
        typed = [tidy(action.text, MAX_WORD)]
        item = {"word": typed[0]}
    else:
        typed = [tidy(action.text, MAX_QUESTION), tidy(action.answer or "", MAX_WORD)]
        item = {"question": typed[0], "answers": typed[1:]}
    require(not any(map(context.is_rude, typed)), "rude_text")
    items = [item, *(card.item for card in room.written if card.game == action.game)]
    fits = len(items) <= MAX_WRITTEN_IN_ALL and len(orjson.dumps(items)) <= MAX_WRITTEN_BYTES
    require(fits, "cards_full", limit=MAX_WRITTEN_IN_ALL, kilobytes=MAX_WRITTEN_BYTES // 1024)
    room.written.append(Written(action.game, author.id, item))
