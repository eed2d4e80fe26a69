"""Ways in which a stored room can be beyond this release."""

from contextlib import contextmanager

from sqlalchemy import select, update

from tadawak.room.upgrades import FORMAT
from tadawak.store import database
from tadawak.store.tables import packs, rooms, strokes


def _swap(old, new):
    return rooms.c.snapshot, lambda data: data.replace(old, new)


HARMS = {
    "newer": (rooms.c.format, lambda _: FORMAT + 1),
    "cut short": (rooms.c.snapshot, lambda data: data[: len(data) // 2]),
    "emptied": (rooms.c.snapshot, lambda _: b"null"),
    "no such format": (rooms.c.format, lambda _: 0),
    "a field lost": _swap(b'"token_hash"', b'"lost"'),
    "an unknown game": _swap(b'"tadaaam"', b'"chess"'),
    "an unknown setting": _swap(b'"untimed"', b'"timeless"'),
    "broken ink": (strokes.c.stroke, lambda _: b"{}"),
    "a broken pack": (packs.c["items"], lambda _: b"[1"),
}


@contextmanager
def harmed(database_url, harm):
    """Harms the only room, and mends it afterwards, as an upgrade or a backup would."""
    engine, (column, spoil) = database.connect(database_url), HARMS[harm]
    with engine.begin() as connection:
        sound = connection.scalars(select(column)).one()
        connection.execute(update(column.table).values({column: spoil(sound)}))
    yield
    with engine.begin() as connection:
        assert connection.scalars(select(column)).one() == spoil(sound), "It was written over"
        connection.execute(update(column.table).values({column: sound}))
    engine.dispose()
