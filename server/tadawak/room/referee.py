"""Applies inputs to one room, each wholly or not at all."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

from tadawak.games.contract import Role
from tadawak.games.dealing import Deck
from tadawak.games.gallery import Gallery
from tadawak.games.ink import Ink
from tadawak.games.race import Link
from tadawak.games.refusal import Refusal, require
from tadawak.room import acting, own_cards, playing, receipts, seating, snapshot, views
from tadawak.room.state import Member, PackLabel, Room
from tadawak.room.wire import Act, Hello
from tadawak.room.world import Effect, Services, World

SCREEN = "screen"  # The id of every screen without a token.

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Admission:
    id: str
    role: Role
    token: str | None
    last_seq: int


def new_room(code: str, *, seed: str, host_token: str, gallery: str, language: str = "en") -> Room:
    return Room(code, seed, seating.host(host_token), Gallery(gallery), language)


class Referee:
    """After every input, `snapshot`, `ink` and `rendered` describe the same room."""

    def __init__(
        self, room: Room, ink: Ink, packs: Mapping[str, Deck[Any]], services: Services
    ) -> None:
        for member in room.members():
            # Nobody could connect while the room was not loaded, so the grace period starts now.
            seating.disconnect(room, member)
        self.room = room
        self.ink = ink
        self.packs = packs
        self.effects: list[Effect] = []
        self.snapshot = snapshot.dump(room)
        self.rendered = views.render(World(room, ink, packs, services))
        self._services = services
        self._deadline: int | None = None
        self._timers_of: bytes | None = None  # The snapshot that the deadline was derived from.

    def hello(self, hello: Hello, spare_token: str) -> Admission:
        token = hello.token or hello.host_token
        if hello.role == "screen" and not token:
            return Admission(SCREEN, "screen", None, 0)
        # With a token of its own making, a phone whose welcome got lost finds its seat again.
        held = token or hello.new_token or spare_token
        with self._input() as world:
            member = seating.recognise(self.room, held)
            if member is None:
                require(not token, "unknown_token")
                member = seating.admit(self.room, hello, held)
            seating.connect(member)
            playing.roster_changed(world)
        return Admission(member.id, member.role, held, member.last_seq)

    def disconnect(self, member_id: str) -> None:
        if member := self.room.member(member_id):
            with suppress(Refusal), self._input() as world:
                seating.disconnect(self.room, member)
                playing.roster_changed(world)

    def act(self, member_id: str, frame: Act, link: Link) -> Refusal | None:
        """Returns the refusal, or None for an ack."""
        try:
            member = self._member(member_id)
        except Refusal as refusal:
            return refusal
        if not receipts.is_next(member, frame.seq):
            return receipts.reply_out_of_turn(member, frame.seq)
        try:
            with self._input() as world:
                receipts.record(member, frame.seq, None)
                acting.act(world, member, frame, link)
        except Refusal as refusal:
            receipts.record(self._member(member_id), frame.seq, refusal)
            self.snapshot = snapshot.dump(self.room)
            return refusal
        return None

    def is_captain(self, token: str) -> bool:
        return seating.hash_token(token) in self.room.captains_tokens

    def take_down(self, gallery: str, board: str | None) -> bool:
        """False if that is not this room's present gallery, or the board is not in it."""
        mine = self.room.gallery
        if mine.id != gallery or board not in (None, *mine.pictures):
            return False
        with self._input() as world:
            acting.take_down(world, board)
        return True

    def add_pack(self, label: PackLabel, deck: Deck[Any], items: bytes) -> None:
        with self._input() as world:
            own_cards.add_pack(world, label, items)
        kept = {pack.id: self.packs[pack.id] for pack in self.room.packs if pack is not label}
        self.packs = kept | {label.id: deck}

    def note_the_time(self) -> None:
        """Stores the clock of a running game, so that a crash turns it back by little."""
        if self.room.match and not self.room.pause and not self.room.match.over:
            self.snapshot = snapshot.dump(self.room)

    def deadline(self) -> int | None:
        """Timers are derived from the state, so none is ever cancelled or stale."""
        if self._timers_of is not self.snapshot:
            times = (playing.deadline(self.room), seating.next_lapse(self.room))
            self._deadline = min((time for time in times if time is not None), default=None)
            self._timers_of = self.snapshot
        return self._deadline

    def advance(self, clock: int) -> None:
        """Moves the room's clock on, and lets each timer run out at its own moment."""
        while (due := self.deadline()) is not None and due <= clock:
            self.room.clock = max(self.room.clock, due)
            try:
                self._expire(due)
            except Refusal:
                # The timer would fail again at once. Paused, the captain can end the game.
                with self._input():
                    seating.lapse(self.room)
                    seating.keep_a_captain(self.room)
                    playing.pause(self.room, "fault")
        self.room.clock = max(self.room.clock, clock)

    def _expire(self, due: int) -> None:
        with self._input() as world:
            if due == playing.deadline(self.room):
                playing.expire(world)
            else:
                seating.lapse(self.room)
                playing.roster_changed(world)

    def _member(self, member_id: str) -> Member:
        member = self.room.member(member_id)
        if member is None or member.gone:
            raise Refusal("not_a_player")
        return member

    @contextmanager
    def _input(self) -> Iterator[World]:
        clock = self.room.clock
        world = World(self.room, dict(self.ink), self.packs, self._services)
        try:
            yield world
            self.snapshot, self.rendered = snapshot.dump(self.room), views.render(world)
        except Exception as error:
            self.room = snapshot.load(self.snapshot)
            self.room.clock = clock
            if isinstance(error, Refusal):
                raise
            _log.exception(
                "A rule failed in room %s", self.room.code, extra={"room": self.room.code}
            )
            raise Refusal("fault") from error
        self.ink = world.ink
        self.effects += world.effects
