"""Queries on galleries. A picture holds its own copy of the ink, since it outlives the room."""

import time
from dataclasses import dataclass

import orjson
from sqlalchemy import Connection, delete, insert, select, update

from tadawak.games import ink
from tadawak.games.gallery import Picture
from tadawak.store.tables import galleries, pictures


@dataclass(frozen=True, slots=True)
class Label:
    """What is known of a gallery apart from its pictures."""

    id: str
    room: str
    keepers: tuple[str, ...]
    masterpieces: tuple[str, ...]


def save(connection: Connection, label: Label) -> None:
    row = {
        "room": label.room,
        "keepers": " ".join(label.keepers),
        "masterpieces": " ".join(label.masterpieces),
        "touched": time.time(),
    }
    if not connection.execute(update(galleries).where(galleries.c.id == label.id), row).rowcount:
        connection.execute(insert(galleries), row | {"id": label.id})


def hang(connection: Connection, gallery: str, picture: Picture) -> None:
    encoded = orjson.dumps(
        {
            "id": picture.id,
            "word": picture.word,
            "artists": picture.artists,
            "right": orjson.Fragment(ink.encode(picture.right)),
            "left": orjson.Fragment(ink.encode(picture.left)),
        }
    )
    row = {"gallery": gallery, "id": picture.id, "hung": time.time(), "picture": encoded}
    connection.execute(insert(pictures), row)


def take_down(connection: Connection, gallery: str, picture: str | None) -> None:
    if picture is None:
        connection.execute(delete(galleries).where(galleries.c.id == gallery))
    else:
        here = (pictures.c.gallery == gallery, pictures.c.id == picture)
        connection.execute(delete(pictures).where(*here))


def label(connection: Connection, gallery: str) -> Label | None:
    row = connection.execute(select(galleries).where(galleries.c.id == gallery)).one_or_none()
    if row is None:
        return None
    return Label(row.id, row.room, tuple(row.keepers.split()), tuple(row.masterpieces.split()))


def encoded_pictures(connection: Connection, gallery: str) -> list[bytes]:
    query = select(pictures.c.picture).where(pictures.c.gallery == gallery)
    return list(connection.scalars(query.order_by(pictures.c.hung)))


def sweep(connection: Connection, idle_since: float) -> None:
    connection.execute(delete(galleries).where(galleries.c.touched < idle_since))
