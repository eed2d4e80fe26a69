"""How often the Punch names the right player, beside two simpler ways on the same presses."""

import argparse
import asyncio
import re
import statistics
import tempfile
from collections import Counter, defaultdict, deque
from pathlib import Path
from random import Random

import orjson
from websockets.frames import Opcode
from websockets.http11 import Request
from websockets.server import ServerProtocol

from tests.bench.phone import Phone, now
from tests.bench.relay import Delay, Relay
from tests.server import Server

LAN, SLOW = Delay(3, jitter=1), Delay(75, jitter=20, spikes=0.05)
# The earlier player's link up and down, then the later player's.
LINKS = {
    "Equal, both 3 ms": ((LAN, LAN), (LAN, LAN)),
    "Equal, both slow": ((SLOW, SLOW), (SLOW, SLOW)),
    "Unequal, earlier is slow": ((SLOW, SLOW), (LAN, LAN)),
    "One-sided, earlier sends slowly": ((SLOW, LAN), (LAN, LAN)),
}
LEADS = (10, 20, 30, 50)
WARM_UP = 4  # Seconds. About as long as reading a first card takes.


class Racer(Phone):
    """Notes when its frames reach the server, which is all that the simpler ways go by."""

    def __init__(self, rng):
        super().__init__(skew=rng.uniform(-1e6, 1e6))
        self.round_trips, self._pinged = deque(maxlen=20), {}
        self._as_the_server = ServerProtocol()

    async def join_through(self, port, code, link, rng, name):
        self.relay = Relay(port, *link, rng, self._reached_server, self._left_server)
        return await self.join(await self.relay.start(), code, name=name)

    def _left_server(self, chunk):
        for ping in re.findall(rb'"ping","id":(\d+)', chunk):
            self._pinged[int(ping)] = now()

    def _reached_server(self, chunk):
        self._as_the_server.receive_data(chunk)
        for event in self._as_the_server.events_received():
            if isinstance(event, Request):
                self._as_the_server.send_response(self._as_the_server.accept(event))
            elif event.opcode is Opcode.TEXT:
                match orjson.loads(event.data):
                    case {"type": "pong", "id": ping} if ping in self._pinged:
                        self.round_trips.append(now() - self._pinged.pop(ping))
                    case {"type": "act"}:
                        self.arrived = now()

    async def close(self):
        await super().close()
        self.relay.close()

    async def punch(self, landed):
        await asyncio.sleep(max(0, landed - now()) / 1000)
        await self.act("punch", at=landed + self.skew)


async def next_question(moderator):
    """Throws tasks away until a question is open."""
    while moderator.game["phase"] != "question":
        match moderator.game:
            case {"phase": "rolling"}:
                await moderator.act("roll")
            case {"phase": "reading", "hand": {"topic": "nature"}}:
                await moderator.act("ask")
            case {"phase": "result"}:
                await moderator.act("next")
            case _:
                await moderator.act("discard")


async def run_room(server, links, races, rng, tally, named_after):
    code = server.open_room()["code"]
    moderator = await Phone().join(server.port, code, name="Moderator")
    early, late = [await Racer(rng).join_through(server.port, code, k, rng, "Racer") for k in links]
    # A third racer who never punches, so that every race waits out its window.
    idler = await Racer(rng).join_through(server.port, code, (LAN, LAN), rng, "Idler")
    settings = {"quizmaster": moderator.id, "categories": ["nature"]}
    await moderator.act("start", game="dawak", settings=settings)
    await asyncio.sleep(WARM_UP)
    while races:
        lead = races.pop()
        await next_question(moderator)
        for racer in (early, late):
            await racer.until(
                lambda r=racer: (
                    r.view["phase_id"] == moderator.view["phase_id"]
                    and r.game["phase"] == "question"
                )
            )
        landed = now() + rng.uniform(20, 170)
        presses = asyncio.gather(early.punch(landed), late.punch(landed + lead))
        await moderator.until(lambda: moderator.game["phase"] != "question")
        named_after.append(moderator.view_at - landed)
        first = moderator.game["queue"][0] == early.id
        tally[lead][
            "tied" if moderator.game["phase"] == "tie" else "right" if first else "wrong"
        ] += 1
        await presses
        tally[lead]["arrival"] += early.arrived < late.arrived
        corrected = [r.arrived - statistics.mean(r.round_trips) / 2 for r in (early, late)]
        tally[lead]["half"] += corrected[0] < corrected[1]
        await moderator.act("discard")
    for phone in (moderator, early, late, idler):
        await phone.close()


async def measure(server, options):
    print("| Links | Lead | Right | Tied | Wrong | Right by arrival | Right by half round trip |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    waits = {}
    for name, links in LINKS.items():
        tally, waits[name] = defaultdict(Counter), []
        races = [*LEADS] * options.races
        # Races on a good LAN are over quickly, so fewer rooms make the same load.
        rooms = options.rooms // 4 if links[0] == (LAN, LAN) else options.rooms
        await asyncio.gather(
            *(
                run_room(server, links, races, Random(f"{name} {n}"), tally, waits[name])
                for n in range(rooms)
            )
        )
        for lead in LEADS:
            counts = (tally[lead][key] for key in ("right", "tied", "wrong", "arrival", "half"))
            shares = " | ".join(f"{count / options.races:.1%}" for count in counts)
            print(f"| {name} | {lead} ms | {shares} |", flush=True)
    print("\n| Links | From the first press to the named winner: median | p99 |\n|---|--:|--:|")
    for name, times in waits.items():
        cuts = statistics.quantiles(times, n=100)
        print(f"| {name} | {cuts[49]:.0f} ms | {cuts[98]:.0f} ms |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=1000, help="for each row")
    parser.add_argument("--rooms", type=int, default=24, help="racing at the same time")
    with tempfile.TemporaryDirectory() as data, Server(Path(data)) as running:
        asyncio.run(measure(running, parser.parse_args()))
