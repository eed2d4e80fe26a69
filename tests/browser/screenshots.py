"""Photographs every scene into screenshots/, one sheet each: the TV, then the phones."""

import argparse
import base64
import io
import tempfile
from functools import partial
from itertools import pairwise
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tadawak.store import clubs, database
from tests.browser import audits, automatic_scenes, chromium, party, scenes
from tests.client import Client
from tests.clubs import history
from tests.clubs.clubhouse import Clubhouse
from tests.server import Server

ROOT = Path(__file__).parents[2]
SIZES = {f"{width}x{height}": (width, height) for width, height in party.PHONES}
FOR_THE_DOCS = {
    "answer": "tadaaam",
    "answering": "dawak",
    "lobby": "lobby",
    "snatch": "snatch",
    "all_answer": "everyone",
    "how_it_split": "split",
    "podium": "podium",
    "opening_tadaaam": "opening",
}
VISIONS = ("deuteranopia", "protanopia", "tritanopia", "achromatopsia")
_MARGIN = 16
_AS_IF_CLICKED = "document.querySelector('.sound-hint')?.remove()"
_REPLAY = 2200  # The longest moment that is painted by script, not by CSS.


def photograph(show, name, names, tv, phones, adjust):
    table, holders = automatic_scenes.ALL[name](names)
    show.lay(table, in_a_club=True)
    others = [p for p in table.players if p not in holders and table.device(p)]
    extras = [Client(show.server, show.code, "player", token=table.token(p)) for p in others]
    pages = [show.tv(page=tv, host=True)]
    pages += [show.phone(who, page=page) for who, page in zip(holders, phones, strict=False)]
    adjust(pages)
    tv.evaluate(_AS_IF_CLICKED)
    tv.wait_for_timeout(_REPLAY if name in ("answer", "finale", "wheel") else 200)
    shots = [Image.open(io.BytesIO(page.screenshot(animations="disabled"))) for page in pages]
    for extra in extras:
        extra.close()
    return shots


def film_the_reveal(show, path):
    table = scenes.drawn(scenes.FEW, untimed=True)
    tv, frames = show.lay(table).tv(), []
    tv.evaluate(_AS_IF_CLICKED)
    session = tv.context.new_cdp_session(tv)

    def keep(frame):
        frames.append((frame["metadata"]["timestamp"], base64.b64decode(frame["data"])))
        session.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    guests = [Client(show.server, show.code, "player", token=table.token(p)) for p in scenes.FEW]
    session.on("Page.screencastFrame", keep)
    session.send("Page.startScreencast", {"format": "png", "maxWidth": 800, "everyNthFrame": 3})
    tv.wait_for_timeout(900)
    for who, text, wait in (
        (1, None, 3000),
        (3, "a nervous submarine", 1600),
        (2, "goldfish", 4500),
    ):
        guests[who].act("guess", text=text) if text else guests[who].act("open")
        tv.wait_for_timeout(wait)
    session.send("Page.stopScreencast")
    times, images = zip(*frames, strict=True)
    first, *rest = (Image.open(io.BytesIO(image)) for image in images)
    lasts = [round(1000 * (later - at)) for at, later in pairwise((*times, times[-1] + 2))]
    first.save(path, save_all=True, append_images=rest, duration=lasts, loop=0, quality=60)
    for guest in guests:
        guest.close()


def photograph_a_club(show, laptop, phone):
    club = Clubhouse(database.connect(show.server.database_url))
    club.run(history.add_evenings, club.id, 7, [*scenes.FEW, "Eli", "Fay"], 5, 0)
    club.run(clubs.touch, club.id, name="Thursday night")
    laptop.goto(f"{show.url}/club/{club.id}#key={club.key}")
    laptop.locator(".records").wait_for()
    phone.goto(f"{show.url}/{club.evening('Ben').commit().room.code}")
    phone.locator(".regulars .quiet").wait_for()
    club.engine.dispose()
    return [Image.open(io.BytesIO(page.screenshot())) for page in (laptop, phone)]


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
    parser.add_argument("scenes", nargs="*", default=list(automatic_scenes.ALL))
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
        if options.docs:
            sheet(photograph_a_club(show, tv, phones[0])).save(folder / "club.webp", quality=85)
            film_the_reveal(show, folder / "reveal.webp")
        print(f"Saved in {folder}.", *show.problems, sep="\n")


if __name__ == "__main__":
    main()
