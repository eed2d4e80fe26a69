"""Random games, scored a second time from nothing but what the players did."""

from collections import Counter
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from tadawak.games.tadaaam.settings import HANDICAPS
from tests.games import mishaps
from tests.games.mishaps import attempt
from tests.games.tadaaam.table import TadaaamTable
from tests.player import LINE

variants = st.fixed_dictionaries(
    {
        "turns": st.integers(1, 2),
        "untimed": st.booleans(),
        "free_words": st.booleans(),
        "guessing": st.sampled_from(["typed", "shouted"]),
        "wheel": st.lists(st.sampled_from(HANDICAPS), unique=True),
        "sombrero": st.booleans(),
    }
)
new_ways = st.fixed_dictionaries(
    {
        "pace": st.sampled_from(["manual", "auto"]),
        "time_cap": st.sampled_from([None, None, 3]),
        **dict.fromkeys(
            ["house_artist", "encore", "mix_partners", "double_last_turn", "own_language"],
            st.booleans(),
        ),
    }
)
LIKELY = {
    "choosing": ["choose"],
    "right": ["stroke", "done"],
    "left": ["stroke", "done"],
    "closed": ["open"],
    "guessing": ["guess", "shouted"],
    "answer": ["next", "accept", "strike", "laugh"],
    "over": ["next"],
}
seeds = st.integers(0, 2**32)


class Scorer:
    """The rulebook's sums, kept apart from the game's own."""

    def __init__(self, table):
        self.table, self.total = table, Counter()
        self.artists, self.right, self.slipped, self.ballots = [], {}, None, {}

    def note(self, who, kind, fields, word):
        player = fields.get("player")
        if kind in ("accept", "shouted") and player:
            self.slipped = None
        if kind == "guess":
            self.right[who] = fields["text"] == word
        elif kind in ("accept", "strike"):
            self.right[player] = kind == "accept"
        elif kind == "shouted":
            self.right = {player: True} if player else {}
        elif kind in ("slip", "no_slip"):
            self.slipped = player
        elif kind in ("warn", "agree"):
            if kind == "warn":
                self.warned, self.ballots = player, {}
            self.ballots[who] = fields.get("yes", True)
            if 2 * sum(self.ballots.values()) > len(self.table.players) - 1:
                self.total.update(p for p in self.table.players if p != self.warned)

    def follow(self):
        artists = self.table.game()["artists"]
        if artists != self.artists:
            self.total += self.board()
            self.artists, self.right, self.slipped = artists, {}, None

    def board(self):
        if self.slipped:
            return Counter(p for p in self.table.players if p != self.slipped)
        first = next((player for player, right in self.right.items() if right), None)
        return Counter([first, first, *self.artists] if first else [])


def random_move(table, rng):
    game = table.game()
    artists = [artist for artist in game["artists"] if artist != "house"]
    who = rng.choice(rng.choice([game["waiting_for"]] * 4 + [artists, []]) or table.players)
    other = rng.choice(table.players)
    word = table.word if game["artists"] else "cow"
    moves = [
        ("choose", {"number": rng.randint(3, 6), "word": f"thing {rng.random()}"}),
        ("stroke", {"colour": rng.randrange(8), "width": 0, "points": LINE}),
        ("guess", {"text": rng.choice([word, "000", "111"])}),
        ("agree", {"yes": rng.random() < 0.8}),
        ("shouted", {"player": rng.choice([other, None])}),
        *((kind, {}) for kind in ("done", "open", "next", "no_idea", "undo", "clear", "resume")),
        ("swap", {}),
        ("no_slip", {}),
        *((kind, {"player": other}) for kind in ("accept", "strike", "slip", "warn", "laugh")),
        ("skip", {}),
    ]
    likely = [move for move in moves if move[0] in LIKELY[game["phase"]]]
    return who, *rng.choice(likely if rng.random() < 0.7 else moves), word


@settings(max_examples=25)
@given(st.integers(3, 16), variants, seeds)
def test_a_random_game_ends_with_the_right_totals(players, variant, seed):
    rng = Random(seed)
    table = TadaaamTable(*(f"p{n}x" for n in range(players)), seed=str(seed)).begin(**variant)
    scorer = Scorer(table)
    for _ in range(20_000):
        if table.phase == "over":
            break
        who, kind, fields, word = random_move(table, rng)
        if attempt(table, who, kind, **fields):
            scorer.note(who, kind, fields, word)
        scorer.follow()
        table.wait(rng.choice([0.1, 0.1, 0.1, 2]))
        scorer.follow()
    assert table.phase == "over"
    assert +Counter(table.scores) == scorer.total
    best = max(table.scores.values())
    assert table.game()["winners"] == [p for p in table.players if scorer.total[p] == best]


@settings(max_examples=100)
@given(st.sampled_from([*range(1, 9), 17]), variants, new_ways, seeds)
def test_no_coming_and_going_leaves_a_game_stuck(players, variant, new, seed):
    rng, variant = Random(seed), variant | new
    players = players if new["house_artist"] else max(3, players)
    table = TadaaamTable(*(f"p{n}x" for n in range(players)), seed=str(seed)).begin(**variant)
    for _ in range(rng.randrange(40)):
        if rng.random() < 0.4:
            mishaps.befall(table, rng)
        elif rng.random() < 0.5:
            attempt(table, "host", rng.choice(["skip", "skip", "hide"]))
        for _ in range(5):
            who, kind, fields, _ = random_move(table, rng)
            attempt(table, who, kind, **fields)
        table.wait(rng.choice([0, 0, 1, 7]))
        mishaps.check(table)
        if not table.view()["paused"]:
            awaited = {table.ids[player] for player in table.game()["waiting_for"]}
            assert awaited <= {*table.room.present, "host"}
    mishaps.recover(table)
    game = table.play_until("over").game()
    assert game["winners"] or game["par"]
