"""A gallery: its page, its pictures, and taking them down."""

from collections.abc import AsyncIterator
from functools import partial
from typing import Any

import orjson
from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from tadawak.games.refusal import Refusal, found, require
from tadawak.room.devices import hash_token
from tadawak.room.effects import GalleryInfo
from tadawak.routes import bulk
from tadawak.routes.request import READ, hub_of, lan_of, token_of
from tadawak.routes.shell import page
from tadawak.runtime.fairness import PIECE
from tadawak.store import clubs, galleries

router = APIRouter()

_CHANGING = {"Cache-Control": "no-store"}
_FINAL = {"Cache-Control": "private, max-age=86400, immutable"}  # A hung board never changes.
_A_REQUEST = 3 * PIECE  # What answering one costs the loop, in bytes of the slow lane.


@router.api_route("/gallery/{gallery}", methods=READ)
async def gallery_page(request: Request, gallery: str) -> Response:
    info = await _info(request, gallery)
    return page(request, "gallery", gallery=info.id, code=info.room, addresses=lan_of(request))


@router.get("/api/galleries/{gallery}/boards")
async def list_boards(request: Request, gallery: str) -> Response:
    return JSONResponse(await _index(request, gallery), headers=_CHANGING)


@router.get("/api/galleries/{gallery}/boards/{board}")
async def read_board(request: Request, gallery: str, board: str) -> Response:
    hub = hub_of(request)
    require((gallery + board).isprintable(), "no_such_board")
    async with hub.slow_lane.take(gallery):
        hangs = await hub.store.read(partial(galleries.hangs, gallery=gallery, picture=board))
        await hub.slow_lane.pay(_A_REQUEST)
    require(hangs, "no_such_board")
    return bulk.stream(await hub.node.pictures.as_json(gallery, board), "application/json", _FINAL)


@router.get("/api/galleries/{gallery}")
async def read_gallery(request: Request, gallery: str) -> Response:
    index = await _index(request, gallery)

    async def pieces() -> AsyncIterator[bytes]:
        boards, comma, hub = index.pop("boards"), b"", hub_of(request)
        yield orjson.dumps(index)[:-1] + b',"pictures":['
        for board in boards:
            try:
                hangs = partial(galleries.hangs, gallery=gallery, picture=board)
                require(await hub.store.read(hangs), "no_such_board")
                picture = await hub.node.pictures.as_json(gallery, board)
            except Refusal as refusal:
                if refusal.code == "no_such_board":
                    continue
                raise
            yield comma
            async for piece in picture:
                yield piece
            comma = b","
        yield b"]}"

    return bulk.stream(pieces(), "application/json", _CHANGING)


@router.delete("/api/galleries/{gallery}", status_code=204)
async def take_down(request: Request, gallery: str, board: str | None = None) -> None:
    hub, info = hub_of(request), await _info(request, gallery)
    require(await _is_keeper(request, info), "not_captain")
    require((board or "").isprintable(), "no_such_board")
    # While the room lives, it has to forget the board too.
    try:
        await (await hub.room(info.room)).request(lambda engine: engine.take_down(gallery, board))
    except Refusal as refusal:
        if refusal.code not in ("no_such_room", "no_such_board", "damaged_room"):
            raise
        await hub.store.write(partial(galleries.remove, gallery=gallery, picture=board))


async def _index(request: Request, gallery: str) -> dict[str, Any]:
    info = await _info(request, gallery)
    boards = await hub_of(request).store.read(partial(galleries.picture_ids, gallery=gallery))
    return {
        "boards": boards,
        "masterpieces": info.masterpieces,
        "quips": orjson.loads(info.quips),
        "keeper": await _is_keeper(request, info),
    }


async def _info(request: Request, gallery: str) -> GalleryInfo:
    require(gallery.isprintable(), "no_such_gallery")  # PostgreSQL cannot even look for a NUL.
    info = await hub_of(request).store.read(partial(galleries.info, gallery=gallery))
    return found(info, "no_such_gallery")


async def _is_keeper(request: Request, info: GalleryInfo) -> bool:
    """That evening's captain and host, and the owner of its club."""
    if hash_token(token := token_of(request)) in info.keepers:
        return True
    owns = partial(clubs.owns, key=token, gallery=info.id)
    return bool(token) and await hub_of(request).store.read(owns)
