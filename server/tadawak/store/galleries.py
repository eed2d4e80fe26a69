"""Queries on galleries. A picture holds its own copy of the ink, since it outlives the room."""

import time

from sqlalchemy import Connection, delete, insert, select, update

from tadawak.games.gallery import Picture
from tadawak.room.change import GalleryInfo
from tadawak.store.tables import galleries, pictures


def save(connection: Connection, info: GalleryInfo) -> None:
    row = {
        "room": info.room,
        "keepers": " ".join(info.keepers),
        "masterpieces": " ".join(info.masterpieces),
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
    else:
        here = (pictures.c.gallery == gallery, pictures.c.id == picture)
        connection.execute(delete(pictures).where(*here))


def info(connection: Connection, gallery: str) -> GalleryInfo | None:
    row = connection.execute(select(galleries).where(galleries.c.id == gallery)).one_or_none()
    if row is None:
        return None
    return GalleryInfo(
        row.id, row.room, tuple(row.keepers.split()), tuple(row.masterpieces.split())
    )


def encoded_pictures(connection: Connection, gallery: str) -> list[bytes]:
    query = select(pictures.c.picture).where(pictures.c.gallery == gallery)
    return list(connection.scalars(query.order_by(pictures.c.hung)))


def sweep(connection: Connection, idle_since: float) -> None:
    connection.execute(delete(galleries).where(galleries.c.touched < idle_since))
