"""Why a connection is closed, which tells its client whether to come back."""

from enum import IntEnum


class Close(IntEnum):
    RETRY = 1012
    OVERLOADED = 1013
    REFUSED = 4000
    REPLACED = 4001
    DAMAGED = 4002
    KICKED = 4003


ON_DISMISSAL = {"removed": Close.KICKED, "replaced": Close.REPLACED, "seated": Close.RETRY}
# Any other refusal at the door is final.
ON_REFUSAL = {"damaged_room": Close.DAMAGED} | dict.fromkeys(
    ("storage_down", "too_many_codes", "too_fast", "server_full", "newer_data"), Close.OVERLOADED
)
