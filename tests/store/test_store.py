import asyncio
import threading
import time
from functools import partial

import orjson
import pytest
from sqlalchemy.exc import OperationalError, SQLAlchemyError

from tadawak.games.gallery import Picture
from tadawak.games.ink import Stroke
from tadawak.games.refusal import Refusal
from tadawak.room import snapshot
from tadawak.room.effects import GalleryInfo
from tadawak.store import database, galleries, packs, rooms, saving
from tadawak.store.faults import cause_of
from tadawak.store.store import Store
from tests.processes import until
from tests.store.loaded import load
from tests.table import Table

POSTGRES = pytest.param("postgresql", marks=pytest.mark.deploy)


@pytest.fixture
def connection(engine):
    with engine.begin() as connection:
        rooms.create(connection, Table().room)
        yield connection


def stroke(x):
    return Stroke.of({"colour": 0, "width": 1, "points": [[x, 0]], "joined": False})


def save_of(loaded, stored_ink=(), ink=()):
    room = loaded.room
    return saving.Save(room.code, loaded.epoch, snapshot.dump(room), dict(stored_ink), dict(ink))


def test_a_code_is_given_out_once(connection):
    assert not rooms.create(connection, Table().room)


def test_a_room_comes_back_with_its_ink_as_it_was_last_saved(engine):
    a, b, c = map(stroke, range(3))
    drawn, corrected = {"one": (a, b), "two": (a,)}, {"one": (a, c)}
    with engine.begin() as connection:
        rooms.create(connection, Table().room)
        loaded = rooms.take(connection, "KXPT")
        loaded.room.language = "de"
        saving.save(connection, [save_of(loaded, {}, drawn)])
        saving.save(connection, [save_of(loaded, drawn, corrected)])
    back = load(engine, "KXPT")
    assert back.room == loaded.room
    assert {half: [s.encoded for s in strokes] for half, strokes in back.ink.items()} == {
        "one": [a.encoded, c.encoded]
    }


def test_an_earlier_owner_of_a_room_can_no_longer_write(connection):
    earlier, later = rooms.take(connection, "KXPT"), rooms.take(connection, "KXPT")
    saving.save(connection, [save_of(later)])
    with pytest.raises(saving.Superseded):
        saving.save(connection, [save_of(earlier)])


@pytest.mark.parametrize("database_url", [POSTGRES], indirect=True)
def test_a_node_that_freezes_before_its_commit_loses_its_lock_and_its_write(engine):
    with engine.begin() as connection:
        rooms.create(connection, Table().room)
        loaded = rooms.take(connection, "KXPT")
    with engine.connect() as frozen, engine.connect() as other:
        loaded.room.language = "de"
        saving.save(frozen, [save_of(loaded, ink={"one": (stroke(1), stroke(2))})])
        other.exec_driver_sql("SET lock_timeout = '30s'")
        assert rooms.take(other, "KXPT").room.language == "en"
        with pytest.raises(SQLAlchemyError) as hung_up:
            frozen.commit()
    assert cause_of(hung_up.value) == "unreachable"


@pytest.mark.parametrize("database_url", [POSTGRES], indirect=True)
def test_once_a_read_has_found_the_database_restarted_writes_work_again(
    engine, database_url, caplog
):
    async def restart_between_writes():
        store, other = Store(engine), database.connect(database_url)
        await store.write(partial(rooms.create, room=Table(code="A").room))
        await store.read(partial(rooms.exists, code="A"))
        with other.connect() as connection:
            connection.exec_driver_sql(
                "SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity"
                " WHERE datname = current_database() AND pid <> pg_backend_pid()"
            )
        other.dispose()
        with pytest.raises(Refusal, match="storage_down"):
            await store.read(partial(rooms.exists, code="A"))
        await asyncio.to_thread(until, lambda: "works again" in caplog.text, "the recovery")
        is_created = await store.write(partial(rooms.create, room=Table(code="B").room))
        await store.close()
        return is_created

    assert asyncio.run(restart_between_writes())


def test_a_sweep_takes_idle_rooms_with_their_packs_and_spares_those_in_use(connection):
    rooms.create(connection, Table(code="BUSY").room)
    packs.add(connection, "KXPT", "pack", "dawak", b"[]")
    assert packs.read(connection, "KXPT", "pack") == ("dawak", b"[]")
    rooms.sweep(connection, time.time(), in_use=["BUSY"])
    assert list(rooms.epochs(connection, ["KXPT", "BUSY"])) == ["BUSY"]
    assert packs.read(connection, "KXPT", "pack") is None


def test_a_gallery_keeps_its_pictures_in_order_until_they_are_taken_down(connection):
    galleries.save(connection, GalleryInfo("wall", "KXPT", ("keeper",), ()))
    for name in "cab":
        galleries.add_picture(connection, "wall", Picture(name, "kite", ["Al"], (stroke(1),), ()))
    galleries.remove(connection, "wall", "a")
    assert galleries.picture_ids(connection, "wall") == ["c", "b"]
    assert orjson.loads(galleries.encoded_picture(connection, "wall", "b"))["word"] == "kite"
    assert [galleries.idle(connection, time.time() + s) for s in (-60, 1)] == [[], ["wall"]]
    galleries.remove(connection, "wall", None)
    assert galleries.info(connection, "wall") is None


def test_one_failed_write_in_a_shared_commit_fails_no_other(engine):
    def create(connection, code):
        rooms.create(connection, Table(code=code).room)
        if code == "BAD":
            raise ZeroDivisionError

    async def write_together():
        store, codes = Store(engine), ["A", "B", "BAD", "C"]
        writes = (store.write(partial(create, code=code)) for code in codes)
        errors = await asyncio.gather(*writes, return_exceptions=True)
        stored = [code for code in codes if await store.read(partial(rooms.exists, code=code))]
        await store.close()
        return [code for code, error in zip(codes, errors, strict=True) if error], stored

    assert asyncio.run(write_together()) == (["BAD"], ["A", "B", "C"])


def test_a_database_that_is_down_is_not_tried_again_for_each_room(engine):
    tries, all_waiting = [], threading.Event()

    def down(connection):
        tries.append(connection)
        raise OperationalError("", None, TimeoutError())

    async def write_together():
        store = Store(engine)
        holding_up = asyncio.ensure_future(store.write(lambda _: all_waiting.wait()))
        writes = asyncio.gather(*(store.write(down) for _ in range(8)), return_exceptions=True)
        asyncio.get_running_loop().call_soon(all_waiting.set)
        errors = await writes
        await asyncio.gather(holding_up, return_exceptions=True)
        await store.close()
        return {type(error) for error in errors}

    assert asyncio.run(write_together()) == {Refusal}
    assert len(tries) == 1
