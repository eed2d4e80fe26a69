"""The moves of Tadaaam!, as a test would say them."""

import orjson

from tests.player import LINE
from tests.table import Table


class TadaaamTable(Table):
    def begin(self, **settings):
        self.start("tadaaam", **settings)
        return self

    def draw(self, player, points=LINE, colour=0, width=1, **fields):
        self.act(player, "stroke", colour=colour, width=width, points=points, **fields)

    def finish(self, *players):
        for player in players:
            self.draw(player)
            self.act(player, "done")

    def open_board(self):
        self.act(self.game()["presenter"], "open")

    def next_board(self):
        self.act(self.game()["presenter"], "next")

    def guess(self, player, text, **fields):
        self.act(player, "guess", text=text, **fields)

    def finds_it(self, player):
        self.guess(player, self.word)
        self.wait(0.4)

    @property
    def word(self):
        return self.state.board.word.text

    def ink_seen_by(self, who):
        """The points of every stroke that this viewer is sent."""
        return [orjson.loads(stroke.encoded)["points"] for stroke in self.strokes_sent_to(who)]
