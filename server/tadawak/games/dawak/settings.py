"""What the table agrees on before it starts."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from tadawak.games.contract import HOST, GameSettings

Category = Literal[
    "culture", "sports", "letters", "jokes", "nature",
    "places", "food", "history", "science", "everyday",
]  # fmt: skip
CATEGORIES: tuple[Category, ...] = get_args(Category)


class DawakSettings(GameSettings):
    cards_to_win: Annotated[int, Field(ge=3, le=15)] = 7
    categories: list[Category] = Field(
        default=list(CATEGORIES), min_length=1, max_length=len(CATEGORIES)
    )
    first_moderator: str | None = None  # Drawn by lot if nobody is named.
    quizmaster: str | None = None  # A player, or the host page, who moderates throughout.
    time_cap: Annotated[int, Field(ge=1, le=180)] | None = None  # Minutes.
    listen_only: bool = False
    room_tasks: bool = True
    singing: bool = True


def players_needed(settings: DawakSettings) -> int:
    """Two must race, and one moderates unless the host page does."""
    return 2 if settings.quizmaster == HOST else 3


def minutes(settings: DawakSettings, players: int) -> int:
    """At half a minute a card."""
    return min(round(_cards_played(settings, players) / 2), settings.time_cap or 180)


def cards_needed(settings: DawakSettings, players: int) -> int:
    return 2 * minutes(settings, players)


def _cards_played(settings: DawakSettings, players: int) -> float:
    """A rule of thumb that no real party has been counted against."""
    return settings.cards_to_win * (1 + 0.6 * players)
