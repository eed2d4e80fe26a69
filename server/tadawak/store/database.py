"""Opens the database and brings its tables up to date."""

import sqlite3

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, create_engine, event

from tadawak import paths


class NewerData(Exception):
    """The data was written by a later release than this one."""


def connect(url: str) -> Engine:
    # Parameters stay out of error messages, and so out of the log: they hold a room's secrets.
    engine = create_engine(url, hide_parameters=True)
    if engine.dialect.name == "sqlite":
        event.listen(engine, "connect", _tune_sqlite)
    return engine


def migrate(engine: Engine) -> None:
    config = Config()
    config.set_main_option("script_location", str(paths.MIGRATIONS).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    with engine.connect() as connection:
        if MigrationContext.configure(connection).get_current_revision() not in {None, *known}:
            raise NewerData
        _begin_migration(connection)
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
        connection.commit()


def _begin_migration(connection: Connection) -> None:
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        # The driver starts no transaction for CREATE TABLE, and a crash must not leave half.
        connection.exec_driver_sql("BEGIN IMMEDIATE")


def _tune_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA synchronous = FULL")  # An ack must survive a power cut.
    connection.execute("PRAGMA foreign_keys = ON")
