"""A gallery: its page, its pictures, and taking them down."""

from functools import partial

import orjson
from fastapi import APIRouter, Request, Response

from tadawak.games.refusal import Refusal, require
from tadawak.room.seating import hash_token
from tadawak.routes.context import hub_of, lan_of, token_of
from tadawak.routes.shell import page
from tadawak.store import galleries, rooms

router = APIRouter()


@router.get("/gallery/{gallery}")
async def gallery_page(request: Request, gallery: str) -> Response:
    label = await _label(request, gallery)
    return page(request, "gallery", gallery=label.id, code=label.room, addresses=lan_of(request))


@router.get("/api/galleries/{gallery}")
async def read_gallery(request: Request, gallery: str) -> Response:
    label = await _label(request, gallery)
    pictures = await hub_of(request).store.read(
        partial(galleries.encoded_pictures, gallery=gallery)
    )
    body = {
        "pictures": [orjson.Fragment(picture) for picture in pictures],
        "masterpieces": label.masterpieces,
        "keeper": _is_keeper(request, label),
    }
    headers = {"Cache-Control": "no-store"}
    return Response(orjson.dumps(body), media_type="application/json", headers=headers)


@router.delete("/api/galleries/{gallery}", status_code=204)
async def take_down(request: Request, gallery: str, board: str | None = None) -> None:
    hub, label = hub_of(request), await _label(request, gallery)
    require(_is_keeper(request, label), "not_captain")
    # While the room lives, it has to forget the board too.
    lives = await hub.store.read(partial(rooms.exists, code=label.room))
    if lives:
        room = await hub.room(label.room)
        if await room.ask(lambda referee: referee.take_down(gallery, board)):
            return
    await hub.store.write(partial(galleries.take_down, gallery=gallery, picture=board))


async def _label(request: Request, gallery: str) -> galleries.Label:
    label = await hub_of(request).store.read(partial(galleries.label, gallery=gallery))
    if label is None:
        raise Refusal("no_such_gallery")
    return label


def _is_keeper(request: Request, label: galleries.Label) -> bool:
    return hash_token(token_of(request)) in label.keepers
