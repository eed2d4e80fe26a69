"""A room of the load: a TV and nine phones, with one action under way at a time."""

import asyncio
from dataclasses import dataclass, field
from enum import Enum
from itertools import chain, cycle, zip_longest

import orjson

from tadawak.games.catalogue import GAMES
from tadawak.games.contract import Turnout, Wish
from tests.bench.load.screen import Screen, SocketIoScreen
from tests.bench.phone import now
from tests.player import Player, Style, progress

SOCKETS = 10
_STYLE = Style(varies=True, strokes=(5, 5), finds=0.3, errs=0.3, races=True)
_TIMED = ("stroke", "guess", "punch", "grab")
_NAMES = ("Ana", "Ben", "Chloé", "Dimitri", "Eva", "Farid", "Greta", "Hugo", "Ines")
_AS_A_PAGE_DOES = {"language": "en", "fetches_boards": True, "takes_patches": True}
_ON_AN_EASEL = ("stroke", "undo", "done")
_TAPS = ("open", "next")  # Which an automatic game does not need.


class Guests(Enum):
    TODAYS = "Today's pages, by the printed rules"
    RELEASED = "The first release's pages"
    AUTOMATIC = "Today's pages, in games that move by themselves"


@dataclass
class Tally:
    latencies: list[float] = field(default_factory=list)
    refused: int = 0
    frames: int = 0
    bytes: int = 0
    pings: int = 0
    beats: int = 0
    dropped: int = 0


@dataclass
class Step:
    """An action, and all that the room's screens heard until the next."""

    actor: Screen
    frame: dict
    sent: float = field(default_factory=now)
    heard: list = field(default_factory=list)  # Screen, frame, type, game clock and arrival.
    replied: asyncio.Event = field(default_factory=asyncio.Event)

    def caused(self):
        """Views of one change share a game clock, which tells them from a later timer's."""
        mine = [each for each in self.heard if each[0] is self.actor]
        mine = mine[: 1 + next(n for n, each in enumerate(mine) if each[2] in ("ack", "error"))]
        clock = next((each[3] for each in reversed(mine) if each[2] == "view"), -1)
        return mine + [each for each in self.heard if each[3] == clock]

    def latency(self):
        return max(each[4] for each in self.caused()) - self.sent


class Room:
    def __init__(self, tally):
        self.tally, self.screens, self.step = tally, [], None
        self.record = None  # A list, if the steps are to be kept.

    def heard(self, screen, data, type_, clock):
        self.tally.frames += 1
        self.tally.bytes += len(data)
        if step := self.step:
            step.heard.append((screen, data, type_, clock, now()))
            if screen is step.actor and type_ in ("ack", "error"):
                self.tally.refused += type_ == "error"
                step.replied.set()

    def tick(self):
        """A room whose last action has no reply yet waits for it, and its latency grows."""
        if self.step and not self.step.replied.is_set():
            return
        self.settle()
        if move := self.move():
            self.step = Step(*move)
            self.step.actor.send(self.step.frame)

    def settle(self):
        if step := self.step:
            self.tally.latencies.append(step.latency())
            if self.record is not None:
                self.record.append(step)
        self.step = None

    def close(self):
        for screen in self.screens:
            screen.transport.disconnect(graceful=False)


class PlayedRoom(Room):
    """Plays a real game on Tadawak."""

    def __init__(self, tally, game, rng, guests=Guests.TODAYS):
        super().__init__(tally)
        self._guests, self._is_hurried = guests, False
        self._game, self._player, self._planned = game, Player(_STYLE, rng.random()), []
        self._head_start = rng.randint(1, 160 if game == "tadaaam" else 12)

    async def open(self, port, opened):
        hellos = [{"role": "screen", "token": opened["host_token"]}]
        more = {} if self._guests is Guests.RELEASED else _AS_A_PAGE_DOES
        for hello in hellos + [{"role": "player", "name": name} for name in _NAMES]:
            self.screens.append(Screen(self))
            url = f"ws://127.0.0.1:{port}/ws?room={opened['code']}"
            await self.screens[-1].connect(url, {"type": "hello", **hello, **more})
        self._phones = {phone.id: phone for phone in self.screens}

    async def get_ahead(self):
        """So that at any moment the rooms are spread over all the phases of a turn."""
        self._is_hurried = True
        for _ in range(self._head_start):
            self.tick()
            if self.step:
                await self.step.replied.wait()
                await asyncio.sleep(0.002)  # The other screens' views are a moment behind.
        self._is_hurried = False

    def move(self):
        self._planned = self._planned or self._plan()
        if not self._planned:
            return None
        who, action = self._planned.pop(0)
        actor = self._phones[who]
        if actor.view["phase_id"] != self._planned_in:  # A timer has moved the game on.
            self._planned = []
            return None
        actor.seq += 1
        if action["kind"] in _TIMED:
            action = action | {"at": actor.clock()}
        if action["kind"] in _ON_AN_EASEL and self._guests is not Guests.RELEASED:
            action = action | {"half": actor.game["easel"]["half"], "at": actor.clock()}
        frame = {"type": "act", "seq": actor.seq, "phase_id": self._planned_in, "action": action}
        return actor, frame

    def _plan(self):
        """The next moves, with the players taking turns."""
        tv = self.screens[0]
        self._planned_in = tv.view["phase_id"]
        if tv.game is None or tv.game["phase"] == "over" or "opening_ends" in tv.game:
            return [(tv.id, self._get_going(tv.view))]

        def game_of(player):
            if progress(self._phones[player].view) != progress(tv.view):
                raise BlockingIOError
            return self._phones[player].game

        try:
            moves = self._player.moves(tv.view, game_of, tv.game_clock())
        except BlockingIOError:  # That phone's view is still under way.
            return []
        turns = zip_longest(*([(who, each) for each in actions] for who, actions in moves.items()))
        waits = self._guests is Guests.AUTOMATIC and not self._is_hurried
        return [move for move in chain(*turns) if move and not (waits and move[1]["kind"] in _TAPS)]

    def _get_going(self, view):
        if view["game"] and view["game"]["phase"] != "over":
            return {"kind": "skip_opening"}
        start = {"kind": "start", "game": self._game}
        if self._guests is not Guests.AUTOMATIC:
            return start
        settings = GAMES[self._game].suit(Wish(), Turnout(len(_NAMES), has_a_pack=False))
        return start | {"settings": settings}

    def script(self):
        """The recorded steps, as the relay replays them."""
        return [
            {
                "actor": self.screens.index(step.actor),
                "frame": step.frame,
                "sends": self._sends(step),
            }
            for step in self.record
        ]

    def _sends(self, step):
        """Views that differ only in their screen's clock become one broadcast."""
        sends = {}
        for screen, data, type_, clock, _ in step.heard:
            frame = orjson.loads(data)
            key = (clock, data.split(b",", 3)[3]) if type_ == "view" else data
            send = sends.setdefault(key, {"frame": frame, "to": []})
            send["to"].append(self.screens.index(screen))
        # In Tadawak's order for each screen: ink, then the views up to the reply, then a timer's.
        caused = {each[3] for each in step.caused()}
        rank = {"ink": 0, "view": 1, "patch": 1}
        for send in sends.values():
            send["late"] = send["frame"].get("now") not in caused
        return sorted(sends.values(), key=lambda send: rank.get(send["frame"]["type"], 2))


class RelayedRoom(Room):
    """Sends a recorded room's actions to the relay, which answers with the recorded frames."""

    async def open(self, port, number, scripts):
        self._steps = cycle(scripts[number % len(scripts)])
        url = f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket"
        for seat in range(SOCKETS):
            self.screens.append(SocketIoScreen(self))
            await self.screens[-1].connect(url, {"room": number, "seat": seat})

    def move(self):
        step = next(self._steps)
        return self.screens[step["actor"]], step["frame"]
