"""The shapes of what the room shows. The pages' TypeScript types are generated from them."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from tadawak.games.awards import Award
from tadawak.games.contract import Wish
from tadawak.room.state import Avatar, Hold, Line, PauseReason, Reaction


class PlayerView(TypedDict):
    id: str
    name: str
    avatar: Avatar
    connected: bool
    present: bool
    resting: bool
    needs: list[str]
    tint: NotRequired[int]  # From 1, for a face whose avatar another has too.
    phoneless: NotRequired[Literal[True]]
    key: NotRequired[str]


class ClaimView(TypedDict):
    claimant: str
    player: str
    anyone_may_grant: bool
    granters: list[str]


class PackView(TypedDict):
    id: str
    name: str
    cards: int
    is_lent: NotRequired[Literal[True]]  # By the library. Only the host may read it.


class CardsView(TypedDict):
    """The planned game's cards. `missing` is how many the built-in deck will have to add."""

    form: Literal["words", "questions"]
    languages: list[str]
    packs: list[PackView]
    written: dict[str, int]
    own: int
    own_only: bool
    missing: int
    left_out: int  # By safe mode.


class PlanView(TypedDict):
    game: str
    settings: dict[str, Any]
    presets: dict[str, dict[str, Any]]
    is_untouched: bool  # Nobody has wished or planned anything in this room.
    takes_wishes: bool
    wish: Wish | None
    follows_wish: bool  # No setting that it picked was changed since.
    players_needed: int
    players_missing: int
    minutes: int
    cards: CardsView | None


class EveningView(TypedDict):
    games: int
    stars: dict[str, int]


class SteadyView(TypedDict):
    code: str
    language: str
    captain: str | None
    stands_in_for: str | None
    in_charge: list[str]
    players: list[PlayerView]
    former: list[PlayerView]
    audience: int
    claims: list[ClaimView]
    host_page: bool
    host_connected: bool
    locked: bool
    guests_may_hold: bool
    guests_may_write: bool
    safe: bool
    hands_out_names: bool
    host_is_captain: bool
    host_previews: bool
    has_remote: bool
    kept_out: int
    has_marks: bool
    on_a_call: bool
    club: str | None
    has_free_seat: bool
    paused: PauseReason | None
    gallery: str | None
    plan: PlanView | None
    evening: EveningView | None


class News(TypedDict):
    """What a move in a game can change, beside `game`."""

    phase_id: int
    lines: list[Line]  # The compère's, now or soon.
    reactions: list[Reaction]


class RoomView(SteadyView, News):
    pass


class AutoView(TypedDict):
    moves_on_at: int | None
    hold: Hold | None
    holders: list[str]  # Who may hold it or, while it is held, let it go on.
    deserted: bool
    clock_runs: bool  # A race or a countdown is on, which a Hold waits out.


class EndingView(TypedDict):
    act: str
    ends: int


class MatchView(TypedDict):
    """The fields of `game` that every game has."""

    name: str
    settings: dict[str, Any]
    scores: dict[str, int]
    waiting_for: list[str]
    anyone_may_skip: bool
    skippers: list[str]
    may: NotRequired[dict[str, Literal[True] | list[str]]]  # The reader's own.
    opening_ends: NotRequired[int]
    own_cards_left: NotRequired[int]  # Once they will not last, if they are played alone.
    auto: NotRequired[AutoView]  # While it moves by itself.
    best: NotRequired[int]  # Played alone, the best earlier score in such a run.
    awards: NotRequired[list[Award]]
    ending: NotRequired[EndingView]  # Until the podium has shown everything.
    acts_begun: NotRequired[list[str]]  # Of the ending. Skipping it leaves the rest out.
