"""What a game tells the show: moments for the compère, and the first acts of its ending."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

# A lesson is said when it first comes up. The others wait for a silence, a small one for long.
Weight = Literal["always", "big", "small"]

AFTER_THE_STING = 1_200


class Moment(NamedTuple):
    """Something that the screens show now. All of it is public."""

    kind: str
    facts: Mapping[str, str | int] = {}  # For the slots of its lines.
    weight: Weight = "small"
    after: int = AFTER_THE_STING  # Milliseconds until it is spoken of.
    act: str | None = None  # At the podium, the act of the ending that it belongs to.
    is_fleeting: bool = False  # Its line would mislead on the next screen, which breaks it off.


def lesson(
    rule: str, after: int = AFTER_THE_STING, act: str | None = None, is_fleeting: bool = False
) -> Moment:
    return Moment(f"lesson_{rule}", weight="always", after=after, act=act, is_fleeting=is_fleeting)


class Act(NamedTuple):
    """One subject of the ending. It is left out, or cut short, once it is not needed."""

    name: str
    lasts: int
    is_needed: bool = True


class Script(NamedTuple):
    """Text for the voice. It can be made ahead, but nobody may hear it until it is public."""

    text: str
    is_public: bool = True
    lasts: int | None = None  # How long the screen takes to show it.
