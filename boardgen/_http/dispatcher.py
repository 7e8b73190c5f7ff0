"""From a request to its answer: out of the cache, or from a worker for as long as the client wants it."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable
from contextlib import aclosing, suppress

from fastapi import Request
from fastapi.responses import Response, StreamingResponse
from starlette.requests import ClientDisconnect

from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Message
from boardgen._http.answer_cache import AnswerCache
from boardgen._http.parameters import Body, Wanted
from boardgen._http.work import Answer, Lane, Step, Work, as_json, refusal
from boardgen._http.worker_pool import WorkerPool

_COMMON_MEGABYTES = 40
_SUPERSEDED = 409
_Inbox = asyncio.Queue[Step | Answer]


def response(answer: Answer) -> Response:
    named = {"Content-Disposition": f'attachment; filename="{answer.file_name}"'} if answer.file_name else {}
    return Response(answer.content, answer.status, named, answer.media_type)


def _place_in_series(request: Request) -> tuple[str, int] | None:
    """A page that wants only its latest answer numbers its requests, since they may overtake each other."""
    series, number = (request.query_params.get(name, "") for name in ("series", "number"))
    return (series, int(number[:18])) if series and number.isdecimal() else None


async def _client_leaves(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


class Dispatcher:
    def __init__(self, pool: WorkerPool) -> None:
        self._pool, self._common = pool, AnswerCache(_COMMON_MEGABYTES)
        #: By series: the number of the request that is being answered, and what ends it.
        self._latest: dict[str, tuple[int, asyncio.Future[None]]] = {}

    async def _events(self, work: Work) -> AsyncGenerator[Step | Answer, None]:
        loop, inbox = asyncio.get_running_loop(), _Inbox()

        def tell(event: Step | Answer) -> None:
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(inbox.put_nowait, event)

        ticket = self._pool.submit(work, tell)
        try:
            while isinstance(event := await inbox.get(), Step):
                yield event
            yield event
        finally:
            self._pool.drop(ticket)

    async def _made(self, work: Work) -> Answer:
        if kept := self._common.get(digest := work.digest()):
            return kept
        *_, answer = [event async for event in self._events(work)]
        assert isinstance(answer, Answer)
        if answer.is_common:
            self._common.keep(digest, answer)
        return answer

    async def answer(self, request: Request, work: Work) -> Answer:
        superseded: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        if place := _place_in_series(request):
            self._join(*place, superseded)
        making, leaving = asyncio.create_task(self._made(work)), asyncio.create_task(_client_leaves(request))
        try:
            await asyncio.wait((making, leaving, superseded), return_when=asyncio.FIRST_COMPLETED)
            if making.done():
                return making.result()
            if leaving.done():
                raise ClientDisconnect
            return refusal(work, BoardgenError(Message("web.superseded")), _SUPERSEDED)
        finally:
            making.cancel()
            leaving.cancel()
            if place and self._latest.get(place[0]) == (place[1], superseded):
                del self._latest[place[0]]

    def _join(self, series: str, number: int, superseded: asyncio.Future[None]) -> None:
        if earlier := self._latest.get(series):
            if earlier[0] > number:
                return superseded.set_result(None)
            earlier[1].set_result(None)
        self._latest[series] = number, superseded

    async def respond(self, request: Request, work: Work) -> Response:
        return response(await self.answer(request, work))

    async def _lines(self, work: Work) -> AsyncIterator[bytes]:
        yield as_json(work.replies.step(Message("web.waiting"), 0)) + b"\n"
        async with aclosing(self._events(work)) as events:
            async for event in events:
                yield event.content + b"\n"

    def route(self, name: str, lane: Lane = Lane.QUICK) -> Callable[..., Awaitable[Response]]:
        async def route(request: Request, body: Body, replies: Wanted) -> Response:
            return await self.respond(request, Work(name, body, replies.language, lane=lane))

        return route

    def download_route(self, name: str, job: str) -> Callable[..., Awaitable[Response]]:
        async def route(request: Request, body: Body, replies: Wanted, progress: bool = False) -> Response:
            work = Work(name, body, replies.language, (job,), Lane.DOWNLOAD, progress)
            if progress:
                return StreamingResponse(self._lines(work), media_type="application/x-ndjson")
            return await self.respond(request, work)

        return route
