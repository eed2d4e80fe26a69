from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from tadawak.games.dawak.cards import Performance, Question
from tadawak.games.dawak.figures import FIGURES
from tadawak.games.dawak.state import Dealt
from tests.games import mishaps
from tests.games.dawak.table import DawakTable
from tests.games.mishaps import attempt

SECRET = "the secret answer"
LIKELY = {
    "rolling": ["roll"],
    "reading": ["ask"],
    "question": ["punch"],
    "answering": ["punch", "verdict"],
    "tie": ["pick", "snatch_off"],
    "task": ["award"],
    "snatch": ["grab"],
    "review": ["award"],
    "result": ["next"],
    "over": ["undo"],
}
ANY = [*(kinds[-1] for kinds in LIKELY.values()), "undo", "discard", "another", "skip", "pick"]


def random_move(table, rng):
    kind = rng.choice(LIKELY[table.phase] if rng.random() < 0.8 else ANY)
    anyone = rng.choice(table.players)
    racing = kind in ("punch", "grab")
    who = anyone if racing or rng.random() < 0.1 else table.moderator
    fields = {
        "punch": {"ago": rng.choice([0, 0, 30, 1e9])},
        "grab": {"ago": rng.choice([0, 30]), "figure": rng.choice(FIGURES).id},
        "verdict": {"right": rng.random() < 0.5},
        "pick": {"player": anyone},
        "award": {"player": anyone, "loser": rng.choice([None, rng.choice(table.players)])},
    }
    if attempt(table, who, kind, **fields.get(kind, {})) and table.phase == "reading":
        mark_the_answer(table)


def mark_the_answer(table):
    dealt = table.state.phase.dealt
    if isinstance(dealt.card, Question):
        table.state.phase.dealt = Dealt(dealt.row, Question("Well?", (SECRET,), "jokes"))
    elif isinstance(dealt.card, Performance):
        table.state.phase.dealt = Dealt(dealt.row, Performance("mime", (SECRET,)))
    table.rig()


@settings(max_examples=80)
@given(
    st.integers(3, 16),
    st.sampled_from([None, "p1x", "host"]),
    st.sampled_from([0, 0.1]),
    st.integers(0, 2**32),
)
def test_a_random_game_never_sticks_goes_negative_or_leaks(players, quizmaster, trouble, seed):
    rng = Random(seed)
    table = DawakTable(*(f"p{n}x" for n in range(players)), seed=str(seed))
    table.reconnect("host")
    table.begin(cards_to_win=3, quizmaster=quizmaster)
    for _ in range(rng.randrange(250)):
        mishaps.befall(table, rng) if rng.random() < trouble else random_move(table, rng)
        table.wait(rng.choice([0, 0, 0, 0.02, 0.5, 3]))
        mishaps.check(table)
        game = table.game()
        assert min(game["scores"].values(), default=0) >= 0
        assert game["phase"] == "over" or max(game["scores"].values(), default=0) < 3
        line = [*game["queue"], *game["out"], game["moderator"]]
        assert len(set(line)) == len(line)
        if game["phase"] not in ("result", "review", "over"):
            knowing = {who for who in table.ids if SECRET.encode() in table.sent_to(who)}
            assert knowing <= {game["moderator"]}
    mishaps.recover(table)
    assert table.play_until("over").game()["winners"]
