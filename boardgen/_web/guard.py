"""What every request must pass, and every response carries."""

import ipaddress
from urllib.parse import urlsplit

from fastapi import HTTPException, Request
from fastapi.responses import JSONResponse
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from boardgen._base.files import MEGABYTE
from boardgen._web.bodies import MOST_BODY_BYTES

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data: blob:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def is_loopback(host: str) -> bool:
    try:
        return host.lower() == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def _named_host(scope: Scope) -> str:
    try:
        return urlsplit(f"//{Headers(scope=scope).get('host', '')}").hostname or ""
    except ValueError:
        return ""


class Guard:
    """On loopback, another Host means that a web site has pointed its own name at this machine."""

    def __init__(self, app: ASGIApp, local_only: bool) -> None:
        self._app, self._local_only = app, local_only

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        refused = scope["type"] == "http" and self._local_only and not is_loopback(_named_host(scope))
        refusal = {
            "error": "This server answers only to localhost. Start it with --host to share it.",
            "field": None,
        }
        await (JSONResponse(refusal, 400) if refused else self._app)(scope, receive, with_headers)


async def limited_body(request: Request) -> bytes:
    # Another site's page cannot send this type without asking first, and it is never allowed.
    if not request.headers.get("content-type", "").lower().startswith("application/json"):
        raise HTTPException(415, "Send the options as application/json.")
    too_large = HTTPException(
        413, f"The upload is too large. The limit is {MOST_BODY_BYTES // MEGABYTE} MB in all."
    )
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared[:18]) > MOST_BODY_BYTES:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MOST_BODY_BYTES:
            raise too_large
    return bytes(body)
