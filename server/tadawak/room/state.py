"""A room, as it is stored. Times are milliseconds on its own clock, which stops in an outage."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from pydantic import with_config

from tadawak.games.catalogue import GAMES, AnyGame
from tadawak.games.contract import HOST, Role, Wish
from tadawak.games.dealing import Played
from tadawak.games.gallery import Gallery
from tadawak.games.refusal import found

MAX_SEATS = 40
MAX_AUDIENCE = 200
MAX_SCREENS = 100

Avatar = Literal[
    "fox", "frog", "owl", "cat", "pig", "panda", "lion", "octopus",
    "robot", "ghost", "alien", "dragon", "chick", "shark", "cactus", "bunny",
]  # fmt: skip
AVATARS: tuple[Avatar, ...] = get_args(Avatar)
TINTS = 3  # Each avatar comes in so many, which makes a face for every seat.
KEYS = (
    "1058273946"  # For seats with no phone. Every keyboard has them, and the first lie far apart.
)
HostsDevice = Literal["remote", "panel"]
Sticker = Literal["haha", "love", "wow", "clap"]
PauseReason = Literal["captain", "too_few", "fault"]


@dataclass(frozen=True)
class Refused:
    seq: int
    code: str
    params: dict[str, str | int]


@dataclass
class Device:
    """Whatever holds a token: a player's phone, a watcher's, or one of the host's."""

    id: str
    token_hash: str
    is_host: bool = False
    name: str = ""  # A watcher's. A player's name is the seat's.
    claims: str | None = None  # The seat that it asks to take over.
    only_claims: bool = False  # It was let into a locked room for nothing else.
    number: int = 0  # Counts up as devices come in or sit down.
    phone: str | None = None  # A hash of what its browser calls itself, which outlasts the token.
    language: str | None = None
    is_named: bool = False  # By the host, so that its owner cannot change that.

    last_seq: int = 0
    refused: list[Refused] = field(default_factory=list)
    forgotten_seq: int = 0  # Replies up to this one can no longer be repeated.

    connected: bool = False
    last_seen: int = 0
    lapsed: bool = False  # Not seen for longer than the grace period.
    latest_at_drop: int = 0  # The highest `number` in the room when its link last dropped.


@dataclass(frozen=True)
class OldPhone:
    """A device that lost its seat to another, and may ask for it back."""

    token_hash: str
    latest_at_drop: int


@dataclass
class Seat:
    """A player, as the games know them. It stays the same when its device changes."""

    id: str
    device: Device | None
    name: str = ""
    avatar: Avatar = AVATARS[0]
    needs: list[str] = field(default_factory=list)
    resting: bool = False  # Stepped out by choice.
    gone: bool = False  # Left during this game, which may still name them.
    old_phones: list[OldPhone] = field(default_factory=list)
    tint: int = 0
    key: str | None = None  # On the host's keyboard.

    @property
    def phoneless(self) -> bool:
        return self.device is None and not self.gone

    @property
    def connected(self) -> bool:
        return self.device is not None and self.device.connected

    @property
    def present(self) -> bool:
        return not (self.device is None or self.device.lapsed or self.resting)


@dataclass(frozen=True)
class HostCode:
    hash: str
    ends: int


@dataclass(frozen=True)
class Opening:
    """The how-to-play. It holds timers up but no action, and ends with the game's first phase."""

    ends: int
    phase: str
    step: int


@dataclass(frozen=True)
class Hold:
    by: str
    ends: int | None  # A guest's lapses.


@dataclass(frozen=True)
class Ending:
    """The act that the podium has got to."""

    act: str
    place: int  # Among all acts.
    ends: int


@dataclass(frozen=True)
class Line:
    """What the compère says, and when on the game clock."""

    id: int
    kind: str
    text: str
    at: int
    ends: int
    is_fleeting: bool = False


@dataclass
class Compere:
    lines: list[Line] = field(default_factory=list)  # The latest two.
    said: dict[str, int] = field(default_factory=dict)  # How many lines of each kind, all evening.
    spoken: int = 0  # It gives each line its id.
    scene: str = ""
    heard: list[str] = field(default_factory=list)  # The kinds of moment in that scene so far.
    scores: dict[str, int] = field(default_factory=dict)  # As he last saw them.
    deficits: dict[str, int] = field(default_factory=dict)  # The most that each was behind.


@dataclass(frozen=True)
class Reaction:
    by: str
    sticker: Sticker
    at: int


@dataclass
class Match:
    """The game being played."""

    name: str
    state: Any
    opening: Opening | None = None
    own_cards: int | None = None  # How many it began with, if they are played alone.
    ending: Ending | None = None
    acts_begun: list[str] = field(default_factory=list)  # Of the ending.
    uncounted: list[str] = field(default_factory=list)  # Seats that the club has forgotten.

    # For a game that moves by itself.
    shown_since: int = 0
    no_step_before: int = 0
    hold: Hold | None = None
    have_held: list[str] = field(default_factory=list)  # At this card or board.

    @property
    def rules(self) -> AnyGame:
        return GAMES[self.name]

    @property
    def opening_ends(self) -> int | None:
        opening, now_in = self.opening, (self.state.phase.name, self.state.step)
        return opening.ends if opening and (opening.phase, opening.step) == now_in else None

    @property
    def ink_in_use(self) -> Collection[str] | None:
        """None if the game keeps all of its ink."""
        return self.rules.ink_in_use(self.state) if self.rules.ink_in_use else None

    @property
    def solo_run(self) -> str | None:
        run = self.rules.solo_run(self.state)
        return run and f"{self.name} {run}"

    @property
    def over(self) -> bool:
        return bool(self.state.phase.name == "over")


@dataclass(frozen=True)
class Pause:
    reason: PauseReason
    since: int


@dataclass(frozen=True)
class PackInfo:
    id: str
    game: str
    name: str
    cards: int
    size: int = 0  # Bytes.
    kept_as: str | None = None  # Its id in the club's library, whose edits it follows.
    is_lent: bool = False  # The captain may then play it, and not read it.


@dataclass(frozen=True)
class Written:
    """A card that a guest typed in."""

    game: str
    author: str
    item: dict[str, Any]


@dataclass(frozen=True)
class Evening:
    """A room's place in its club. All that the club keeps is in the database."""

    club: str
    id: str


@with_config(defer_build=True)  # Not needed for the first page.
@dataclass
class Room:
    code: str
    seed: str
    gallery: Gallery
    language: str = "en"
    clock: int = 0
    draws: int = 0
    evening: Evening | None = None

    ring: list[Seat] = field(default_factory=list)
    unseated: list[Device] = field(default_factory=list)  # The host's and the audience's.
    joined: int = 0
    captain: str | None = None  # The one in charge now, who may be a stand-in.
    chosen_captain: str | None = None
    locked: bool = False

    host_codes: dict[HostsDevice, HostCode] = field(default_factory=dict)
    host_is_captain: bool = False
    host_previews: bool = False
    kept_out: list[list[str]] = field(default_factory=list)  # The hashes of each such phone.
    safe: bool = False
    hands_out_names: bool = False
    guests_may_write: bool = True
    has_marks: bool = False

    planned_game: str = next(iter(GAMES))
    # With a wish, only what is to differ from the settings that suit it.
    planned_settings: dict[str, dict[str, Any]] = field(default_factory=dict)
    wish: Wish | None = None
    guests_may_hold: bool = True
    match: Match | None = None
    steps_before: int = 0
    pause: Pause | None = None
    paused_for: int = 0
    games_played: int = 0
    stars: dict[str, int] = field(default_factory=dict)  # The evening's standings.
    bests: dict[str, int] = field(default_factory=dict)  # Of those who played alone, by run.
    compere: Compere = field(default_factory=Compere)
    reactions: list[Reaction] = field(default_factory=list)  # The last few seconds'.

    packs: list[PackInfo] = field(default_factory=list)
    written: list[Written] = field(default_factory=list)
    own_only: bool = False
    own_only_by_game: dict[str, bool] = field(default_factory=dict)  # Where a game differs.
    dealt: dict[str, list[int]] = field(default_factory=dict)
    played: Played = field(default_factory=Played)
    upgraded: dict[str, int] = field(default_factory=dict)  # How many of each game's upgrades.

    @property
    def phase_id(self) -> int:
        return self.steps_before + (self.match.state.step if self.match else 0)

    @property
    def game_clock(self) -> int:
        return (self.pause.since if self.pause else self.clock) - self.paused_for

    @property
    def playing_from(self) -> int:
        """The game clock as the rules see it. It stands at the end of a how-to-play until then."""
        opening = self.match and self.match.opening
        return max(self.game_clock, opening.ends if opening else 0)

    @property
    def seats(self) -> list[Seat]:
        return [seat for seat in self.ring if not seat.gone]

    @property
    def present(self) -> list[str]:
        return [seat.id for seat in self.ring if seat.present]

    @property
    def audience(self) -> list[Device]:
        return [device for device in self.unseated if not device.is_host]

    @property
    def devices(self) -> list[Device]:
        return [seat.device for seat in self.ring if seat.device] + self.unseated

    @property
    def host_present(self) -> bool:
        return any(device.is_host and not device.lapsed for device in self.unseated)

    @property
    def in_charge(self) -> list[str]:
        """Who has the captain's powers."""
        return [self.captain, HOST] if self.captain else [HOST]

    @property
    def captains_tokens(self) -> tuple[str, ...]:
        hosts = [device for device in self.unseated if device.is_host]
        captains = (self.captain, self.chosen_captain)
        phones = [seat.device for seat in self.ring if seat.id in captains and seat.device]
        return tuple(device.token_hash for device in hosts + phones)

    @property
    def host_page(self) -> Device:
        return next(device for device in self.unseated if device.id == HOST)

    def hosts_device(self, kind: HostsDevice) -> Device | None:
        return next((d for d in self.unseated if d.is_host and d.id.startswith(kind)), None)

    def plays_own_only(self, game: str) -> bool:
        return self.own_only_by_game.get(game, self.own_only)

    def identify(self, device: Device) -> tuple[str, Role]:
        """Whom a device speaks for, in views and to the games."""
        for seat in self.ring:
            if seat.device is device:
                return seat.id, "player"
        return (HOST, "screen") if device.is_host else (device.id, "audience")

    def seat(self, player: str) -> Seat:
        return found(next((s for s in self.seats if s.id == player), None), "no_such_player")
