"""What every route needs to know about its request."""

from base64 import b64decode
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import Path, Query
from starlette.requests import HTTPConnection

from tadawak import addresses, languages
from tadawak.runtime.node.hub import Hub

READ = ["GET", "HEAD"]  # For what changes nothing: monitors and link checkers ask with HEAD.
PRIVATE = {"Cache-Control": "no-store"}

PageNumber = Annotated[int, Query(ge=0, le=10**6)]
# PostgreSQL cannot even look for a NUL.
Id = Annotated[str, Path(pattern=r"^[\w-]+$", max_length=64)]


def hub_of(request: HTTPConnection) -> Hub:
    hub: Hub = request.app.state.hub
    return hub


def address_of(request: HTTPConnection) -> str:
    return request.client.host if request.client else ""


def language_of(request: HTTPConnection) -> str:
    return languages.negotiate(request.headers.get("accept-language", ""))


def token_of(request: HTTPConnection) -> str:
    return request.headers.get("authorization", "").removeprefix("Bearer ")


def base_of(request: HTTPConnection) -> str:
    """The path of the home page as the browser sees it."""
    return f"{request.scope.get('root_path', '')}/"


def lan_of(request: HTTPConnection) -> list[str]:
    """Where phones may find this server, for a page that was opened at localhost."""
    return addresses.join_addresses(hub_of(request).settings, request.scope["server"][1])


def is_same_origin(request: HTTPConnection) -> bool:
    """Keeps other sites' pages out. A request with no Origin is not from a browser."""
    origin = request.headers.get("origin")
    if origin is None:
        return True
    public = urlsplit(hub_of(request).settings.public_url or "").netloc
    ours = {request.headers.get("host"), request.headers.get("x-forwarded-host"), public or None}
    return origin.partition("://")[2] in ours


def require_host(request: HTTPConnection) -> None:
    """Where there is a host password, opening a room takes it, with any user name."""
    hub = hub_of(request)
    if hub.settings.host_password is not None:
        hub.admission.check_password(password_of(request), address_of(request))


def password_of(request: HTTPConnection) -> bytes:
    try:
        given = b64decode(request.headers.get("authorization", "").removeprefix("Basic "))
    except ValueError:
        given = b""
    return given.partition(b":")[2]
