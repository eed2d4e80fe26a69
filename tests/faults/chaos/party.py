"""One room: its people arrive, play a game, and compare what they see with the tally."""

import asyncio
from random import Random

from tests.faults.chaos import tally
from tests.faults.chaos.mischief import Mischief
from tests.faults.chaos.phone import Phone
from tests.faults.chaos.report import Mismatch


class Party:
    def __init__(self, url, seed, report, on_ack):
        self.url, self.report = url, report
        self._log, self._on_ack = [], on_ack
        self._rng = Random(seed)
        self._tasks = []

    async def play(self, script, host_token):
        async with asyncio.TaskGroup() as self._group:
            await self._arrive(host_token)
            phones = [self.tv, *self.players.values()]
            self.spawn(self._mischief().haunt(phones))
            await script.play(self, self._rng)
            await self._compare(phones, script.scores(self._log), tally.ink(self._log))
            for task in self._tasks:
                task.cancel()

    def record(self, acknowledged):
        self._log.append(acknowledged)
        self.report.actions_acknowledged += 1
        self._on_ack()

    def spawn(self, coroutine):
        """It runs until the party is over, and its failure is the party's."""
        self._tasks.append(self._group.create_task(coroutine))

    @staticmethod
    async def together(coroutines):
        async with asyncio.TaskGroup() as group:
            for coroutine in coroutines:
                group.create_task(coroutine)

    def _mischief(self):
        return Mischief(Random(self._rng.random()), self.report)

    async def _arrive(self, host_token):
        self.tv = Phone(self, self._mischief(), role="screen", token=host_token)
        names = [f"Guest {number}" for number in range(self._rng.randint(3, 6))]
        phones = [
            Phone(self, self._mischief(), role="player", name=name, new_token=f"{name:.<32}")
            for name in names
        ]
        await self.together(phone.look() for phone in phones)
        self.players = {phone.id: phone for phone in phones}
        await self.tv.act("lock", locked=True)
        if len((await self.tv.look())["players"]) != len(phones):
            raise Mismatch("A repeated hello took a second seat")

    async def _compare(self, phones, scores, ink):
        scores = {player: scores[player] for player in self.players}
        for phone in phones:
            shown = (await phone.sees(phase="over"))["scores"]
            if shown != scores:
                raise Mismatch(f"{phone.id} sees the scores {shown}, and the tally has {scores}")
            for half in ink.keys() | phone.ink.keys():
                seen, drawn = phone.ink.get(half, []), ink.get(half, [])
                if seen != drawn:
                    counts = f"{len(seen)} strokes, and the tally has {len(drawn)}"
                    raise Mismatch(f"{phone.id} sees other ink on {half}: {counts}")
        self.report.halves_compared += len(ink)
