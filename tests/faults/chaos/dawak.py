"""A game of DAWAK, played so that its outcome does not depend on timing."""

from itertools import count

from tests.faults.chaos import tally

NAME = "dawak"
scores = tally.dawak_scores


async def play(party, rng):
    await party.tv.act("start", game=NAME, settings={"cards_to_win": 3})
    for card in count((await party.tv.sees(phase="rolling"))["card_number"]):
        game = await party.tv.sees(phase="rolling", card_number=card)
        moderator = party.players[game["moderator"]]
        others = [phone for phone in party.players.values() if phone is not moderator]
        rng.shuffle(others)
        await _play_card(moderator, others, card, rng)
        if rng.random() < 0.15:
            await moderator.act("undo")
            await moderator.act("award", player=rng.choice(others).id)
        if (await moderator.sees())["phase"] == "over":
            return
        await moderator.act("next")


async def _play_card(moderator, others, card, rng):
    await moderator.sees(phase="rolling", card_number=card)
    await moderator.act("roll")
    if (await moderator.sees(phase="reading"))["hand"]["topic"] == "snatch":
        await moderator.act("discard")  # A snatch runs against the clock.
        return
    await moderator.act("ask")
    if (await moderator.sees())["phase"] == "task":
        await moderator.act("award", player=others[0].id)
        return
    for phone in others:
        await phone.sees(phase="question", card_number=card)
        await phone.act("punch")
        await moderator.sees(phase="answering", queue=[phone.id])
        right = rng.random() < 0.7
        await moderator.act("verdict", right=right, player=phone.id)
        if right:
            return
