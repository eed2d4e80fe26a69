"""Who gets in: the host password, and what one address may try in a minute."""

import secrets

from tadawak.games.refusal import Refusal, require
from tadawak.runtime import limits
from tadawak.settings import Settings


class Door:
    def __init__(self, settings: Settings) -> None:
        self._password = settings.host_password
        self._new_rooms = limits.PerAddress(limits.ROOMS_A_MINUTE, settings.rate_limits)
        self._misses = limits.PerAddress(limits.WRONG_CODES_A_MINUTE, settings.rate_limits)

    def count_new_room(self, address: str) -> None:
        require(self._new_rooms.take(address), "too_many_rooms", limit=limits.ROOMS_A_MINUTE)

    def count_miss(self, address: str) -> None:
        """A wrong code or a wrong password."""
        self._misses.take(address)

    def require_tries_left(self, address: str) -> None:
        limit = limits.WRONG_CODES_A_MINUTE
        require(not self._misses.is_used_up(address), "too_many_codes", limit=limit)

    def check_password(self, given: bytes, address: str) -> None:
        self.require_tries_left(address)
        password = self._password
        if password and not secrets.compare_digest(given, password.get_secret_value().encode()):
            self.count_miss(address)
            raise Refusal("host_password")

    def forget_the_quiet(self) -> None:
        self._new_rooms.forget_the_quiet()
        self._misses.forget_the_quiet()
