"""A game of Tadaaam!, as it is stored."""

from dataclasses import dataclass, field
from random import Random
from typing import Annotated, Literal

from pydantic import Field, with_config

from tadawak.games.race import Touch
from tadawak.games.tadaaam.cards import Entry, Word
from tadawak.games.tadaaam.settings import Handicap, TadaaamSettings

Side = Literal["right", "left"]
Company = Literal["solo", "duo", "party"]  # The first two play with the house artist.
Look = Literal["halves_miss", "halves_meet", "halves_apart", "blank_half", "much_ink", "little_ink"]
HOUSE = "house"


@dataclass
class Board:
    id: str
    word: Word
    right: str  # Its owner, who draws first.
    left: str  # The neighbour, who holds it from the pass on.
    authors: list[str] = field(default_factory=list)  # Guests who wrote the word do not guess it.
    ends: dict[Side, int] = field(default_factory=dict)  # When the pen had to be put down.
    away: list[Side] = field(default_factory=list)  # The halves whose artist was not there then.

    @classmethod
    def blank(cls, word: Word, right: str, left: str, rng: Random) -> "Board":
        return cls(f"{rng.getrandbits(48):012x}", word, right, left)

    @property
    def artists(self) -> list[str]:
        return [self.right, self.left]

    @property
    def is_the_houses(self) -> bool:
        return self.right == HOUSE

    @property
    def halves(self) -> list[str]:
        return [self.half("right"), self.half("left")]

    def artist(self, side: Side) -> str:
        return self.right if side == "right" else self.left

    def half(self, side: Side) -> str:
        return f"{self.id}-{side}"


@dataclass
class Attempt:
    """A guesser's one guess. `text` is None for "No idea" and for a shouted guess."""

    touch: Touch
    text: str | None
    right: bool
    is_aloud: bool = False  # While the others typed, so it was in no race with them.


@dataclass
class Choosing:
    cards: dict[str, list[Entry]]
    chosen: dict[str, Word] = field(default_factory=dict)
    only_children_are_left: bool = False
    name: Literal["choosing"] = "choosing"


@dataclass
class Drawing:
    name: Side
    began: int
    finished: list[str] = field(default_factory=list)
    last_two_since: int | None = None


@dataclass
class Closed:
    is_held: bool = False  # For the host, who sees it first.
    name: Literal["closed"] = "closed"


@dataclass
class Guessing:
    opened: int
    attempts: dict[str, Attempt] = field(default_factory=dict)
    audience: dict[str, bool] = field(default_factory=dict)
    settles: int | None = None  # The end of the window that the first right guess opened.
    drawn_for: int = 0  # How long the house artist has been at it, where that can be watched.
    look: Look | None = None
    last_call: int | None = None  # Its end, once all who type have guessed and some could shout.
    name: Literal["guessing"] = "guessing"


@dataclass
class Answer:
    attempts: dict[str, Attempt]
    audience: dict[str, bool]
    slipped: str | None = None
    points: dict[str, int] = field(default_factory=dict)
    opened: int = 0
    closing: bool = False  # The game's last Next, which waits for a vote.
    drawn_for: int = 0
    given: int = 0  # When the word was shown.
    laughs: dict[str, list[str]] = field(default_factory=dict)  # At each player's guess, whose.
    name: Literal["answer"] = "answer"


@dataclass
class Over:
    winners: list[str]
    favourites: dict[str, str] = field(default_factory=dict)
    name: Literal["over"] = "over"


Phase = Choosing | Drawing | Closed | Guessing | Answer | Over


@dataclass
class Vote:
    """The vote on a sombrero."""

    warned: str
    proposer: str
    ends: int
    ballots: dict[str, bool | None]  # One for each voter, None until it is cast.


@dataclass(frozen=True)
class VoteResult:
    warned: str
    agreed: bool
    at: int


@dataclass(frozen=True)
class Outcome:
    """How a board was guessed, for the awards."""

    finders: list[str]
    took: int | None  # From the opening to the first right guess that was typed.
    missed: list[str]


@dataclass
class Tempo:
    """How long this table takes, by the clock."""

    turn_began: int = 0
    reveal_began: int = 0
    at_the_easels: list[int] = field(default_factory=list)  # In each of its turns so far.
    a_board: list[int] = field(default_factory=list)


@with_config(defer_build=True)  # Not needed for the first page.
@dataclass
class State:
    settings: TadaaamSettings
    scores: dict[str, int]
    phase: Annotated[Phase, Field(discriminator="name")]
    step: int = 0
    turn: int = 0
    handicap: Handicap | None = None
    boards: list[Board] = field(default_factory=list)
    on_show: int = 0
    revealed: list[Board] = field(default_factory=list)
    outcomes: dict[str, Outcome] = field(default_factory=dict)  # By board.
    audience_tally: dict[str, int] = field(default_factory=dict)
    vote: Vote | None = None
    last_vote: VoteResult | None = None
    proposers: list[str] = field(default_factory=list)
    sombrero: str | None = None
    began: int = 0
    tempo: Tempo = field(default_factory=Tempo)
    turns_by_the_clock: int = 0  # As it looked when this turn began.
    left_only: list[str] = field(
        default_factory=list
    )  # Who has no board in this turn, first in line first.
    is_a_crowd: bool = False
    halves_drawn: dict[str, int] = field(default_factory=dict)
    hidden_at: int | None = None  # When a board was last taken off the stage.
    company: Company = "party"
    most_company: Company = "party"  # In any turn so far. It decides what winning means.
    team: list[str] = field(default_factory=list)  # The last two to play with the house artist.
    par: int = 0
    laughs: dict[str, int] = field(default_factory=dict)  # Earned, by player.

    @property
    def turns(self) -> int:
        return self.turns_by_the_clock or self.settings.turns

    @property
    def stakes(self) -> int:
        """What each point of this turn counts."""
        return 2 if self.settings.double_last_turn and self.turn == self.turns > 1 else 1

    @property
    def saves_guesses(self) -> bool:
        """Whether guessing goes on after the word is found, and wrong guesses wait for its end."""
        return self.settings.encore or self.is_a_crowd

    @property
    def board(self) -> Board:
        return self.boards[self.on_show]

    @property
    def unopened(self) -> list[Board]:
        if isinstance(self.phase, Drawing):
            return self.boards
        return self.boards[self.on_show + (not isinstance(self.phase, Closed)) :]

    def enter(self, phase: Phase) -> None:
        self.phase = phase
        self.step += 1

    def board_of(self, player: str, side: Side) -> Board | None:
        return next((board for board in self.boards if board.artist(side) == player), None)
