"""How long a real TV and phone take to play on when their node is killed, frozen or stopped."""

import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import sync_playwright

from tests.browser import chromium, scenes
from tests.browser.party import Party, button
from tests.deploy import programs
from tests.deploy.cluster import FAULTS, Cluster

_TRIALS = 12


def trial(browser, cluster, fault, rng):
    """From the fault until the TV shows a roll that was tapped just after it."""
    table = scenes.rolling_first(scenes.FEW)[0]
    party = Party(browser, cluster, reduced_motion="reduce").lay(table)
    tv, moderator = party.tv(), party.phone("Ana")
    node = cluster.owner(party.code)
    time.sleep(rng.random())  # Anywhere between two health checks.
    began = time.monotonic()
    with getattr(cluster, fault)(node):
        button(moderator, "Roll the die").dispatch_event("click")
        while not tv.locator("[data-phase=reading]").count():
            assert time.monotonic() < began + 60
            time.sleep(0.02)
        took = time.monotonic() - began
    party.close()
    return took


def main():
    with (
        tempfile.TemporaryDirectory(prefix="tadawak-bench-") as folder,
        programs.postgres() as postgres,
        Cluster(Path(folder), postgres.new_database()) as cluster,
        sync_playwright() as playwright,
    ):
        browser, rng = chromium.launch(playwright), Random(1)
        for fault in FAULTS:
            times = [trial(browser, cluster, fault, rng) for _ in range(_TRIALS)]
            print(f"{fault}: median {median(times):.1f} s, worst {max(times):.1f} s", flush=True)


if __name__ == "__main__":
    main()
