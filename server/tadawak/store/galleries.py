"""Queries on galleries. A picture holds its own copy of the ink, since it outlives the room."""

import time
from collections.abc import Callable, Sequence

import orjson
from sqlalchemy import (
    ColumnElement,
    Connection,
    LargeBinary,
    delete,
    exists,
    func,
    insert,
    select,
    update,
)

from tadawak.games.gallery import Gallery, Picture, Quip
from tadawak.games.ink import Stroke, encode, uncleared
from tadawak.room.effects import GalleryInfo
from tadawak.store.tables import evenings, galleries, pictures

_INK_BEGINS, _LONGEST_HEAD = b',"right":', 8192


def save(connection: Connection, info: GalleryInfo) -> None:
    row = {
        "room": info.room,
        "keepers": " ".join(info.keepers),
        "masterpieces": " ".join(info.masterpieces),
        "polls": info.polls,
        "quips": info.quips,
        "renamed": info.renamed,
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
        amend(connection, gallery, lambda stored: stored.take_down(picture))


def amend(connection: Connection, gallery: str, change: Callable[[Gallery], object]) -> None:
    if before := info(connection, gallery):
        after = _whole(before, hung := picture_ids(connection, gallery))
        change(after)
        gone = pictures.c.id.in_(set(hung) - set(after.pictures))
        connection.execute(delete(pictures).where(pictures.c.gallery == gallery, gone))
        save(connection, GalleryInfo.of(after, before.room, before.keepers))


def read(connection: Connection, gallery: str) -> Gallery | None:
    stored = info(connection, gallery)
    return stored and _whole(stored, picture_ids(connection, gallery))


def artists(connection: Connection, gallery: str) -> dict[str, list[str]]:
    """By picture, under the names that they had as it was hung."""
    head = func.substr(pictures.c.picture, 1, _LONGEST_HEAD, type_=LargeBinary)
    rows = connection.execute(select(pictures.c.id, head).where(pictures.c.gallery == gallery))
    return {
        name: orjson.loads(its.partition(_INK_BEGINS)[0] + b"}")["artists"] for name, its in rows
    }


def info(connection: Connection, gallery: str) -> GalleryInfo | None:
    row = connection.execute(select(galleries).where(galleries.c.id == gallery)).one_or_none()
    if row is None:
        return None
    keepers, best = tuple(row.keepers.split()), tuple(row.masterpieces.split())
    as_json = (row.polls or b"[]", row.quips or b"{}", row.renamed or b"{}")
    return GalleryInfo(row.id, row.room, keepers, best, *as_json)


def picture_ids(connection: Connection, gallery: str) -> Sequence[str]:
    query = select(pictures.c.id).where(pictures.c.gallery == gallery)
    return connection.scalars(query.order_by(pictures.c.hung)).all()


def hangs(connection: Connection, gallery: str, picture: str) -> bool:
    return connection.scalar(select(pictures.c.id).where(_is(gallery, picture))) is not None


def encoded_picture(connection: Connection, gallery: str, picture: str) -> bytes | None:
    stored = connection.scalar(select(pictures.c.picture).where(_is(gallery, picture)))
    renamed = connection.scalar(select(galleries.c.renamed).where(galleries.c.id == gallery))
    return stored and _as_named(_as_left(stored), orjson.loads(renamed or b"{}"))


def idle(connection: Connection, since: float, in_clubs_too: bool = True) -> Sequence[str]:
    query = select(galleries.c.id).where(galleries.c.touched < since)
    in_a_club = exists().where(evenings.c.gallery == galleries.c.id)
    return connection.scalars(query if in_clubs_too else query.where(~in_a_club)).all()


def _whole(stored: GalleryInfo, hung: Sequence[str]) -> Gallery:
    quips = {key: [Quip(**q) for q in each] for key, each in orjson.loads(stored.quips).items()}
    polls, renamed = orjson.loads(stored.polls), orjson.loads(stored.renamed)
    return Gallery(stored.id, list(hung), list(stored.masterpieces), polls, quips, renamed)


def _is(gallery: str, picture: str) -> ColumnElement[bool]:
    return (pictures.c.gallery == gallery) & (pictures.c.id == picture)


def _as_named(stored: bytes, renamed: dict[str, str]) -> bytes:
    about, ink_begins, ink = stored.partition(_INK_BEGINS)
    picture = orjson.loads(about + b"}")
    picture["artists"] = [renamed.get(name, name) for name in picture["artists"]]
    return orjson.dumps(picture)[:-1] + ink_begins + ink


def _as_left(stored: bytes) -> bytes:
    """The first release hung pictures with the ink that their artists had cleared."""
    if b'"points":[]' not in stored:
        return stored
    picture = orjson.loads(stored)
    for side in ("right", "left"):
        picture[side] = encode(uncleared(tuple(map(Stroke.of, picture[side]))))
    return orjson.dumps(picture)
