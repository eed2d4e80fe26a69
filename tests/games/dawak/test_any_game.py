from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from tadawak.games.dawak.cards import Performance, Question
from tadawak.games.dawak.figures import FIGURES
from tadawak.games.dawak.state import Dealt
from tests.games import mishaps
from tests.games.dawak.table import DawakTable
from tests.games.mishaps import attempt

LIKELY = {
    "rolling": ["roll"],
    "reading": ["ask"],
    "question": ["answer", "punch"],
    "answering": ["punch", "answer", "verdict"],
    "tie": ["pick", "snatch_off"],
    "task": ["vote", "award"],
    "snatch": ["grab"],
    "review": ["award"],
    "result": ["accept", "verdict", "hide", "next"],
    "over": ["undo"],
}
ANY = [
    *(kinds[-1] for kinds in LIKELY.values()),
    "undo",
    "discard",
    "another",
    "skip",
    "pick",
    "reveal",
]


def random_move(table, rng):
    kind = rng.choice(LIKELY[table.phase] if rng.random() < 0.8 else ANY)
    anyone = rng.choice(table.players)
    holder = table.game()["performer"] or table.moderator
    is_anyones = kind in ("punch", "grab", "vote", "accept") or holder == "tv"
    who = anyone if is_anyones or rng.random() < 0.1 else holder
    who = table.answerer if kind == "answer" and table.answerer and rng.random() < 0.8 else who
    who = table.game().get("ruler") or who if kind == "verdict" else who
    if kind == "punch" and not table.device(who):
        attempt(table, "host", kind, player=who)
    fields = {
        "punch": {"ago": rng.choice([0, 0, 30, 1e9])},
        "hide": {"player": anyone},
        "grab": {"ago": rng.choice([0, 30]), "figure": rng.choice(FIGURES).id},
        "verdict": {
            "right": rng.random() < 0.5,
            "player": anyone if table.phase == "result" else None,
        },
        "pick": {"player": anyone},
        "answer": {"choice": rng.randrange(4), "text": rng.choice([secret(table), "qzx"])},
        "vote": {"player": rng.choice(table.players)},
        "accept": {"player": rng.choice(table.players)},
        "award": {"player": anyone, "loser": rng.choice([None, rng.choice(table.players)])},
    }
    attempt(table, who, kind, **fields.get(kind, {}))


def secret(table):
    """Each card's own, since the compère may still be quoting the last one's."""
    return f"secret {table.state.card_number} answer"


def mark_the_answer(table):
    dealt = table.state.phase.dealt
    if isinstance(dealt.card, Question):
        table.state.phase.dealt = Dealt(dealt.row, Question("Well?", (secret(table),), "jokes"))
    elif isinstance(dealt.card, Performance):
        table.state.phase.dealt = Dealt(dealt.row, Performance("mime", (secret(table),)))
    table.rig()


@settings(max_examples=120)
@given(
    st.one_of(st.integers(1, 8), st.integers(1, 40)),
    st.sampled_from([None, "p1x", "host", "tv", "tv"]),
    st.sampled_from(["manual", "auto"]),
    st.sampled_from(["punch", "punch", "everyone"]),
    st.sampled_from([0, 0.1]),
    st.integers(0, 2**32),
)
def test_a_random_game_never_sticks_goes_negative_or_leaks(
    players, quizmaster, pace, answering, trouble, seed
):
    rng, players = Random(seed), players if quizmaster == "tv" else max(3, players)
    table = DawakTable(*(f"p{n}x" for n in range(players)), seed=str(seed))
    table.reconnect("host")
    table.begin(cards_to_win=3, quizmaster=quizmaster, pace=pace, time_cap=10, answering=answering)
    for _ in range(rng.randrange(250)):
        mishaps.befall(table, rng) if rng.random() < trouble else random_move(table, rng)
        if table.phase == "reading" and rng.random() < 0.7:
            mark_the_answer(table)
        table.wait(rng.choice([0, 0, 0, 0.02, 0.5, 3]))
        mishaps.check(table)
        game = table.game()
        assert min(game["scores"].values(), default=0) >= 0
        most = max(game["scores"].values(), default=0)
        assert game["phase"] == "over" or answering == "everyone" or most < 3
        line = [*game["queue"], *game["out"], game["moderator"]]
        assert len(set(line)) == len(line)
        if game["phase"] not in ("result", "review", "over"):
            knowing = {who for who in table.ids if secret(table).encode() in table.sent_to(who)}
            # Where everyone answers, each sees their own answer again.
            knowing -= {who for who in knowing if "my_answer" in table.game(who)}
            assert knowing <= {game["performer"] or game.get("ruler") or game["moderator"]} - {"tv"}
    mishaps.recover(table)
    if answering == "everyone":
        table.state.began -= 10 * 60_000  # Scripted answers take no time.
    assert table.play_until("over").game()["winners"]
