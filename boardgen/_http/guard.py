"""What every request must pass, and every response carries."""

import asyncio
import ipaddress
from contextlib import suppress
from urllib.parse import urlsplit

from fastapi import HTTPException, Request
from fastapi.responses import JSONResponse
from starlette.datastructures import Headers, MutableHeaders, QueryParams
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event

from boardgen._common.errors import BoardgenError
from boardgen._common.files import MEGABYTE
from boardgen._common.messages import Message
from boardgen._http.replies import Replies
from boardgen._http.request_bodies import MOST_BODY_BYTES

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
        async def with_headers(event: Event) -> None:
            if event["type"] == "http.response.start":
                MutableHeaders(scope=event).update(_HEADERS)
            await send(event)

        answer = self._app
        if scope["type"] == "http" and self._local_only and not is_loopback(_named_host(scope)):
            replies = Replies.to_query(QueryParams(scope["query_string"]))
            answer = JSONResponse(replies.refusal(BoardgenError(Message("web.local_only"))), 400)
        # A server that stops cancels an upload that is still coming, and would print that as a failure.
        with suppress(asyncio.CancelledError):
            await answer(scope, receive, with_headers)


async def limited_body(request: Request) -> bytes:
    # Another site's page cannot send this type without asking first, and it is never allowed.
    if not request.headers.get("content-type", "").lower().startswith("application/json"):
        raise HTTPException(415, Message("web.content_type"))
    too_large = HTTPException(413, Message("web.too_large", most=MOST_BODY_BYTES // MEGABYTE))
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared[:18]) > MOST_BODY_BYTES:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MOST_BODY_BYTES:
            raise too_large
    return bytes(body)
