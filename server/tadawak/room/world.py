"""What a room's rules can reach beyond the stored room, and the table they lay for a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any

from tadawak.games.contract import Table
from tadawak.games.dealing import Dealer, Deck
from tadawak.games.gallery import Picture
from tadawak.games.ink import Ink
from tadawak.room.state import Room
from tadawak.room.wire import Close


@dataclass(frozen=True, slots=True)
class Services:
    decks: Mapping[str, Mapping[str, Deck[Any]]]  # By language, then by game.
    judge: Callable[[str, Sequence[str], str], bool]
    refund_of: Callable[[str], int]


@dataclass(frozen=True, slots=True)
class Hang:
    gallery: str
    picture: Picture


@dataclass(frozen=True, slots=True)
class Unhang:
    gallery: str
    picture: str | None  # None for the whole gallery.


@dataclass(frozen=True, slots=True)
class Dismiss:
    member: str
    close: Close


Effect = Hang | Unhang | Dismiss


class _LazyRandom(Random):
    """Seeding costs as much as a whole action, and most actions need no luck."""

    def __init__(self, seed: str) -> None:
        self._unused_seed: str | None = seed

    def _wake(self) -> None:
        if self._unused_seed is not None:
            self.seed(self._unused_seed)
            self._unused_seed = None

    def random(self) -> float:
        self._wake()
        return super().random()

    def getrandbits(self, k: int, /) -> int:
        self._wake()
        return super().getrandbits(k)


@dataclass
class World:
    """Made anew for each input. If that input is refused, all of this is thrown away."""

    room: Room
    ink: Ink
    services: Services
    effects: list[Effect] = field(default_factory=list)

    @cached_property
    def rng(self) -> Random:
        return _LazyRandom(f"{self.room.seed}:{self.room.inputs}")

    def table(self, game: str) -> Table:
        room = self.room
        return Table(
            now=room.game_clock,
            captain=room.captain,
            ring=[seat.id for seat in room.ring],
            seated=[seat.id for seat in room.seats],
            present=room.present,
            connected=[seat.id for seat in room.ring if seat.connected],
            host_present=room.host.present,
            name_of=lambda member: found.name if (found := room.member(member)) else "",
            needs_of=lambda member: found.needs if (found := room.member(member)) else (),
            refund_of=self.services.refund_of,
            judge=lambda guess, answers: self.services.judge(guess, answers, room.language),
            rng=self.rng,
            dealer=Dealer(
                self.services.decks[room.language].get(game, {}),
                room.dealt.setdefault(game, []),
                self.rng,
            ),
            ink=self.ink,
            gallery=room.gallery,
            hang=self._hang,
        )

    def _hang(self, picture: Picture) -> None:
        self.room.gallery.pictures.append(picture.id)
        self.effects.append(Hang(self.room.gallery.id, picture))
