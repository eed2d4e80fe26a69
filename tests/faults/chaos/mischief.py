"""What goes wrong on a link, and how often."""

import asyncio

_STALL = (0.05, 0.6)  # Seconds.
_ODDS = {
    "nothing": 85,
    "cut_before": 1,
    "cut_after": 3,
    "second_socket": 2,
    "twice": 5,
    "old_frame": 2,
    "deaf": 1,
    "mute": 1,
}


class Mischief:
    def __init__(self, rng, report):
        self._rng, self._report = rng, report

    def send(self, phone, frame):
        """Sends an action's frame, for better or worse."""
        link, rng, report = phone.link, self._rng, self._report
        [fault] = rng.choices(list(_ODDS), _ODDS.values())
        match fault:
            case "cut_before":
                self._cut(link)
            case "deaf":
                self._stall(link.stop_reading)
            case "mute":
                self._stall(link.stop_sending)
        link.send(frame)
        match fault:
            case "cut_after":
                self._cut(link)
            case "second_socket":
                report.duplicate_sockets += 1
                phone.connect()
            case "twice" | "old_frame":
                report.duplicate_frames += 1
                link.send(frame if fault == "twice" else rng.choice(phone.sent[: frame["seq"]]))

    async def haunt(self, phones):
        """Links also fail while their phones only watch."""
        rng = self._rng
        while True:
            await asyncio.sleep(rng.uniform(0.1, 1.5))
            link, cuts = rng.choice(phones).link, rng.random() < 0.5
            if link.welcomed and cuts:
                self._cut(link)
            elif link.welcomed:
                self._stall(link.stop_reading)

    def _cut(self, link):
        self._report.cuts += 1
        link.cut()

    def _stall(self, stop):
        self._report.stalls += 1
        stop(self._rng.uniform(*_STALL))
