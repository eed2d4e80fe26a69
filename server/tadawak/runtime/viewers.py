"""The connections to one room: which of them holds which seat, and what each is shown."""

from collections.abc import Iterator

from tadawak.games.race import MIN_REFUND
from tadawak.room.referee import SCREEN, Referee
from tadawak.room.state import Room
from tadawak.room.views import Rendered
from tadawak.runtime.connection import Connection


class Viewers:
    def __init__(self) -> None:
        self._connections: dict[Connection, None] = {}  # An ordered set.
        self._holders: dict[str, Connection] = {}
        self._shown: Rendered | None = None

    def __iter__(self) -> Iterator[Connection]:
        return iter(self._connections)

    def __len__(self) -> int:
        return len(self._connections)

    def add(self, connection: Connection) -> None:
        self._connections[connection] = None

    def remove(self, connection: Connection) -> str | None:
        """Returns the member who is left with no connection."""
        self._connections.pop(connection, None)
        member = connection.member
        if member is None or self._holders.get(member) is not connection:
            return None
        del self._holders[member]
        return member

    def seat(self, connection: Connection, member: str) -> None:
        connection.member, self._shown = member, None
        if member != SCREEN:
            self._holders[member] = connection

    def unseat(self, member: str) -> Connection | None:
        if connection := self._holders.pop(member, None):
            connection.member = None
        return connection

    def refund_of(self, player: str) -> int:
        connection = self._holders.get(player)
        return connection.sync.refund if connection else MIN_REFUND

    def show(self, referee: Referee, origin: float) -> None:
        """`origin` is what the server's clock read when the room's was at zero."""
        room, rendered = referee.room, referee.rendered
        if rendered is self._shown:
            return
        self._shown = rendered
        match = room.match
        racing = bool(match and not room.pause and match.rules.race_is_near(match.state))
        clock = (room.game_clock, origin + room.clock)
        seats = {seat.id: seat for seat in room.ring}
        public = {half: referee.ink.get(half, ()) for half in rendered.public_halves}
        for connection in self._connections:
            if viewer := connection.member:
                seat, halves = seats.get(viewer), public
                if own := rendered.private_halves.get(viewer):
                    halves = public | {half: referee.ink.get(half, ()) for half in own}
                connection.show(rendered.view(viewer), halves, seat.last_seq if seat else 0, clock)
                connection.set_racing(racing and seat is not None)

    def show_links(self, room: Room) -> None:
        links = ((seat.id, self._holders.get(seat.id)) for seat in room.ring)
        quality = {player: link.sync.quality for player, link in links if link}
        for connection in self._connections:
            connection.show_links(quality)
