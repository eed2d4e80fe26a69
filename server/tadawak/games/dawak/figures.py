"""The nine figures, and how a task names one of them by its features."""

from dataclasses import dataclass
from typing import Literal, get_args

Character = Literal["bulgy", "tartar", "paw"]
Size = Literal["small", "medium", "large"]
Colour = Literal["blue", "red", "yellow"]

_SIZES: tuple[Size, ...] = get_args(Size)
_COLOURS: tuple[Colour, ...] = get_args(Colour)
_EYES: dict[Character, int] = {"bulgy": 1, "tartar": 2, "paw": 0}


@dataclass(frozen=True)
class Figure:
    character: Character
    size: Size
    colour: Colour

    @property
    def id(self) -> str:
        return f"{self.character}-{self.size}"


# A Latin square: any two of character, size and colour name one figure.
FIGURES = tuple(
    Figure(character, size, _COLOURS[(row + column) % 3])
    for row, character in enumerate(get_args(Character))
    for column, size in enumerate(_SIZES)
)


@dataclass(frozen=True)
class Features:
    """A description such as "the biggest one with teeth". What is left out does not matter."""

    character: tuple[Character, ...] | None = None
    size: tuple[Size, ...] | None = None
    colour: tuple[Colour, ...] | None = None
    eyes: tuple[int, ...] | None = None
    ears: bool | None = None
    mouth: bool | None = None
    teeth: bool | None = None
    tail: bool | None = None
    pick: Literal["biggest", "smallest"] | None = None

    def figures(self) -> list[str]:
        found = [figure for figure in FIGURES if self._fit(figure)]
        if self.pick and found:
            extreme = max if self.pick == "biggest" else min
            size = extreme((figure.size for figure in found), key=_SIZES.index)
            found = [figure for figure in found if figure.size == size]
        return [figure.id for figure in found]

    def _fit(self, figure: Figure) -> bool:
        character = figure.character
        return (
            (self.character is None or character in self.character)
            and (self.size is None or figure.size in self.size)
            and (self.colour is None or figure.colour in self.colour)
            and (self.eyes is None or _EYES[character] in self.eyes)
            and self.ears in (None, character == "bulgy")
            and self.mouth in (None, character != "paw")
            and self.teeth in (None, character == "tartar")
            and self.tail in (None, character == "bulgy")
        )
