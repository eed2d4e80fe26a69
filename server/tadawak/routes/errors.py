"""Turns a refusal into a response: the home page with a notice for people, JSON for programs."""

import logging

from fastapi import Request, Response
from fastapi.responses import JSONResponse

from tadawak.games.refusal import Refusal
from tadawak.protocol.frames import error_frame
from tadawak.routes.request import base_of
from tadawak.routes.shell import page

_CODES = {
    401: ["host_password"],
    403: ["not_captain", "other_origin"],
    404: ["no_such_room", "no_such_gallery", "no_such_line", "no_such_pack"],
    413: ["frame_too_big", "pack_too_big"],
    429: ["too_many_rooms", "too_many_codes"],
    500: ["damaged_room"],
    503: ["server_full", "storage_down", "newer_data"],
}
_STATUS = {code: status for status, codes in _CODES.items() for code in codes}
_FOR_PROGRAMS = ("api/", "readyz")

_log = logging.getLogger(__name__)


async def respond(request: Request, error: Exception) -> Response:
    """Handles refusals, and the errors of the database."""
    if not isinstance(error, Refusal):
        _log.error("The database failed", exc_info=error)
        error = Refusal("storage_down")
    status, frame = _STATUS.get(error.code, 400), error_frame(None, error)
    is_page = not request.url.path.removeprefix(base_of(request)).startswith(_FOR_PROGRAMS)
    response = (
        page(request, "home", status, error=frame) if is_page else JSONResponse(frame, status)
    )
    if status == 401:
        response.headers["WWW-Authenticate"] = 'Basic realm="Tadawak", charset="UTF-8"'
    return response
