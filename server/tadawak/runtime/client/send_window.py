"""Limits how much may be on its way to a client, as TCP's own window does.

The system's buffers are so large that a slow link would need a minute to empty them, and each new
view would queue behind that. So we count the bytes written, and now and then ask the client
whether it has read that far. Its answer, or its answer to any later ping, frees those bytes.
"""

_ASK_AT, _MOST = 48 * 1024, 96 * 1024


class SendWindow:
    __slots__ = ("_asked_about", "_last_ping", "bytes_left")

    def __init__(self) -> None:
        self.bytes_left = _MOST
        self._asked_about = self._last_ping = 0

    def wrote(self, size: int, last_ping: int) -> bool:
        """True if it is time to ask."""
        self.bytes_left -= size
        if self._asked_about or self.bytes_left > _MOST - _ASK_AT:
            return False
        self._asked_about, self._last_ping = _MOST - self.bytes_left, last_ping
        return True

    def is_answered_by(self, ping: int) -> bool:
        return self._asked_about > 0 and ping > self._last_ping

    def answered(self) -> None:
        self.bytes_left, self._asked_about = self.bytes_left + self._asked_about, 0
