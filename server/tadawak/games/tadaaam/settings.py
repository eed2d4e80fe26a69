"""What the table agrees on before it starts."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from tadawak.games.contract import GameSettings

Level = Literal["easy", "normal", "hard"]
Handicap = Literal["opposite_hand", "blind", "inverted", "elbow", "thumbless", "ear"]
HANDICAPS: tuple[Handicap, ...] = get_args(Handicap)
STUNTS: frozenset[Handicap] = frozenset({"opposite_hand", "elbow", "thumbless", "ear"})


class TadaaamSettings(GameSettings):
    level: Level = "normal"
    turns: Annotated[int, Field(ge=1, le=10)] = 5
    untimed: bool = False
    free_words: bool = False
    guessing: Literal["typed", "shouted"] = "typed"
    wheel: list[Handicap] = Field(default=[], max_length=len(HANDICAPS))
    sombrero: bool = False


PRESETS = {
    "classic": TadaaamSettings(),
    "family": TadaaamSettings(level="easy", turns=3, untimed=True, guessing="shouted"),
    "wild": TadaaamSettings(level="hard", wheel=list(HANDICAPS), sombrero=True),
    "quick": TadaaamSettings(level="easy", turns=2),
}


def minutes(settings: TadaaamSettings, players: int) -> int:
    """A rule of thumb, in seconds a step, that no real party has been timed against."""
    choosing = 30 if settings.free_words else 15
    half, board = (75, 35) if settings.untimed else (45, 25)
    return round(settings.turns * (choosing + 2 * half + players * board) / 60)
