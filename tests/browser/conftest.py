import pytest

from tests.browser.party import Party


@pytest.fixture
def party(browser, server):
    """Any console error on any of its pages fails the test."""
    # Endless animations would only take the processor from the other pages.
    party = Party(browser, server, reduced_motion="reduce")
    yield party
    party.close()
    assert party.problems == []
