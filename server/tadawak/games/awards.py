"""What the podium hands out besides the win."""

from collections.abc import Callable, Collection, Iterable, Mapping

from typing_extensions import TypedDict

_MOST_TO_SHARE = 2  # What more people did equally well is nothing special.


class Award(TypedDict):
    """`value` is a count or milliseconds, as fits the kind."""

    kind: str
    players: list[str]
    value: int


def award(
    kind: str,
    tally: Mapping[str, int],
    among: Collection[str],
    best: Callable[[Iterable[int]], int] = max,
) -> list[Award]:
    """The award for the best in the tally, if anyone has earned it."""
    standing = {player: value for player, value in tally.items() if player in among}
    if not standing:
        return []
    top = best(standing.values())
    players = [player for player, value in standing.items() if value == top]
    return [Award(kind=kind, players=players, value=top)] if len(players) <= _MOST_TO_SHARE else []
