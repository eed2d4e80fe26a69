import pytest
from hypothesis import HealthCheck, settings

from tests.client import Client
from tests.server import Server

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
    assert running.errors == ""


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
