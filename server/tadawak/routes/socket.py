"""The socket."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from tadawak.routes.context import address_of, hub_of, is_same_origin
from tadawak.runtime.connection import Connection
from tadawak.runtime.session import Session

router = APIRouter()


@router.websocket("/ws")
async def socket(websocket: WebSocket) -> None:
    if not is_same_origin(websocket):
        await websocket.close()
        return
    await websocket.accept()
    code = websocket.query_params.get("room", "")
    session = Session(hub_of(websocket), code, address_of(websocket))
    sender = asyncio.create_task(_send(websocket, session.connection))
    try:
        while (message := await websocket.receive())["type"] == "websocket.receive":
            text = message.get("text")
            await session.receive(b"" if text is None else text)
    finally:
        session.end()
        sender.cancel()


async def _send(websocket: WebSocket, connection: Connection) -> None:
    # The client may go at any moment. The receiving side sees that too, and tidies up.
    with suppress(WebSocketDisconnect, RuntimeError):
        while isinstance(frame := await connection.next_frame(), str):
            await websocket.send_text(frame)
        await websocket.close(frame)
