"""One room in memory, with a fake clock and a fixed seed. It drives every test of the rules."""

from contextlib import contextmanager

import orjson
import pytest

from tadawak import judge
from tadawak.games.race import MIN_REFUND, Link
from tadawak.games.refusal import Refusal
from tadawak.packs import builtin
from tadawak.room import own_cards, seating, snapshot
from tadawak.room.referee import Referee, new_room
from tadawak.room.state import PackLabel
from tadawak.room.wire import Act, Hello
from tadawak.room.world import Services

FRIENDS = ("al", "bo", "cy", "di")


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
            builtin.decks(), judge.accepts, lambda id_: self.refunds.get(self.name(id_), MIN_REFUND)
        )
        room = new_room(code, seed=seed, host_token=self.token("host"), gallery=f"gallery-{code}")
        self.referee = Referee(room, {}, {}, self.services)
        self.ids = {"host": "host", "tv": "screen"}
        for name in names:
            self.join(name)

    @property
    def room(self):
        return self.referee.room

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

    def join(self, name, /, role="player", **hello):
        hello = Hello(type="hello", role=role, **{"name": name} | hello)
        self.ids[name] = self.referee.hello(hello, self.token(name)).id

    def drop(self, name):
        self.referee.disconnect(self.ids[name])

    def reconnect(self, name):
        return self.referee.hello(Hello(type="hello", role="player", token=self.token(name)), "")

    def vanish(self, name):
        """Their phone is gone for longer than the grace period."""
        self.drop(name)
        self.wait(seating.GRACE / 1000)

    def restart(self):
        self.referee = Referee(
            snapshot.load(self.referee.snapshot),
            self.referee.ink,
            self.referee.packs,
            self.services,
        )

    def wait(self, seconds):
        self.referee.advance(self.room.clock + round(seconds * 1000))

    def act(self, who, kind, *, ago=None, phase_id=None, seq=None, blur=0, **fields):
        """`ago` is how many milliseconds the touch took to reach the server."""
        for field in {"player", "loser", "claimant"} & fields.keys():
            fields[field] = self.ids.get(fields[field], fields[field])
        link = Link()
        if ago is not None:
            link = Link(clock=1e6, refund=self.refunds.get(who, MIN_REFUND), blur=blur)
            fields["at"] = 1e6 - ago
        member = self.room.member(self.ids[who])
        seq = seq or (member.last_seq + 1 if member else 1)
        frame = Act(type="act", seq=seq, phase_id=phase_id, action={"kind": kind, **fields})
        if refusal := self.referee.act(self.ids[who], frame, link):
            raise refusal

    def start(self, game, opening=False, **settings):
        for field in {"first_moderator", "quizmaster"} & settings.keys():
            settings[field] = self.ids.get(settings[field])
        self.act(self.captain, "start", game=game, settings=settings)
        if not opening:
            self.room.match.opening = None
            self.rig()

    def add_pack(self, game, items):
        label = PackLabel(f"pack{len(self.room.packs)}", game, "Ours", len(items))
        self.referee.add_pack(label, own_cards.as_deck(game, items), orjson.dumps(items))

    def rig(self):
        """Call after changing the state by hand, so that the snapshot and the views follow."""
        self.act("host", "lock", locked=self.room.locked)

    def sent_to(self, who):
        """Everything that this viewer is sent, as bytes."""
        ink = b"".join(stroke.encoded for stroke in self.strokes_sent_to(who))
        return self.referee.rendered.view(self.ids[who]) + ink

    def strokes_sent_to(self, who):
        rendered = self.referee.rendered
        halves = [*rendered.public_halves, *rendered.private_halves.get(self.ids[who], ())]
        return [stroke for half in halves for stroke in self.referee.ink.get(half, ())]

    def view(self, who="tv"):
        encoded = self.referee.rendered.view(self.ids[who])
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
        return [self.name(seat.id) for seat in self.room.seats]

    def _named(self, value):
        names = {id_: name for name, id_ in self.ids.items()}

        def walk(value):
            if isinstance(value, dict):
                return {names.get(key, key): walk(item) for key, item in value.items()}
            if isinstance(value, list):
                return [walk(item) for item in value]
            return names.get(value, value) if isinstance(value, str) else value

        return walk(value)
