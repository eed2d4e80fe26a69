"""Queries on the packs that were added to a room."""

from sqlalchemy import Connection, delete, insert, select

from tadawak.store.tables import packs


def add(connection: Connection, room: str, pack: str, game: str, items: bytes) -> None:
    connection.execute(insert(packs), {"room": room, "id": pack, "game": game, "items": items})


def drop(connection: Connection, room: str, pack: str) -> None:
    connection.execute(delete(packs).where(packs.c.room == room, packs.c.id == pack))


def of_room(connection: Connection, room: str) -> dict[str, tuple[str, bytes]]:
    """Each pack's game and its items as JSON, by its id."""
    query = select(packs.c.id, packs.c.game, packs.c["items"]).where(packs.c.room == room)
    return {pack: (game, items) for pack, game, items in connection.execute(query)}
