"""Queries on galleries. A picture holds its own copy of the ink, since it outlives the room."""

import time

import orjson
from sqlalchemy import Connection, delete, insert, select, update

from tadawak.games.gallery import Gallery, Picture
from tadawak.games.ink import Stroke, encode, uncleared
from tadawak.room.change import GalleryInfo
from tadawak.store.tables import galleries, pictures


def save(connection: Connection, info: GalleryInfo) -> None:
    row = {
        "room": info.room,
        "keepers": " ".join(info.keepers),
        "masterpieces": " ".join(info.masterpieces),
        "polls": info.polls,
        "touched": time.time(),
    }
    if not connection.execute(update(galleries).where(galleries.c.id == info.id), row).rowcount:
        connection.execute(insert(galleries), row | {"id": info.id})


def add_picture(connection: Connection, gallery: str, picture: Picture) -> None:
    row = {"gallery": gallery, "id": picture.id, "hung": time.time(), "picture": picture.encode()}
    connection.execute(insert(pictures), row)


def remove(connection: Connection, gallery: str, picture: str | None) -> None:
    if picture is None:
        connection.execute(delete(galleries).where(galleries.c.id == gallery))
    elif before := info(connection, gallery):
        here = (pictures.c.gallery == gallery, pictures.c.id == picture)
        connection.execute(delete(pictures).where(*here))
        after = Gallery(gallery, [], list(before.masterpieces), orjson.loads(before.polls))
        after.take_down(picture)
        best, polls = tuple(after.masterpieces), orjson.dumps(after.polls)
        save(connection, before._replace(masterpieces=best, polls=polls))


def info(connection: Connection, gallery: str) -> GalleryInfo | None:
    row = connection.execute(select(galleries).where(galleries.c.id == gallery)).one_or_none()
    if row is None:
        return None
    keepers, best = tuple(row.keepers.split()), tuple(row.masterpieces.split())
    return GalleryInfo(row.id, row.room, keepers, best, row.polls or b"[]")


def encoded_pictures(connection: Connection, gallery: str) -> list[bytes]:
    query = select(pictures.c.picture).where(pictures.c.gallery == gallery)
    return list(map(_as_left, connection.scalars(query.order_by(pictures.c.hung))))


def sweep(connection: Connection, idle_since: float) -> None:
    connection.execute(delete(galleries).where(galleries.c.touched < idle_since))


def _as_left(stored: bytes) -> bytes:
    """The first release hung pictures with the ink that their artists had cleared."""
    if b'"points":[]' not in stored:
        return stored
    picture = orjson.loads(stored)
    for side in ("right", "left"):
        picture[side] = encode(uncleared(tuple(map(Stroke.of, picture[side]))))
    return orjson.dumps(picture)
