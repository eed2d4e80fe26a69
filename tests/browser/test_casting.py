import pytest
from playwright.sync_api import expect

from tests.browser.party import TV, Party, button, in_phase
from tests.server import Server

# No Chromecast is at hand, so the browser's chooser is the one part that is replaced.
CHOOSER = """() => { window.PresentationRequest = class {
  constructor(url) { this.url = url }
  async start() { document.body.dataset.cast = this.url }
} }"""


def test_the_tv_goes_full_screen_and_back(party):
    tv = party.new_tv()
    button(tv, "Full screen").click()
    expect(tv.locator(":fullscreen")).to_have_count(1)
    button(tv, "Full screen").click()
    expect(tv.locator(":fullscreen")).to_have_count(0)


def test_there_is_no_cast_button_where_the_browser_cannot_cast(party):
    tv = party.new_tv()
    expect(button(tv, "Full screen")).to_be_visible()
    expect(button(tv, "Cast to a TV")).to_have_count(0)


@pytest.fixture
def laptop(browser, tmp_path):
    """At localhost, which a browser counts as secure."""
    with Server(tmp_path, public_url="https://party.example") as server:
        party = Party(browser, server)
        party.url = f"http://localhost:{server.port}"
        yield party
        party.close()


def test_the_cast_button_sends_the_address_that_the_tv_can_reach(laptop):
    tv = laptop.new_tv()
    expect(button(tv, "Cast to a TV")).to_be_visible()
    tv.evaluate(CHOOSER)
    button(tv, "Cast to a TV").click()
    address = f"https://party.example/tv/{laptop.code}"
    expect(tv.locator("body")).to_have_attribute("data-cast", address)


def test_a_smart_tv_attaches_with_the_address_and_the_code(party):
    party.new_tv()
    party.join("Al")
    smart = party.device(TV)
    smart.goto(party.url)
    smart.get_by_label("Room code").fill(party.code.lower())
    smart.get_by_text("Show that room on this TV").click()
    in_phase(smart, "lobby")
    expect(smart.get_by_text("Al", exact=True)).to_be_visible()
