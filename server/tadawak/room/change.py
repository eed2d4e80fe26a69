"""What an input to a room leads to: all that must be stored, and then all that must be sent."""

from typing import Literal, NamedTuple

from tadawak.games.contract import Role
from tadawak.games.ink import Ink
from tadawak.games.refusal import Refusal
from tadawak.room.effects import Effect
from tadawak.room.rendered import Rendered


class Stored(NamedTuple):
    snapshot: bytes
    ink: Ink


class Admitted(NamedTuple):
    device: str | None  # None for a screen with no token.
    viewer: str
    role: Role
    last_seq: int


class Dismissal(NamedTuple):
    device: str
    reason: Literal["removed", "replaced", "seated"]
    told: Refusal | None = None


class Change(NamedTuple):
    """A field is None where the input left that as it was."""

    stored: Stored | None = None
    effects: tuple[Effect, ...] = ()  # Rows that are written in the same transaction.
    views: Rendered | None = None
    dismissals: tuple[Dismissal, ...] = ()
    refusal: Refusal | None = None  # This and `admitted` are for the sender alone.
    admitted: Admitted | None = None

    def then(self, later: "Change") -> "Change":
        """Two inputs as one, less their senders' replies."""
        if later.stored is None and later.views is None:
            return self
        return Change(
            later.stored or self.stored,
            self.effects + later.effects,
            later.views or self.views,
            self.dismissals + later.dismissals,
        )
