"""The two ways into a room: a WebSocket, or the same frames by long polling."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Header, Request, Response, WebSocket

from tadawak.games.refusal import Refusal, found, require
from tadawak.protocol.frames import MAX_FRAME
from tadawak.routes import bulk
from tadawak.routes.request import address_of, hub_of, is_same_origin
from tadawak.runtime.client.polling import LongPoll
from tadawak.runtime.client.websocket import carry

router = APIRouter()

Key = Annotated[str, Header(alias="x-line")]  # A secret, so it stays out of the URL.


@router.websocket_route("/ws")
async def socket(websocket: WebSocket) -> None:
    if not is_same_origin(websocket):
        await websocket.close()
        return
    await websocket.accept()
    code = websocket.query_params.get("room", "")
    await carry(websocket, partial(hub_of(websocket).session, code, address_of(websocket)))


@router.post("/api/line", status_code=201)
async def start_polling(request: Request, room: str) -> dict[str, str]:
    require(is_same_origin(request), "other_origin")
    hub = hub_of(request)
    return {"line": LongPoll(partial(hub.session, room, address_of(request)), hub.polls).key}


@router.get("/api/line/frames")
async def poll(request: Request, key: Key) -> Response:
    body = await _transport(request, key).poll()
    return Response(body, media_type="application/json", headers={"Cache-Control": "no-store"})


@router.post("/api/line/frames", status_code=204)
async def send(request: Request, key: Key) -> None:
    """The body holds one frame on each line."""
    session = _transport(request, key).session
    too_big = Refusal("frame_too_big", limit=MAX_FRAME // 1024)
    body = b"".join([chunk async for chunk in bulk.chunks_of(request, 4 * MAX_FRAME, too_big)])
    for frame in body.splitlines():
        await session.receive(frame.decode(errors="replace"))


def _transport(request: Request, key: str) -> LongPoll:
    return found(hub_of(request).polls.get(key), "no_such_line")
