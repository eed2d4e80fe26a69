"""Photographs every scene into screenshots/, one sheet each: the TV, then the phones."""

import argparse
import io
import tempfile
from functools import partial
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser import audits, chromium, party, scenes
from tests.client import Client
from tests.server import Server

ROOT = Path(__file__).parents[2]
SIZES = {f"{width}x{height}": (width, height) for width, height in party.PHONES}
FOR_THE_DOCS = {
    "answer": "tadaaam",
    "answering": "dawak",
    "lobby": "lobby",
    "snatch": "snatch",
    "podium": "podium",
    "opening_tadaaam": "opening",
}
VISIONS = ("deuteranopia", "protanopia", "tritanopia", "achromatopsia")
_MARGIN = 16
_REPLAY = 2200  # The longest moment that is painted by script, not by CSS.


def photograph(show, name, names, tv, phones, adjust):
    table, holders = scenes.SCENES[name](names)
    show.lay(table)
    others = [player for player in table.players if player not in holders]
    extras = [Client(show.server, show.code, "player", token=table.token(p)) for p in others]
    pages = [show.tv(page=tv, host=True)]
    pages += [show.phone(who, page=page) for who, page in zip(holders, phones, strict=False)]
    adjust(pages)
    tv.wait_for_timeout(_REPLAY if name in ("answer", "finale", "wheel") else 200)
    shots = [Image.open(io.BytesIO(page.screenshot(animations="disabled"))) for page in pages]
    for extra in extras:
        extra.close()
    return shots


def adjust(options, pages):
    for phone in pages[1:] if options.large_text else ():
        audits.set_text_size(phone, 2)
    for page in pages if options.vision else ():
        session = page.context.new_cdp_session(page)
        session.send("Emulation.setEmulatedVisionDeficiency", {"type": options.vision})


def sheet(shots):
    height = shots[0].height
    if shots[-1].width > shots[-1].height and len(shots) > 1:
        shots = [shot.resize((shot.width * 390 // shot.height, 390)) for shot in shots]
        height = 390
    shots = [shot.resize((shot.width * height // shot.height, height)) for shot in shots]
    width = sum(shot.width + _MARGIN for shot in shots) - _MARGIN
    picture, left = Image.new("RGB", (width, height), "#fff6e3"), 0
    for shot in shots:
        picture.paste(shot, (left, 0))
        left += shot.width + _MARGIN
    return picture


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", nargs="*", default=list(scenes.SCENES))
    parser.add_argument("--crowd", action="store_true", help="16 long names, on a 1080p TV")
    parser.add_argument("--phone", choices=SIZES, default="360x640")
    parser.add_argument("--language", default="en")
    parser.add_argument("--three", action="store_true", help="the fewest players")
    parser.add_argument("--large-text", action="store_true", help="200%% on the phones")
    parser.add_argument("--vision", choices=VISIONS, help="as seen with a colour blindness")
    parser.add_argument("--docs", action="store_true", help="remake the pictures in docs/")
    options = parser.parse_args()
    folder = ROOT / ("docs/pictures" if options.docs else "screenshots")
    folder.mkdir(exist_ok=True, parents=True)
    names = scenes.CROWD if options.crowd else scenes.FEW[: 3 if options.three else None]
    with (
        tempfile.TemporaryDirectory() as data,
        Server(Path(data), public_url="http://192.168.1.20:8000") as server,
        sync_playwright() as playwright,
    ):
        show = party.Party(chromium.launch(playwright), server, locale=options.language)
        tv = show.device(party.BIG_TV if options.crowd else party.TV)
        phones = [show.device(SIZES[options.phone], touch=True) for _ in range(3)]
        for name in FOR_THE_DOCS if options.docs else options.scenes:
            picture = sheet(photograph(show, name, names, tv, phones, partial(adjust, options)))
            file = FOR_THE_DOCS[name] if options.docs else name
            picture.save(folder / f"{file}.{'webp' if options.docs else 'png'}", quality=85)
        print(f"Saved in {folder}.", *show.problems, sep="\n")


if __name__ == "__main__":
    main()
