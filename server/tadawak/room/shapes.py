"""The shapes of what the room shows. The pages' TypeScript types are generated from them."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from tadawak.games.awards import Award
from tadawak.room.state import Avatar, PauseReason


class PlayerView(TypedDict):
    id: str
    name: str
    avatar: Avatar
    connected: bool
    present: bool
    resting: bool
    needs: list[str]


class ClaimView(TypedDict):
    claimant: str
    player: str
    anyone_may_grant: bool
    granters: list[str]


class PackView(TypedDict):
    id: str
    name: str
    cards: int


class CardsView(TypedDict):
    """The planned game's cards. `missing` is how many the built-in deck will have to add."""

    form: Literal["words", "questions"]
    languages: list[str]
    packs: list[PackView]
    written: dict[str, int]
    own: int
    own_only: bool
    missing: int


class PlanView(TypedDict):
    game: str
    settings: dict[str, Any]
    presets: dict[str, dict[str, Any]]
    players_needed: int
    players_missing: int
    minutes: int
    cards: CardsView | None


class EveningView(TypedDict):
    games: int
    stars: dict[str, int]


class RoomView(TypedDict):
    code: str
    language: str
    phase_id: int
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
    has_free_seat: bool
    paused: PauseReason | None
    gallery: str | None
    plan: PlanView | None
    evening: EveningView | None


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
    awards: NotRequired[list[Award]]
