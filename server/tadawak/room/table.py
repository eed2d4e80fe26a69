"""The table that the room lays for a game. Each thing on it is worked out only when it is used."""

from collections.abc import Collection, Sequence
from functools import cached_property
from random import Random
from typing import Any

from tadawak.games.contract import Need, Table
from tadawak.games.dealing import Dealer
from tadawak.games.gallery import Picture
from tadawak.room import own_cards
from tadawak.room.world import Hang, World


class LaidTable(Table):
    def __init__(self, world: World, game: str) -> None:
        self._world, self._room, self._game = world, world.room, game
        room = world.room
        self.now, self.captain, self.host_present = room.game_clock, room.captain, room.host.present
        self.ring = [seat.id for seat in room.ring]
        self.seated = [seat.id for seat in room.ring if not seat.gone]
        self.present = room.present
        self.ink, self.gallery = world.ink, room.gallery

    @property
    def connected(self) -> Collection[str]:
        return [seat.id for seat in self._room.ring if seat.connected]

    @property
    def rng(self) -> Random:
        return self._world.rng

    @cached_property
    def dealer(self) -> Dealer[Any]:
        deck = self._world.services.decks[self._room.language][self._game]
        dealt, own = (
            self._room.dealt.setdefault(self._game, []),
            own_cards.deck(self._world, self._game),
        )
        return Dealer(deck, dealt, self.rng, own, self._room.own_only)

    def name_of(self, member: str) -> str:
        return found.name if (found := self._room.member(member)) else ""

    def needs_of(self, player: str) -> Collection[Need]:
        return found.needs if (found := self._room.member(player)) else ()

    def refund_of(self, player: str) -> int:
        return self._world.services.refund_of(player)

    def judge(self, guess: str, answers: Sequence[str]) -> bool:
        return self._world.services.judge(guess, answers, self._room.language)

    def hang(self, picture: Picture) -> None:
        self.gallery.pictures.append(picture.id)
        self._world.effects.append(Hang(self.gallery.id, picture))
