"""How much a client has yet to read. The system's buffers would take a slow link's minute."""

_ASK_AT, _MOST = 48 * 1024, 96 * 1024


class Unread:
    """It has read what was written before a question once it answers that, or any later ping."""

    __slots__ = ("_asked_about", "_last_ping", "room_left")

    def __init__(self) -> None:
        self.room_left = _MOST
        self._asked_about = self._last_ping = 0

    def wrote(self, size: int, last_ping: int) -> bool:
        """True if it is time to ask."""
        self.room_left -= size
        if self._asked_about or self.room_left > _MOST - _ASK_AT:
            return False
        self._asked_about, self._last_ping = _MOST - self.room_left, last_ping
        return True

    def is_answered_by(self, ping: int) -> bool:
        return self._asked_about > 0 and ping > self._last_ping

    def answered(self) -> None:
        self.room_left, self._asked_about = self.room_left + self._asked_about, 0
