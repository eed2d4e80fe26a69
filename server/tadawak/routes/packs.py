"""The host's own cards: adding a pack to a room, looking at it, and the template."""

import asyncio
import secrets
from functools import partial
from pathlib import Path
from typing import Any

import orjson
from fastapi import APIRouter, Request, Response

from tadawak.games.catalogue import with_cards
from tadawak.games.refusal import Refusal, require
from tadawak.packs import export as exporting
from tadawak.packs import worker
from tadawak.packs.findings import MAX_BYTES, MEGABYTE
from tadawak.room.state import PackInfo
from tadawak.routes.request import address_of, body_of, hub_of, language_of, token_of
from tadawak.runtime.room.task import RoomTask
from tadawak.store import packs

router = APIRouter(prefix="/api/packs")

_PROBLEMS_SENT = 200


@router.get("/template")
async def template(request: Request, game: str) -> Response:
    with_cards(game)
    return _download(exporting.template(game, language_of(request)), f"{game}.csv", "text/csv")


@router.get("")
async def offered(request: Request, room: str, game: str) -> list[str]:
    with_cards(game)
    await _captains_room(request, room)
    return list(await asyncio.to_thread(_offered, request, game))


@router.post("")
async def add(
    request: Request, room: str, game: str, name: str = "", offered: bool = False
) -> dict[str, Any]:
    """The reply has counts and problems but no cards: the captain may want to play too."""
    with_cards(game)
    await _captains_room(request, room)
    if offered:
        data = await asyncio.to_thread(_offered_file, request, game, name)
    else:
        data = await body_of(request, MAX_BYTES, "pack_too_big", limit=MAX_BYTES // MEGABYTE)
    name = "".join(filter(str.isprintable, name))[-60:]
    async with hub_of(request).importing:
        pack = await worker.read(data, game, name)
    info = PackInfo(secrets.token_hex(6), game, name, len(pack["items"]))
    if info.cards:
        deck = await asyncio.to_thread(with_cards(game).own_deck, pack["items"])
        items = orjson.dumps(pack["items"])
        live = await _captains_room(request, room)
        await live.request(lambda engine: engine.add_pack(info, deck, items))
    return {
        "id": info.id if info.cards else None,
        "cards": info.cards,
        "problem_count": len(pack["problems"]),
        "problems": pack["problems"][:_PROBLEMS_SENT],
    }


@router.get("/{pack}")
async def look(request: Request, room: str, pack: str, export: bool = False) -> Response:
    live = await _captains_room(request, room)
    stored = await hub_of(request).store.read(partial(packs.of_room, room=live.code))
    require(pack in stored, "no_such_pack")
    game, items = stored[pack]
    if not export:
        return Response(items, media_type="application/json")
    file = await asyncio.to_thread(exporting.export, orjson.loads(items), game)
    return _download(file.data, f"{game}.{file.suffix.lstrip('.')}", file.media_type)


async def _captains_room(request: Request, typed: str) -> RoomTask:
    room = await hub_of(request).find(typed, address_of(request))
    await room.request(lambda engine: engine.check_captain(token_of(request)))
    return room


def _offered(request: Request, game: str) -> dict[str, Path]:
    """Files in `packs/<game>/` are offered for that game, and those in `packs/` for any."""
    folder = hub_of(request).settings.data_dir / "packs"
    files = (*sorted(folder.glob("*")), *sorted(folder.glob(f"{game}/*")))
    return {file.name: file for file in files if file.is_file() and not file.name.startswith(".")}


def _offered_file(request: Request, game: str, name: str) -> bytes:
    try:
        with _offered(request, game)[name].open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except (KeyError, OSError):
        raise Refusal("no_such_pack") from None


def _download(data: bytes, name: str, media_type: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(data, media_type=media_type, headers=headers)
