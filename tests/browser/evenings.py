"""What whole evenings need: the way in from the home page, and guests to fill the room."""

import io

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser import party as pages
from tests.client import Client
from tests.player import LINE


def scan(picture):
    pages.until(picture.page, "the QR code", "(img) => img.naturalWidth", picture.element_handle())
    return zxingcpp.read_barcode(Image.open(io.BytesIO(picture.screenshot()))).text


def host_a_party(party):
    tv = party.device(pages.TV)
    tv.goto(party.url)
    tv.get_by_role("link", name="Host a party").click()
    party.code = tv.locator("[data-code]").get_attribute("data-code")
    return tv


def open_the_panel(tv):
    tv.get_by_role("button", name="host panel").click()
    expect(tv.frame_locator(".panel iframe").locator(".bar")).to_contain_text("Host")
    return tv.frame_locator(".panel iframe")


def take_the_remote(party, tv):
    pages.button(tv.locator(".panel"), "Use my phone").click()
    expect(tv.locator(".private-code")).to_have_count(0)
    pages.button(tv, "Show my private code").click()
    link, remote = scan(tv.locator(".private-code .qr")), party.device(pages.PHONE, touch=True)
    remote.goto(link)
    pages.sees(tv, "A phone is in charge now")
    pages.button(tv.get_by_role("dialog"), "Close").click()
    return remote, link


def click(page, *labels):
    """In the top sheet, if one is open. For a page with no touch screen too."""
    for label in labels:
        page.get_by_role("button", name=label).last.click()


class Extras:
    """Guests on bare sockets, since forty browsers would not fit into a test."""

    def __init__(self, party, names):
        self._party = party
        self.clients = [Client(party.server, party.code, "player", name=name) for name in names]

    @property
    def game(self):
        return self.clients[0].game

    @property
    def state(self):
        return self._party.server.stored(self._party.code).match.state

    def each(self, kind, fields=lambda place, game: {}):
        """Whoever may do this now, does."""
        for place, client in enumerate(self.clients):
            client.frames.clear()
            if kind in (game := client.game).get("may", ()):
                client.attempt(kind, **fields(place, game))

    def until(self, condition):
        for client in self.clients:
            client.until(lambda c=client: c.game and condition(c.game))

    def until_phase(self, phase):
        self.until(lambda game: game["phase"] == phase)

    def close(self):
        for client in self.clients:
            client.close()


def draw_a_turn(extras, phones):
    """From the pick to the first board."""
    for phase in ("choosing", "right", "left"):
        extras.until_phase(phase)
        drawers, ids = (
            extras.game["drawers"],
            {p["name"]: p["id"] for p in extras.clients[0].view["players"]},
        )
        for phone in (phone for name, phone in phones.items() if ids[name] in drawers):
            pages.in_phase(phone, phase)
            if phase == "choosing":
                phone.locator(".entries .button").first.tap()
            else:
                pages.draw(phone)
                pages.is_stored(phone).locator(".tools > .button").tap()
            pages.is_stored(phone)
        if phase == "choosing":
            extras.each("choose", lambda _, game: {"number": game["card"][0]["number"]})
        else:
            for client in extras.clients:
                if client.id in drawers:
                    client.act("stroke", colour=1, width=1, points=LINE)
                    client.act("done")
    extras.until(lambda game: "board" in game)
