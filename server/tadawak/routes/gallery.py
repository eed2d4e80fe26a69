"""A gallery: its page, its pictures, and taking them down."""

from functools import partial

import orjson
from fastapi import APIRouter, Request, Response

from tadawak.games.refusal import Refusal, found, require
from tadawak.room.change import GalleryInfo
from tadawak.room.devices import hash_token
from tadawak.routes.request import hub_of, lan_of, token_of
from tadawak.routes.shell import page
from tadawak.store import galleries

router = APIRouter()


@router.get("/gallery/{gallery}")
async def gallery_page(request: Request, gallery: str) -> Response:
    info = await _info(request, gallery)
    return page(request, "gallery", gallery=info.id, code=info.room, addresses=lan_of(request))


@router.get("/api/galleries/{gallery}")
async def read_gallery(request: Request, gallery: str) -> Response:
    info = await _info(request, gallery)
    pictures = await hub_of(request).store.read(
        partial(galleries.encoded_pictures, gallery=gallery)
    )
    body = {
        "pictures": [orjson.Fragment(picture) for picture in pictures],
        "masterpieces": info.masterpieces,
        "keeper": _is_keeper(request, info),
    }
    headers = {"Cache-Control": "no-store"}
    return Response(orjson.dumps(body), media_type="application/json", headers=headers)


@router.delete("/api/galleries/{gallery}", status_code=204)
async def take_down(request: Request, gallery: str, board: str | None = None) -> None:
    hub, info = hub_of(request), await _info(request, gallery)
    require(_is_keeper(request, info), "not_captain")
    # While the room lives, it has to forget the board too.
    try:
        await (await hub.room(info.room)).request(lambda engine: engine.take_down(gallery, board))
    except Refusal as refusal:
        if refusal.code not in ("no_such_room", "no_such_board", "damaged_room"):
            raise
        await hub.store.write(partial(galleries.remove, gallery=gallery, picture=board))


async def _info(request: Request, gallery: str) -> GalleryInfo:
    info = await hub_of(request).store.read(partial(galleries.info, gallery=gallery))
    return found(info, "no_such_gallery")


def _is_keeper(request: Request, info: GalleryInfo) -> bool:
    return hash_token(token_of(request)) in info.keepers
