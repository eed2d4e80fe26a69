import pytest
from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.party import Party


# Not for the whole session: while Playwright runs, no other event loop can.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture
def party(browser, server):
    """Any console error on any of its pages fails the test."""
    # Endless animations would only take the processor from the other pages.
    party = Party(browser, server, reduced_motion="reduce")
    yield party
    party.close()
    assert party.problems == []
