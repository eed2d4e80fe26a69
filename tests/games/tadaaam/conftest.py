import pytest

from tests.games.tadaaam.table import TadaaamTable
from tests.table import FRIENDS


@pytest.fixture
def table():
    """Al, Bo, Cy and Di sit clockwise. The first board is Al's, and Bo holds it."""
    return TadaaamTable(*FRIENDS)
