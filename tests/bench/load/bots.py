"""Picks a room's next action from what its screens show. Each move is a screen and an action."""

from collections import Counter
from math import cos, sin

_STROKES_A_HALF = 5
_POINTS_A_STROKE = (8, 56)  # 160 a half on average, which is the median of real doodles.
_WRONG = ("elephant", "washing machine", "rocket", "pineapple", "lighthouse")


class Bots:
    def __init__(self, game, rng):
        self._game, self._rng = game, rng
        self._strokes = Counter()

    def move(self, tv, phones):
        """None while the room waits for a timer."""
        game = tv.game
        if game is None or game["phase"] == "over":
            return tv, {"kind": "start", "game": self._game}
        play = self._tadaaam if self._game == "tadaaam" else self._dawak
        return play(game, phones)

    def _tadaaam(self, game, phones):
        rng = self._rng
        phone = phones[rng.choice(game["waiting_for"])]
        if not phone.game or phone.game["phase"] != game["phase"]:
            return None  # Its view is still under way.
        match game["phase"]:
            case "choosing":
                return phone, {"kind": "choose", "number": rng.choice(phone.game["card"])["number"]}
            case "right" | "left":
                return self._draw([phones[player] for player in game["waiting_for"]])
            case "closed":
                return phone, {"kind": "open"}
            case "guessing":
                word = phones[game["artists"][0]].game.get("word", _WRONG[0])
                text = word if rng.random() < 0.3 else rng.choice(_WRONG)
                return phone, {"kind": "guess", "text": text, "at": phone.clock()}
            case _:
                return phone, {"kind": "next"}

    def _draw(self, artists):
        phone = min(artists, key=lambda artist: self._strokes[artist.id])
        self._strokes[phone.id] += 1
        if self._strokes[phone.id] % (_STROKES_A_HALF + 1) == 0:
            return phone, {"kind": "done"}
        pen = {"colour": self._rng.randrange(7), "width": 1, "at": phone.clock()}
        return phone, {"kind": "stroke", "points": self._curve(), **pen}

    def _curve(self):
        rng = self._rng
        x, y, turn = rng.randint(300, 700), rng.randint(300, 1200), rng.uniform(0.05, 0.2)
        steps = range(rng.randint(*_POINTS_A_STROKE))
        return [[x + round(250 * cos(turn * n)), y + round(250 * sin(turn * n))] for n in steps]

    def _dawak(self, game, phones):
        rng, moderator = self._rng, phones[game["moderator"]]
        barred = (moderator.id, *game["out"], *game["queue"])
        free = [phone for player, phone in phones.items() if player not in barred]
        match game["phase"]:
            case "rolling":
                return moderator, {"kind": "roll"}
            case "reading":
                return moderator, {"kind": "ask"}
            case "question" | "answering" if free and (not game["queue"] or rng.random() < 0.4):
                phone = rng.choice(free)
                return phone, {"kind": "punch", "at": phone.clock()}
            case "answering":
                return moderator, {"kind": "verdict", "right": rng.random() < 0.7}
            case "task":
                return moderator, {"kind": "award", "player": rng.choice(free).id}
            case "snatch":
                return self._snatch(game, phones)
            case "result":
                return moderator, {"kind": "next"}
            case _:
                return moderator, {"kind": "discard"}

    def _snatch(self, game, phones):
        hands = Counter(game["holders"].values())
        phone = phones[self._rng.choice([p for p in game["racers"] if hands[p] < 2])]
        figures = [figure for figure in game["ring"] if figure not in game["holders"]]
        if not figures or phone.game_clock() < game["opens_at"]:
            return None
        return phone, {"kind": "grab", "figure": self._rng.choice(figures), "at": phone.clock()}
