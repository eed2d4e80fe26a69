"""The socket's messages over plain HTTP. A line's id is a secret, so it travels in a header."""

from typing import Annotated

from fastapi import APIRouter, Header, Request, Response

from tadawak.games.refusal import require
from tadawak.room.wire import MAX_FRAME
from tadawak.routes.context import address_of, body_of, hub_of, is_same_origin
from tadawak.runtime.polling import Lines
from tadawak.runtime.session import Session

router = APIRouter(prefix="/api/line")

Line = Annotated[str, Header(alias="x-line")]


@router.post("", status_code=201)
async def open_line(request: Request, room: str) -> dict[str, str]:
    require(is_same_origin(request), "other_origin")
    return {"line": _lines(request).open(Session(hub_of(request), room, address_of(request)))}


@router.get("/frames")
async def receive(request: Request, line: Line) -> Response:
    body = await _lines(request).poll(line)
    return Response(body, media_type="application/json", headers={"Cache-Control": "no-store"})


@router.post("/frames", status_code=204)
async def send(request: Request, line: Line) -> None:
    """The body holds one frame on each line."""
    session = _lines(request).session(line)
    body = await body_of(request, 4 * MAX_FRAME, "frame_too_big", limit=MAX_FRAME // 1024)
    for frame in body.splitlines():
        await session.receive(frame.decode(errors="replace"))


def _lines(request: Request) -> Lines:
    lines: Lines = request.app.state.lines
    return lines
