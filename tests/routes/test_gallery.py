import sys

import pytest
from sqlalchemy import delete

from tadawak.store.tables import rooms
from tests.games.tadaaam.table import TadaaamTable
from tests.player import LINE
from tests.processes import until
from tests.server import Server
from tests.table import FRIENDS


def show_boards(host, count):
    """Skips from one closed board to the next."""
    for _ in range(3 * count):
        host.act("skip")


@pytest.fixture
def table():
    return TadaaamTable(*FRIENDS).begin(turns=1, free_words=True).play_until("closed")


@pytest.fixture
def captain(server, connect, table):
    return connect(server, server.lay(table), "player", token=table.token("al"))


def address(client):
    return f"/api/galleries/{client.view['gallery']}"


def words(server, url):
    return [picture["word"] for picture in server.http.get(url).json()["pictures"]]


def test_a_gallery_holds_the_revealed_boards_and_no_other(server, captain):
    assert captain.view["gallery"] is None
    show_boards(captain, 1)
    captain.act("skip")
    [picture] = server.http.get(address(captain)).json()["pictures"]
    assert (picture["word"], picture["artists"]) == ("al's thing", ["al", "bo"])
    assert [stroke["points"] for stroke in picture["right"] + picture["left"]] == [LINE, LINE]


def test_a_gallerys_link_cannot_be_guessed(server, connect):
    room = server.open_room()
    phones = [connect(server, room["code"], "player", name=name) for name in "abc"]
    phones[0].act("start", game="tadaaam")
    while not phones[0].view["gallery"]:
        phones[0].act("skip")
    assert len(bytes.fromhex(phones[0].view["gallery"])) == 16


def test_only_the_captain_and_the_host_can_take_a_board_down(server, captain, table):
    show_boards(captain, 4)
    url, board = address(captain), {"board": captain.game["shown"][0]["id"]}
    for who, status in {"nobody": 403, "bo": 403, "al": 204, "host": 204}.items():
        headers = {"authorization": f"Bearer {table.token(who)}"}
        assert server.http.delete(url, params=board, headers=headers).status_code == status
    assert words(server, url) == ["bo's thing", "cy's thing", "di's thing"]
    captain.until(lambda: len(captain.game["shown"]) == 3)


def test_a_removed_gallerys_link_stays_dead_though_the_party_goes_on(server, captain):
    show_boards(captain, 1)
    old = address(captain)
    captain.act("take_down", board=None)
    show_boards(captain, 1)
    assert server.http.get(old).status_code == 404
    assert words(server, address(captain)) == ["bo's thing"]


def test_a_gallery_outlives_a_crash_the_next_game_and_its_room(tmp_path, connect, table):
    with Server(tmp_path) as server:
        code = server.lay(table)
        captain = connect(server, code, "player", token=table.token("al"))
        show_boards(captain, 4)
        url, best = address(captain), captain.game["shown"][2]["id"]
        captain.act("favourite", board=best)
        captain.act("start", game="dawak")
        server.kill()
    with Server(tmp_path, room_hours=1e-9) as server:
        until(lambda: server.http.get(f"/{code}").status_code == 404, "the room's sweep")
        assert (len(words(server, url)), server.http.get(url).json()["masterpieces"]) == (4, [best])
        headers = {"authorization": f"Bearer {table.token('al')}"}
        server.http.delete(url, params={"board": best}, headers=headers)
        assert len(words(server, url)) == 3
    with Server(tmp_path, gallery_days=1e-9) as server:
        until(lambda: server.http.get(url).status_code == 404, "the gallery's sweep")


REMOVES_A_BOARD_AFTER_THE_CHECK = """
from tadawak import cli
from tadawak.store import galleries
hung = galleries.picture_ids
galleries.picture_ids = lambda *args, **named: ["gone", *hung(*args, **named), "gone"]
galleries.hangs = lambda *_, **__: True
cli.main()"""


def test_a_board_that_is_removed_just_before_it_is_sent_breaks_no_answer(tmp_path):
    command = (sys.executable, "-P", "-c", REMOVES_A_BOARD_AFTER_THE_CHECK)
    with Server(tmp_path, command=command) as server:
        code = server.lay(TadaaamTable(*FRIENDS).begin(turns=1).play_until("over"))
        url = f"/api/galleries/gallery-{code}"
        assert len(words(server, url)) == 4
        assert server.http.get(f"{url}/boards/gone").status_code == 404
    assert server.errors == ""


def test_the_runner_up_moves_up_when_the_room_is_long_gone(server):
    table = TadaaamTable(*FRIENDS).begin(turns=1).play_until("over")
    best, second = (board["id"] for board in table.game()["shown"][:2])
    for who, board in (("al", best), ("bo", best), ("cy", second)):
        table.act(who, "favourite", board=board)
    code = server.lay(table)
    with server.database() as connection:
        connection.execute(delete(rooms).where(rooms.c.code == code))
    url, key = f"/api/galleries/{table.room.gallery.id}", f"Bearer {table.token('al')}"
    server.http.delete(url, params={"board": best}, headers={"authorization": key})
    assert server.http.get(url).json()["masterpieces"] == [second]


def test_a_picture_that_the_first_release_hung_loses_its_cleared_ink(server, table):
    server.lay(table.play_until("answer"))
    gallery = table.room.gallery.id
    [picture] = server.http.get(f"/api/galleries/{gallery}").json()["pictures"]
    [kept] = picture["right"]
    regret = [kept | {"points": [[7, 7]]}, kept | {"points": []}]
    server.rehang(gallery, right=[*regret, kept], left=regret)
    server.kill()  # It keeps what it has read, since a hung board never changes.
    [picture] = server.start().http.get(f"/api/galleries/{gallery}").json()["pictures"]
    assert (picture["right"], picture["left"]) == ([kept], [])
