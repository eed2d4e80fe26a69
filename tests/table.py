"""One room in memory, with a fake clock and a fixed seed. It drives every test of the rules."""

from contextlib import contextmanager

import orjson
import pytest

from tadawak import judge
from tadawak.games.catalogue import GAMES
from tadawak.games.race import MIN_REFUND, Link
from tadawak.games.refusal import Refusal
from tadawak.packs import builtin
from tadawak.room import devices, match, snapshot
from tadawak.room.change import Stored
from tadawak.room.context import Services
from tadawak.room.engine import NOTHING, RoomEngine, new_room
from tadawak.room.seats import Newcomer
from tadawak.room.state import PackInfo
from tadawak.room.upgrades import FORMAT
from tests.player import Player

FRIENDS = ("al", "bo", "cy", "di")
BOTH_GAMES = ("tadaaam", "dawak")  # For what an added game need not do.
WITH_OWN_CARDS = [name for name, game in GAMES.items() if game.card_form]


@contextmanager
def refused(code):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.code == code


class Table:
    """Tests call people by name. Ids are turned into names in everything that it returns."""

    def __init__(self, *names, seed="seed", code="KXPT"):
        self.refunds, self._last_view = {}, (None, None)
        self.services = Services(
            builtin.decks(),
            judge.accepts,
            self._refund_of,
            judge.gist,
            judge.accepts_answer,
            builtin.lines(),
            judge.is_rude,
            builtin.names,
        )
        room = new_room(code, seed=seed, host_token=self.token("host"), gallery=f"gallery-{code}")
        self.so_far = NOTHING  # All changes as one: what a database and the clients would have.
        self.load(room, {}, {})
        self.ids = {"host": "host", "tv": "screen"}
        for name in names:
            self.join(name)

    @property
    def room(self):
        return self.engine.room

    @property
    def ink(self):
        return self.so_far.stored.ink

    @property
    def state(self):
        return self.room.match.state

    @property
    def now(self):
        return self.room.game_clock

    def token(self, name):
        return f"token of {name}"

    def name(self, id_):
        return next((name for name, known in self.ids.items() if known == id_), id_)

    def device(self, who):
        devices = (d for d in self.room.devices if self.room.identify(d)[0] == self.ids[who])
        return next(devices, None)

    def take(self, change):
        self.so_far = self.so_far.then(change)
        if change.refusal:
            raise change.refusal
        return change

    def join(self, who, /, role="player", avatar=None, new_token=None, **typed):
        name, token = typed.get("name", who), new_token or self.token(who)
        claims = self.ids.get(typed.get("claims"))
        newcomer = Newcomer(role, name, avatar, claims, typed.get("phone"))
        joined = self.engine.join(token, newcomer, typed.get("language"))
        self.ids[who] = self.take(joined).admitted.viewer

    def add_seat(self, name):
        """For someone with no phone."""
        self.act("host", "add_seat", name=name)
        self.ids[name] = self.room.ring[-1].id

    def needs(self, player, need):
        self.act("host", "need", player=player, need=need, on=True)

    def drop(self, name):
        if device := self.device(name):
            self.take(self.engine.disconnect(device.id))

    def reconnect(self, name):
        return self.take(self.engine.connect(self.token(name))).admitted

    def vanish(self, name):
        """Their phone is gone for longer than the grace period."""
        self.drop(name)
        self.wait(devices.GRACE / 1000)

    def restart(self):
        self.load(snapshot.load(FORMAT, self.so_far.stored.snapshot), self.ink, self.packs)

    def load(self, room, ink, packs):
        self.engine, self.packs = (
            RoomEngine(room, ink, packs, self.services, self.past_of(room)),
            packs,
        )
        self.take(self.engine.watch()._replace(stored=Stored(snapshot.dump(room), ink)))

    def past_of(self, room):
        return None

    def wait(self, seconds):
        self.take(self.engine.advance(self.room.clock + round(seconds * 1000)))

    def wait_for_a_timer(self):
        """Returns how many seconds that took."""
        seconds = max(0, self.engine.deadline - self.room.clock) / 1000
        self.wait(seconds)
        return seconds

    def wait_until(self, phase):
        for _ in range(200):
            if self.phase == phase:
                return self
            self.wait_for_a_timer()
        raise AssertionError(f"The game never got to {phase} by itself")

    def act(self, who, /, kind, *, ago=None, phase_id=None, seq=None, blur=0, **fields):
        """`ago` is how many milliseconds the touch took to reach the server."""
        for field in {"player", "loser", "claimant"} & fields.keys():
            fields[field] = self.ids.get(fields[field], fields[field])
        link = Link()
        if ago is not None:
            link = Link(clock=1e6, refund=self.refunds.get(who, MIN_REFUND), blur=blur)
            fields["at"] = 1e6 - ago
        device = self.device(who)
        seq = seq or (device.last_seq + 1 if device else 1)
        action = {"kind": kind, **fields}
        return self.take(self.engine.act(device and device.id, seq, action, phase_id, link))

    def start(self, game, opening=False, **settings):
        for field in {"first_moderator", "quizmaster"} & settings.keys():
            if settings[field] != "tv":
                settings[field] = self.ids.get(settings[field])
        self.act(self.captain, "start", game=game, settings=settings)
        if not opening:
            match.end_opening(self.room)
            self.rig()

    def play_on(self):
        """Whoever is next makes the plainest move that there is."""
        moves = Player().moves(self.view(), self.game)
        for who, actions in moves.items():
            for action in actions:
                self.act(who, **action)
        if not moves:
            self.wait(0.4)

    def play_until(self, phase):
        for _ in range(2000):
            if self.phase == phase:
                return self
            self.play_on()
        raise AssertionError(f"The game never got to {phase}")

    def skip_ending(self):
        self.act("host", "skip_ending")
        return self

    def add_pack(self, game, items):
        info = PackInfo(f"pack{len(self.room.packs)}", game, "Ours", len(items))
        deck = GAMES[game].own_deck(items)
        self.take(self.engine.add_pack(info, deck, orjson.dumps(items)))
        self.packs = self.packs | {info.id: deck}

    def rig(self):
        """Call after changing the state by hand, so that the snapshot and the views follow."""
        self.act("host", "lock", locked=self.room.locked)

    def encoded_view(self, viewer):
        views = self.so_far.views
        return views.public.with_secrets(views.secrets.get(viewer, b""))

    def sent_to(self, who):
        """Everything that this viewer is sent, as bytes."""
        ink = b"".join(stroke.encoded for stroke in self.strokes_sent_to(who))
        return self.encoded_view(self.ids[who]) + ink

    def strokes_sent_to(self, who):
        canvases = self.so_far.views.ink(self.ids[who])
        return [stroke for strokes in canvases.values() for stroke in strokes]

    def view(self, who="tv"):
        encoded = self.encoded_view(self.ids[who])
        if self._last_view[0] != encoded:
            self._last_view = encoded, self._named(orjson.loads(encoded))
        return self._last_view[1]

    def game(self, who="tv"):
        return self.view(who)["game"]

    @property
    def phase(self):
        return self.game()["phase"]

    @property
    def scores(self):
        return self.game()["scores"]

    @property
    def captain(self):
        return self.name(self.room.captain)

    @property
    def players(self):
        names = {id_: name for name, id_ in reversed(self.ids.items())}
        return [names.get(seat.id, seat.id) for seat in self.room.seats]

    def _refund_of(self, device):
        [who] = (self.room.identify(d)[0] for d in self.room.devices if d.id == device)
        return self.refunds.get(self.name(who), MIN_REFUND)

    def _named(self, value):
        names = {id_: name for name, id_ in self.ids.items()}

        def walk(value):
            kind = type(value)
            if kind is dict:
                return {names.get(key, key): walk(item) for key, item in value.items()}
            if kind is list:
                return [*map(walk, value)]
            return names.get(value, value)

        return walk(value)
