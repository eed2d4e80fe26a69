"""Opens the database and brings its tables up to date."""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Column, Connection, Engine, MetaData, String, Table, create_engine, event
from sqlalchemy.engine import URL, make_url
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import SQLAlchemyError

from tadawak import paths
from tadawak.store.tables import REVISION, metadata

_LOCK_WAIT = 3  # Seconds. More than a frozen node can hold one.
_POSTGRES = {"connect_timeout": "4", "keepalives_idle": "10", "tcp_user_timeout": "30000"}
_ROWS_AT_ONCE = 500
_MIGRATION_LOCK = 0x7ADA3A4
_VERSION = Table("alembic_version", MetaData(), Column("version_num", String(32), primary_key=True))


class NewerData(Exception):
    """The data was written by a later release than this one."""


def connect(address: str) -> Engine:
    url = make_url(address)
    if url.drivername in ("postgres", "postgresql"):
        url = url.set(drivername="postgresql+psycopg")
    options = {"sqlite": {"timeout": str(_LOCK_WAIT)}, "postgresql": _POSTGRES}
    url = url.set(query={**options.get(url.get_backend_name(), {}), **url.query})
    # Parameters stay out of error messages, and so out of the log: they hold a room's secrets.
    engine = create_engine(url, hide_parameters=True)
    event.listen(engine, "connect", _tune_postgres if is_shared(engine) else _tune_sqlite)
    return engine


def is_shared(engine: Engine) -> bool:
    """Whether other nodes may be using this database."""
    return engine.dialect.name != "sqlite"


def file_of(url: URL) -> Path | None:
    """None for a database that is not an SQLite file."""
    is_file = url.get_backend_name() == "sqlite" and "uri" not in url.query
    return Path(url.database) if is_file and url.database and url.database != ":memory:" else None


def copy(file: Path, target: Path) -> None:
    """Of an SQLite database, even one in use. Copied files could hold half a commit."""
    with closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True)) as source:
        source.execute("SELECT 1 FROM rooms")  # Fails for any other program's.
        source.execute("VACUUM INTO ?", [str(target.absolute())])


def insert_all(connection: Connection, table: Table, rows: Sequence[Mapping[str, object]]) -> None:
    """PostgreSQL would take a list as a pipeline, in which a frozen node's locks never time out."""
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        some = rows[start : start + _ROWS_AT_ONCE]
        if is_shared(connection.engine):
            connection.execute(table.insert().values(some))
        else:
            connection.execute(table.insert(), some)


def revision_of(connection: Connection) -> str | None:
    revision: str | None = connection.scalar(_VERSION.select())
    return revision


def migrate(engine: Engine) -> None:
    with engine.connect() as connection, _alone(connection):
        _VERSION.create(connection, checkfirst=True)
        revision = revision_of(connection)
        if revision is None:
            metadata.create_all(connection)
            connection.execute(_VERSION.insert(), {"version_num": REVISION})
        elif revision != REVISION:
            upgrade(connection, revision)
        connection.commit()
        if not is_shared(engine):  # Only now, since a newer release's file must stay as it is.
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")


def upgrade(connection: Connection, revision: str | None) -> None:
    # Imported late: it would add a sixth to every start.
    from alembic import command
    from alembic.config import Config
    from alembic.script import ScriptDirectory

    config = Config()
    config.set_main_option("script_location", str(paths.MIGRATIONS).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if revision not in {None, *known}:
        raise NewerData
    config.attributes["connection"] = connection
    command.upgrade(config, "head")
    if not is_shared(connection.engine) and (
        table := connection.exec_driver_sql("PRAGMA foreign_key_check").scalar()
    ):
        raise SQLAlchemyError(f"a migration left rows of {table} with no parent")


@contextmanager
def _alone(connection: Connection) -> Iterator[None]:
    """Begins a transaction that other nodes wait for."""
    run = connection.exec_driver_sql
    if is_shared(connection.engine):
        run("SET LOCAL idle_in_transaction_session_timeout = '60s'")
        run("SET LOCAL lock_timeout = 0")
        run(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        yield
        return
    # Alembic alters an SQLite table by dropping it, which would cascade to its child rows.
    run("PRAGMA foreign_keys = OFF")  # Inside a transaction this would do nothing.
    try:
        run("BEGIN IMMEDIATE")  # The driver would start none for CREATE TABLE.
        yield
    finally:
        connection.rollback()
        run("PRAGMA foreign_keys = ON")


def _tune_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA synchronous = FULL")  # An ack must survive a power cut.
    connection.execute("PRAGMA fullfsync = ON")  # On macOS, fsync alone leaves it in the drive.
    connection.execute("PRAGMA cache_size = -16000")  # KiB. The rooms of a full node.
    connection.execute("PRAGMA foreign_keys = ON")


def _tune_postgres(connection: DBAPIConnection, _record: object) -> None:
    # A node that freezes in the middle of a commit must not keep its rooms locked.
    connection.cursor().execute("SET idle_in_transaction_session_timeout = '2s'")
    connection.cursor().execute(f"SET lock_timeout = '{_LOCK_WAIT}s'")
    connection.commit()
