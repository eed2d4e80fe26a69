import pytest

from tests.games.dawak.table import DawakTable
from tests.table import FRIENDS


@pytest.fixture
def lobby():
    return DawakTable(*FRIENDS)


@pytest.fixture
def table(lobby):
    """Al, Bo, Cy and Di sit clockwise, and Al moderates first."""
    return lobby.begin()
