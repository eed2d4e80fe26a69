"""The socket."""

from functools import partial

from fastapi import APIRouter, WebSocket

from tadawak.routes.context import address_of, hub_of, is_same_origin
from tadawak.routes.direct import DirectSocket
from tadawak.runtime.connection import Connection
from tadawak.runtime.session import Session

router = APIRouter()


@router.websocket_route("/ws")  # Without FastAPI's dependencies, which cost kilobytes a socket.
async def socket(websocket: WebSocket) -> None:
    if not is_same_origin(websocket):
        await websocket.close()
        return
    await websocket.accept()
    code = websocket.query_params.get("room", "")
    session = Session(hub_of(websocket), code, address_of(websocket))
    direct = DirectSocket.of(websocket)
    session.connection.on_frames = direct.on_drained = partial(_send, direct, session.connection)
    try:
        while (message := await websocket.receive())["type"] == "websocket.receive":
            text = message.get("text")
            await session.receive(b"" if text is None else text)
            if session.is_in_a_room:  # From here on, no frame has to wait for anything.
                direct.on_text = session.hear
    finally:
        direct.on_text = direct.on_drained = session.connection.on_frames = None
        session.end()


def _send(direct: DirectSocket, connection: Connection) -> None:
    """Frames that a client does not read stay in the outbox, where newer views replace them."""
    if direct.takes_more:
        direct.write(connection.take_frames())
        if connection.closing:
            direct.close(connection.closing)
