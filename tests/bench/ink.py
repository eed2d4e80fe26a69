"""How long the pen takes to answer a finger, on a nearly full half with the processor slowed."""

import statistics
import tempfile
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from tests.browser import chromium, doodles
from tests.browser.party import BIG_PHONE, Party, draw, has_ink
from tests.games.tadaaam.table import TadaaamTable
from tests.server import Server
from tests.table import FRIENDS

# From before the page's own handler until the pixels exist: reading one back forces the painting.
STOPWATCH = """() => {
  window.times = { pointerdown: [], pointermove: [], pointerup: [] };
  for (const type in times) {
    let began;
    addEventListener(type, () => { began = performance.now() }, true);
    addEventListener(type, () => {
      for (const half of document.querySelectorAll("canvas"))
        half.getContext("2d").getImageData(0, 0, 1, 1);
      times[type].push(performance.now() - began);
    });
  }
}"""


def main():
    rng, table = Random(1), TadaaamTable(*FRIENDS).begin(untimed=True).play_until("right")
    for _ in range(950):
        loop = doodles.arc(rng.randint(150, 850), rng.randint(150, 1350), 120, 120, 0, 360)
        table.draw("al", loop[:28], colour=rng.randrange(7))
    with (
        tempfile.TemporaryDirectory() as data,
        Server(Path(data)) as server,
        sync_playwright() as playwright,
    ):
        party = Party(chromium.launch(playwright), server)
        phone = party.lay(table).phone("al", BIG_PHONE, device_scale_factor=3)
        has_ink(phone, 500, 750)
        session = phone.context.new_cdp_session(phone)
        session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        phone.evaluate(STOPWATCH)
        for stroke in range(8):
            turns = (doodles.arc(500, 750, 100 + 40 * stroke, 600, 0, 360) for _ in range(4))
            draw(phone, [point for turn in turns for point in turn])
        print("| Event | Count | Median | p99 | Slowest |\n|---|--:|--:|--:|--:|")
        for event, times in phone.evaluate("times").items():
            p99 = statistics.quantiles(times, n=100, method="inclusive")[98]
            figures = " | ".join(f"{t:.1f} ms" for t in (statistics.median(times), p99, max(times)))
            print(f"| `{event}` | {len(times)} | {figures} |")


if __name__ == "__main__":
    main()
