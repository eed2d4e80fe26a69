"""The moves of Tadaaam!, as a test would say them."""

import orjson

from tests.table import Table

LINE = [[0, 750], [500, 700]]


class TadaaamTable(Table):
    def begin(self, **settings):
        self.start("tadaaam", **settings)
        return self

    def everyone_chooses(self):
        for player in self.game()["waiting_for"]:
            card = self.game(player)["card"]
            choice = {"number": card[0]["number"]} if card else {"word": f"{player}'s thing"}
            self.act(player, "choose", **choice)

    def draw(self, player, points=LINE, colour=0, width=1, **fields):
        self.act(player, "stroke", colour=colour, width=width, points=points, **fields)

    def finish(self, *players):
        for player in players:
            self.draw(player)
            self.act(player, "done")

    def everyone_draws(self):
        self.finish(*self.game()["waiting_for"])

    def open_board(self):
        self.act(self.game()["presenter"], "open")

    def next_board(self):
        self.act(self.game()["presenter"], "next")

    def nobody_finds_it(self):
        if self.state.settings.guessing == "shouted":
            self.act(self.game()["presenter"], "shouted")
        while self.phase == "guessing":
            self.act(self.game()["waiting_for"][0], "no_idea")

    def play_until(self, phase):
        moves = {
            "choosing": self.everyone_chooses,
            "right": self.everyone_draws,
            "left": self.everyone_draws,
            "closed": self.open_board,
            "guessing": self.nobody_finds_it,
            "answer": self.next_board,
        }
        while self.phase != phase:
            moves[self.phase]()
        return self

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
