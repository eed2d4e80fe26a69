"""What any release stored opens whole in this one, and plays on to the podium."""

import orjson
import pytest

from tadawak.room.upgrades import FORMAT
from tadawak.store import database, galleries
from tests.player import play_to_the_podium
from tests.server import Server
from tests.store import saved
from tests.store.loaded import load
from tests.table import Table

PHASES = 1 + 7 + 10  # The lobby, Tadaaam!'s and DAWAK's.
SERVED = ["1-served", *map(str, range(2, FORMAT + 1))]


def holds(new, old):
    """A later release may add fields to a view and languages to the decks, and no more."""
    if isinstance(old, dict):
        if "languages" in old:
            new = new | {
                "languages": [each for each in new["languages"] if each in old["languages"]]
            }
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def test_rooms_that_format_1_played_in_memory_open_with_their_ink_packs_and_gallery(empty):
    saved.restore("1", empty)
    database.migrate(empty)
    phases = set()
    for code, then in saved.expected("1").items():
        loaded = load(empty, code)
        with empty.begin() as connection:
            gallery = loaded.room.gallery.id
            pictures = [
                orjson.loads(galleries.encoded_picture(connection, gallery, picture))
                for picture in galleries.picture_ids(connection, gallery)
            ]
        assert [len(deck["own"]) for deck in loaded.packs.values()] == [1]
        # The ink of old boards is kept once, in the gallery.
        strokes = {
            f"{picture['id']}-{side}": len(picture[side])
            for picture in pictures
            for side in ("right", "left")
        }
        strokes |= {canvas: len(drawn) for canvas, drawn in loaded.ink.items()}
        assert strokes == then["strokes"]
        assert len(pictures) == then["pictures"]
        table = Table()
        table.load(loaded.room, loaded.ink, loaded.packs)
        for who, view in then["views"].items():
            table.ids[who] = viewer = table.reconnect(who).viewer
            assert holds(orjson.loads(table.encoded_view(viewer))["game"], view["game"])
            phases.add(view["game"] and (view["game"]["name"], view["game"]["phase"]))
    assert len(phases) == PHASES


@pytest.mark.served
@pytest.mark.parametrize("name", SERVED)
def test_a_served_room_in_each_phase_shows_what_it_did_and_plays_on_with_its_old_tokens(
    name, empty, database_url, tmp_path
):
    saved.restore(name, empty)
    phases = set()
    with Server(tmp_path, database_url=database_url) as server:
        for code, then in saved.expected(name).items():
            now, clients = saved.shown(server, code, then["tokens"])
            for pack in then["shown"]["packs"]:
                now["packs"][pack] = saved.pack_items(server, code, pack, then["tokens"]["host"])
            assert holds(now, then["shown"]), then["scene"]
            game = now["devices"]["host"]["view"]["game"]
            phases.add(game and (game["name"], game["phase"]))
            assert play_to_the_podium(clients)["winners"], then["scene"]
    assert len(phases) == PHASES
    assert server.errors == ""
