"""The frames in both directions, and the codes with which a connection is closed."""

from enum import IntEnum
from typing import Annotated, Any, Literal, NotRequired

import orjson
from pydantic import Field, TypeAdapter, ValidationError
from typing_extensions import TypedDict

from tadawak import languages
from tadawak.games.contract import Message, Role
from tadawak.games.ink import StrokeView
from tadawak.games.refusal import Refusal, explain, require
from tadawak.room.state import Avatar

MAX_FRAME = 64 * 1024

Count = Annotated[int, Field(ge=0, lt=2**53)]


class Hello(Message):
    type: Literal["hello"]
    role: Role
    name: str | None = None
    avatar: Avatar | None = None
    token: str | None = None
    host_token: str | None = None
    new_token: Annotated[str, Field(min_length=32, max_length=128)] | None = None
    claims: str | None = None
    host_code: str | None = None  # With the role `screen`, it makes this a device of the host's.
    phone: Annotated[str, Field(max_length=128)] | None = None  # The same in all of its tabs.
    language: Annotated[str, Field(max_length=35)] | None = None
    fetches_boards: bool = False  # From the gallery, so the podium's ink need not be sent.
    takes_patches: bool = False  # It gets `patch` for `view`, and `beat` between pings.


class Act(Message):
    type: Literal["act"]
    seq: Annotated[Count, Field(ge=1)]
    phase_id: int | str | None = None
    action: Any = None  # Checked by the room, so that a bad one uses up its number.

    @property
    def touched_at(self) -> float | None:
        at = self.action.get("at") if isinstance(self.action, dict) else None
        return at if isinstance(at, int | float) else None


class Pong(Message):
    type: Literal["pong"]
    id: Count
    at: Annotated[float, Field(gt=-1e15, lt=1e15)]


ClientFrame = Annotated[Hello | Act | Pong, Field(discriminator="type")]
CLIENT_FRAME: TypeAdapter[ClientFrame] = TypeAdapter(ClientFrame)


class Welcome(TypedDict):
    type: Literal["welcome"]
    id: str
    role: Role
    token: str | None
    last_seq: int
    build: str


class Ack(TypedDict):
    type: Literal["ack"]
    seq: int


class ErrorFrame(TypedDict):
    type: Literal["error"]
    seq: NotRequired[int]
    code: str
    params: dict[str, str | int]
    message: str


class Ping(TypedDict):
    type: Literal["ping"]
    id: int


class Beat(TypedDict):
    type: Literal["beat"]


Quality = Literal["good", "fair", "poor"]


class Links(TypedDict):
    """Sent in the lobby: the players whose links are not good."""

    type: Literal["links"]
    quality: dict[str, Quality]


class InkFrame(TypedDict):
    """Keep a canvas's first `keep` strokes and add these. It includes actions up to `seq`."""

    type: Literal["ink"]
    half: str  # The canvas.
    keep: int
    strokes: list[StrokeView]
    seq: int


Reply = Welcome | Ack | ErrorFrame | Ping | Beat | Links | InkFrame


class Close(IntEnum):
    """Tells a client whether to come back."""

    RETRY = 1012
    OVERLOADED = 1013
    REFUSED = 4000
    REPLACED = 4001
    DAMAGED = 4002
    KICKED = 4003


ON_DISMISSAL = {"removed": Close.KICKED, "replaced": Close.REPLACED, "seated": Close.RETRY}
# Any other refusal at the door is final.
ON_REFUSAL = {"damaged_room": Close.DAMAGED} | dict.fromkeys(
    ("storage_down", "too_many_codes", "too_many_screens", "too_fast", "server_full", "newer_data"),
    Close.OVERLOADED,
)


def parse(frame: str | bytes) -> ClientFrame:
    require(isinstance(frame, str), "bad_frame", detail="frames are JSON text")
    data = frame.encode(errors="replace") if isinstance(frame, str) else frame
    require(len(data) <= MAX_FRAME, "frame_too_big", limit=MAX_FRAME // 1024)
    try:
        return CLIENT_FRAME.validate_python(orjson.loads(data))
    except orjson.JSONDecodeError:
        raise Refusal("bad_frame", detail="not JSON") from None
    except ValidationError as error:
        raise Refusal("bad_frame", detail=explain(error)) from None


def error_frame(seq: int | None, refusal: Refusal) -> ErrorFrame:
    key, cause = f"error.{refusal.code}", refusal.params.get("cause")
    if f"{key}.{cause}" in languages.catalogue(languages.DEFAULT):
        key = f"{key}.{cause}"
    message = languages.text(languages.DEFAULT, key, **refusal.params)
    frame = ErrorFrame(type="error", code=refusal.code, params=refusal.params, message=message)
    if seq is not None:
        frame["seq"] = seq
    return frame
