import pytest

from tadawak.store import database


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.deploy)])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/test.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def empty(database_url):
    engine = database.connect(database_url)
    yield engine
    engine.dispose()


@pytest.fixture
def engine(empty):
    database.migrate(empty)
    return empty
