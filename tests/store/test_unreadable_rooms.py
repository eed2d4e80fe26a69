import pytest

from tests.games.tadaaam.table import TadaaamTable
from tests.server import Server
from tests.store.unreadable import HARMS, harmed
from tests.table import FRIENDS


@pytest.mark.served
def test_a_newer_or_damaged_room_says_which_it_is_and_keeps_every_token(
    database_url, tmp_path, connect
):
    table = TadaaamTable(*FRIENDS)
    table.add_pack("tadaaam", [{"word": "our old car"}])
    table.begin(untimed=True).play_until("right").draw("al")
    token, told = table.token("al"), {}
    with Server(tmp_path, database_url=database_url) as server:
        code, bearer = server.lay(table), {"authorization": f"Bearer {token}"}
        for harm in HARMS:
            with harmed(database_url, harm):
                al = connect(server, code, "player", token=token)
                packs = server.http.get(f"/api/packs?room={code}&game=dawak", headers=bearer)
                assert packs.json()["code"] == al.frames[-1]["code"]
                told[harm] = al.frames[-1]["code"], al.close_code, packs.status_code
        al = connect(server, code, "player", token=token)
        assert (al.game["phase"], len(al.of_type("ink")[0]["strokes"])) == ("right", 1)
    assert told == dict.fromkeys(HARMS, ("damaged_room", 4002, 500)) | {
        "newer": ("newer_data", 1013, 503)
    }
    assert server.errors.count(f"Room {code} is damaged") == 2 * (len(HARMS) - 1)
    assert server.errors.count(f"Room {code} was saved by a newer release") == 1
    for secret in (al.game["word"], table.device("al").token_hash[:8], "Traceback"):
        assert secret not in server.errors
