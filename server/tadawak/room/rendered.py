"""Everyone's view and ink, encoded once and ready to be sent."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tadawak.games.contract import Views
from tadawak.games.ink import Ink


class Hung(NamedTuple):
    """Pictures of the gallery that are on show, with the canvases that views know them by."""

    gallery: str
    canvases: Mapping[str, Sequence[str]]


class Public(NamedTuple):
    """What everyone sees, as two JSON objects."""

    steady: bytes  # The fields that no move in a game changes.
    changing: bytes  # The rest. `game` comes last, so its closing brace is the last but one.

    def with_secrets(self, secrets: bytes) -> bytes:
        if secrets:
            return b"%b,%b,%b}" % (self.steady[:-1], self.changing[1:-2], secrets[1:])
        return b"%b,%b" % (self.steady[:-1], self.changing[1:])


class Rendered(NamedTuple):
    """What is private is listed by viewer."""

    public: Public
    secrets: Mapping[str, bytes] = {}
    canvases: Views = Views({})  # For which of them each viewer gets.
    public_ink: Ink = {}  # noqa: RUF012 - Never changed.
    private_ink: Mapping[str, Ink] = {}
    last_seqs: Mapping[str, int] = {}  # By player.
    race_is_near: bool = False
    hung: Hung | None = None
    host_races: bool = False  # Its keyboard does, for seats with no phone.

    def ink(self, viewer: str) -> Ink:
        own = self.private_ink.get(viewer)
        return self.public_ink | own if own else self.public_ink
