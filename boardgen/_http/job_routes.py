"""The route of a job that runs in a process of its own."""

import asyncio
import base64
import json
import mimetypes
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any

from fastapi import Request
from fastapi.responses import JSONResponse, Response, StreamingResponse

from boardgen._http.job_queue import Jobs
from boardgen._http.parameters import Body, Wanted

#: What web servers log for a client that has left. Nobody receives it.
_CLIENT_LEFT = 499


def attachment(name: str, data: bytes) -> Response:
    """Names are boardgen's own, never a user's text."""
    kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
    return Response(data, media_type=kind, headers={"Content-Disposition": f'attachment; filename="{name}"'})


async def _last_event(events: AsyncIterator[dict[str, Any]], request: Request) -> dict[str, Any] | None:
    """None if the client leaves first, which stops the job."""

    async def last() -> dict[str, Any]:
        return [event async for event in events][-1]

    async def client_leaves() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    working, watching = asyncio.create_task(last()), asyncio.create_task(client_leaves())
    try:
        await asyncio.wait((working, watching), return_when=asyncio.FIRST_COMPLETED)
        return working.result() if working.done() else None
    finally:
        working.cancel()
        watching.cancel()


def job_route(job: str, jobs: Jobs) -> Callable[..., Awaitable[Response]]:
    async def route(request: Request, body: Body, replies: Wanted, progress: bool = False) -> Response:
        events = jobs.events(job, body, replies)
        if progress:
            lines = (json.dumps(event) + "\n" async for event in events)
            return StreamingResponse(lines, media_type="application/x-ndjson")
        if (last := await _last_event(events, request)) is None:
            return Response(status_code=_CLIENT_LEFT)
        if "file" in last:
            return attachment(last["file"]["name"], base64.b64decode(last["file"]["data"]))
        return JSONResponse(last["analysis"]) if "analysis" in last else JSONResponse(last, 422)

    return route
