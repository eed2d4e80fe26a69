from random import Random

import orjson
import pytest

from tadawak.room.rendered import Public
from tadawak.runtime.client.view_frames import SharedView
from tests.client import Patches
from tests.games.dawak.table import DawakTable
from tests.games.tadaaam.table import TadaaamTable
from tests.table import FRIENDS


class Reader:
    def __init__(self, viewer):
        self.viewer, self.had, self.patches, self.bytes = viewer, None, Patches(), 0

    def read(self, shared, views):
        frame = shared.patch(0, b"null", views.secrets.get(self.viewer, b""), self.had)
        self.had, self.bytes = shared, self.bytes + len(frame)
        return self.patches.add(orjson.loads(frame))


@pytest.mark.parametrize("kind", [TadaaamTable, DawakTable])
@pytest.mark.parametrize(("misses", "share"), [(0, 0.3), (0.3, 0.6)])
def test_patches_add_up_to_each_view_of_a_game_also_for_one_who_misses_some(kind, misses, share):
    table, rng, shared, whole = kind(*FRIENDS), Random(1), None, 0
    readers = [Reader(viewer) for viewer in table.ids.values()]

    def show():
        nonlocal shared, whole
        views = table.so_far.views
        if shared is None or shared.public != views.public:
            shared = SharedView(views.public, shared)
        for reader in readers:
            if rng.random() >= misses:
                whole += len(view := table.encoded_view(reader.viewer))
                assert reader.read(shared, views) == orjson.loads(view)

    show()
    table.begin()
    while show() or table.phase != "over":
        table.play_on()
    table.act("host", "end_game")
    show()
    assert sum(reader.bytes for reader in readers) < share * whole


@pytest.mark.parametrize(
    ("old", "new"), [(False, 0), ([1], [True]), ({"al": 1, "bo": 2}, {"bo": 2, "al": 1})]
)
def test_a_patch_carries_a_change_that_python_takes_for_none(old, new):
    shared, patches = None, Patches()
    for value in (old, new):
        had, news = shared, orjson.dumps({"phase_id": 1, "game": {"field": value}})
        shared = SharedView(Public(b'{"code":"KXPT"}', news), had)
        view = patches.add(orjson.loads(shared.patch(0, b"null", b"", had)))
    assert orjson.dumps(view["game"]) == orjson.dumps({"field": new})
