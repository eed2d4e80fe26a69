import asyncio
from functools import partial

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from tadawak.room import snapshot
from tadawak.store import database, rooms
from tadawak.store.store import Store
from tadawak.store.tables import metadata
from tests.table import Table


@pytest.fixture
def engine(tmp_path):
    engine = database.connect(f"sqlite:///{tmp_path}/test.db")
    database.migrate(engine)
    yield engine
    engine.dispose()


def test_the_migrations_build_the_tables_of_the_models(engine):
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_code_is_given_out_once(engine):
    with engine.begin() as connection:
        assert [rooms.create(connection, Table().room) for _ in range(2)] == [True, False]


def test_an_earlier_owner_of_a_room_can_no_longer_write(engine):
    with engine.begin() as connection:
        rooms.create(connection, Table().room)
        earlier, later = rooms.load(connection, "KXPT"), rooms.load(connection, "KXPT")
        rooms.save(connection, "KXPT", later.epoch, snapshot.dump(later.room))
        with pytest.raises(rooms.Superseded):
            rooms.save(connection, "KXPT", earlier.epoch, b"stale")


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
