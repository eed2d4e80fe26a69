"""A room, as it is stored. Times are milliseconds on its own clock, which stops in an outage."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from tadawak.games.catalogue import GAMES, AnyGame
from tadawak.games.contract import Need, Role
from tadawak.games.gallery import Gallery
from tadawak.games.refusal import Refusal

MAX_SEATS = 16
MAX_AUDIENCE = 200

Avatar = Literal[
    "fox", "frog", "owl", "cat", "pig", "panda", "lion", "octopus",
    "robot", "ghost", "alien", "dragon", "chick", "shark", "cactus", "bunny",
]  # fmt: skip
AVATARS: tuple[Avatar, ...] = get_args(Avatar)
PauseReason = Literal["captain", "too_few", "fault"]


@dataclass(frozen=True)
class Refused:
    seq: int
    code: str
    params: dict[str, str | int]


@dataclass
class Member:
    """Whoever holds a token: a player, someone in the audience or the host page."""

    id: str
    role: Role
    token_hash: str
    name: str = ""
    avatar: Avatar = AVATARS[0]
    needs: list[Need] = field(default_factory=list)
    claims: str | None = None  # The seat that this phone asks to take over.

    last_seq: int = 0
    refused: list[Refused] = field(default_factory=list)
    forgotten_seq: int = 0  # Replies up to this one can no longer be repeated.

    connected: bool = False
    last_seen: int = 0
    lapsed: bool = False  # Not seen for longer than the grace period.
    resting: bool = False  # Stepped out by choice.
    gone: bool = False  # Left during this game, which may still name them.

    @property
    def present(self) -> bool:
        return not (self.lapsed or self.resting or self.gone)


@dataclass(frozen=True)
class Opening:
    """The how-to-play. It holds no action up, and is over once the game leaves this phase."""

    ends: int
    phase: str
    step: int


@dataclass
class Match:
    """The game being played."""

    name: str
    state: Any
    opening: Opening | None = None

    @property
    def rules(self) -> AnyGame:
        return GAMES[self.name]

    @property
    def opening_ends(self) -> int | None:
        opening, now_in = self.opening, (self.state.phase.name, self.state.step)
        return opening.ends if opening and (opening.phase, opening.step) == now_in else None

    @property
    def over(self) -> bool:
        return bool(self.state.phase.name == "over")


@dataclass(frozen=True)
class Pause:
    reason: PauseReason
    since: int


@dataclass(frozen=True)
class PackLabel:
    id: str
    game: str
    name: str
    cards: int


@dataclass(frozen=True)
class Written:
    """A card that a guest typed in."""

    game: str
    author: str
    item: dict[str, Any]


@dataclass
class Room:
    code: str
    seed: str
    host: Member
    gallery: Gallery
    language: str = "en"
    clock: int = 0
    draws: int = 0

    ring: list[Member] = field(default_factory=list)
    audience: list[Member] = field(default_factory=list)
    joined: int = 0
    captain: str | None = None
    locked: bool = False

    planned_game: str = next(iter(GAMES))
    planned_settings: dict[str, dict[str, Any]] = field(default_factory=dict)
    match: Match | None = None
    steps_before: int = 0
    pause: Pause | None = None
    paused_for: int = 0
    games_played: int = 0
    stars: dict[str, int] = field(default_factory=dict)  # The evening's standings.

    packs: list[PackLabel] = field(default_factory=list)
    written: list[Written] = field(default_factory=list)
    own_only: bool = False
    dealt: dict[str, list[int]] = field(default_factory=dict)

    @property
    def phase_id(self) -> int:
        return self.steps_before + (self.match.state.step if self.match else 0)

    @property
    def game_clock(self) -> int:
        return (self.pause.since if self.pause else self.clock) - self.paused_for

    @property
    def seats(self) -> list[Member]:
        return [seat for seat in self.ring if not seat.gone]

    @property
    def present(self) -> list[str]:
        return [seat.id for seat in self.ring if seat.present]

    @property
    def captains_tokens(self) -> tuple[str, ...]:
        """The hashed tokens that carry the captain's powers."""
        return (self.host.token_hash, *(s.token_hash for s in self.ring if s.id == self.captain))

    def members(self) -> Iterator[Member]:
        yield from self.ring
        yield self.host
        yield from self.audience

    def member(self, member_id: str) -> Member | None:
        return next((member for member in self.members() if member.id == member_id), None)

    def seat(self, player: str) -> Member:
        for seat in self.seats:
            if seat.id == player:
                return seat
        raise Refusal("no_such_player")
