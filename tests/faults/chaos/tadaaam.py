"""A game of Tadaaam!, played so that its outcome does not depend on timing."""

from tests.faults.chaos import tally

NAME = "tadaaam"
scores = tally.tadaaam_scores

_NONSENSE = "qzx vwk jjq"


async def play(party, rng):
    turns = rng.choice((1, 2))
    await party.tv.act("start", game=NAME, settings={"turns": turns, "untimed": True})
    phones = party.players.values()
    for turn in range(1, turns + 1):
        await party.together(_choose(phone, turn, rng.random()) for phone in phones)
        for side in ("right", "left"):
            await party.together(_draw(p, turn, side, _doodle(rng), rng.random()) for p in phones)
        for board in range(1, len(phones) + 1):
            await _show(party, rng, turn=turn, board=board)


async def _choose(phone, turn, luck):
    card = (await phone.sees(phase="choosing", turn=turn))["card"]
    await phone.act("choose", number=card[int(luck * len(card))]["number"])


async def _draw(phone, turn, side, doodle, luck):
    await phone.sees(phase=side, turn=turn)
    if luck < 0.1:
        await phone.burst(doodle[:1], late=True)
    await phone.burst(doodle)
    await phone.act("done")


def _doodle(rng):
    """Strokes, some in two pieces and some taken back. The last one stays."""
    actions = []
    for _ in range(rng.randint(1, 4)):
        actions += _stroke(rng) + [{"kind": "undo"}] * (rng.random() < 0.3)
    return actions + _stroke(rng)


def _stroke(rng):
    pen = {"kind": "stroke", "colour": rng.randint(0, 6), "width": rng.randint(0, 2)}
    pieces = (False, True) if rng.random() < 0.2 else (False,)
    return [pen | {"points": _points(rng), "joined": joined} for joined in pieces]


def _points(rng):
    return [[rng.randint(0, 1000), rng.randint(0, 1500)] for _ in range(rng.randint(1, 20))]


async def _show(party, rng, **board):
    game = await party.tv.sees(phase="closed", **board)
    presenter = party.players[game["presenter"]]
    word = (await presenter.sees(phase="closed", **board))["word"]
    await presenter.act("open")

    guessers = [phone for player, phone in party.players.items() if player not in game["artists"]]
    rng.shuffle(guessers)
    finder = guessers.pop() if rng.random() < 0.8 else None
    await party.together(_guess(p, board, rng.choice((_NONSENSE, None))) for p in guessers)
    if finder:
        await _guess(finder, board, word)

    await presenter.sees(phase="answer", **board)
    await presenter.act("next")


async def _guess(phone, board, text):
    await phone.sees(phase="guessing", **board)
    await (phone.act("guess", text=text) if text else phone.act("no_idea"))
