import os

import pytest
from hypothesis import HealthCheck, Phase, settings

from tests.client import Client
from tests.deploy import programs
from tests.server import Server

settings.register_profile(
    "seeded",
    derandomize=True,
    phases=[Phase.explicit, Phase.generate],  # Shrinking a seed takes minutes, and tells nothing.
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since a browser test often waits for a game's clock."""
    return min(os.cpu_count() + 1, 8)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
    assert running.errors == ""


@pytest.fixture(scope="session")
def postgres():
    with programs.postgres() as running:
        yield running


# Not for the whole session: while Playwright runs, no other event loop can.
@pytest.fixture(scope="module")
def browser():
    # Imported late, so that `make check` does not wait for them.
    from playwright.sync_api import sync_playwright

    from tests.browser import chromium

    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture
def connect():
    """Makes clients, and closes them after the test."""
    clients = []

    def make(*arguments, **hello):
        clients.append(Client(*arguments, **hello))
        return clients[-1]

    yield make
    for client in clients:
        client.close()
