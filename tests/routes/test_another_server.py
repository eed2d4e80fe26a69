"""`create_app()` under an ASGI server that is not uvicorn."""

import sys

import pytest
from websockets.exceptions import InvalidStatus

from tests import heavy, other_server
from tests.player import play_to_the_podium
from tests.server import Server


@pytest.fixture(scope="module")
def hypercorn(tmp_path_factory):
    command = (sys.executable, "-P", other_server.__file__)
    with Server(tmp_path_factory.mktemp("hypercorn"), command=command) as running:
        assert running.http.get("/").headers["server"].startswith("hypercorn")
        yield running
    assert running.errors == ""


@pytest.mark.parametrize("game", ["tadaaam", "dawak"])
def test_a_whole_game_is_played(hypercorn, connect, game):
    room = hypercorn.open_room()
    names = ("Al", "Bo", "Cy")
    clients = {
        n: connect(hypercorn, room["code"], "player", name=n, takes_patches=True) for n in names
    }
    host = clients["host"] = connect(hypercorn, room["code"], "screen", token=room["host_token"])
    host.act("start", game=game)
    assert play_to_the_podium(clients)["winners"]


def test_more_ink_than_may_be_unread_at_once_all_arrives(hypercorn, connect):
    tv = connect(hypercorn, hypercorn.lay(heavy.podium(players=3, turns=1, strokes=200)), "screen")
    tv.until(lambda: tv.has_the_podiums_ink)
    assert sum(len(str(frame)) for frame in tv.of_type("ink")) > 200_000


def test_those_who_may_not_come_in_are_told(hypercorn, connect):
    assert connect(hypercorn, "OOOO", "screen").close_code == 4000
    with pytest.raises(InvalidStatus):
        connect(hypercorn, hypercorn.open_room()["code"], origin="http://elsewhere.test")
