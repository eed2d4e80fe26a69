"""What any release stored opens whole in this one."""

import gzip
import json

import pytest
from tadawak.room.referee import Referee
from tadawak.room.wire import Hello

from tadawak.room import own_cards
from tadawak.room.snapshot import FORMAT
from tadawak.store import database, galleries, rooms
from tests.store.saved import FOLDER
from tests.table import Table


def holds(new, old):
    """A later release may add fields to a view, and no more."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_saved_room_in_each_phase_opens_with_its_ink_packs_and_gallery(tmp_path, version):
    (tmp_path / "saved.db").write_bytes(gzip.decompress((FOLDER / f"{version}.db.gz").read_bytes()))
    expected = json.loads(gzip.decompress((FOLDER / f"{version}.json.gz").read_bytes()))
    engine, table, phases = database.connect(f"sqlite:///{tmp_path}/saved.db"), Table(), set()
    database.migrate(engine)
    with engine.begin() as connection:
        for code, saved in expected.items():
            loaded = rooms.load(connection, code)
            packs = {
                pack: own_cards.as_deck(game, json.loads(items))
                for pack, (game, items) in loaded.packs.items()
            }
            assert [len(deck["own"]) for deck in packs.values()] == [1]
            assert {half: len(drawn) for half, drawn in loaded.ink.items()} == saved["strokes"]
            pictures = galleries.encoded_pictures(connection, loaded.room.gallery.id)
            assert len(pictures) == saved["pictures"]
            referee = Referee(loaded.room, loaded.ink, packs, table.services)
            for who, view in saved["views"].items():
                member = referee.hello(
                    Hello(type="hello", role="player", token=table.token(who)), ""
                )
                assert holds(json.loads(referee.rendered.view(member.id))["game"], view["game"])
                phases.add(view["game"] and (view["game"]["name"], view["game"]["phase"]))
    engine.dispose()
    assert len(phases) == 1 + 7 + 10
