"""The routes. They keep no state: each request carries its own board or form."""

import mimetypes
import os
from functools import cache
from typing import Literal

from fastapi import FastAPI, HTTPException, Request
from fastapi.responses import FileResponse, JSONResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.requests import ClientDisconnect
from starlette.types import Lifespan

import boardgen
from boardgen._common.cores import usable_cores
from boardgen._common.errors import BoardgenError
from boardgen._designer.routes import STATIC, page_routes
from boardgen._drawing.text.fonts import load_fonts
from boardgen._http.dispatcher import Dispatcher
from boardgen._http.guard import Guard
from boardgen._http.parameters import page_language
from boardgen._http.replies import Replies
from boardgen._http.schemas import REFUSAL_SCHEMA, body_schema
from boardgen._http.work import JOBS, Work
from boardgen._http.worker_pool import WorkerPool
from boardgen._screen.game_file import PLAYER

#: Set when the server listens beyond loopback. Each web process learns it this way.
SHARED = "BOARDGEN_SHARED"
WORKER = "boardgen._server.worker"
#: What web servers log for a client that has left. Nobody receives it.
_CLIENT_LEFT = 499

# Some Windows machines call a script plain text, and browsers then refuse it.
mimetypes.add_type("text/javascript", ".js")


def _refusal(request: Request, error: BoardgenError, status: int = 422) -> Response:
    return JSONResponse(Replies.to_query(request.query_params).refusal(error), status)


def _add_page_routes(app: FastAPI, dispatcher: Dispatcher) -> None:
    @app.get("/", include_in_schema=False)
    def page() -> Response:
        return FileResponse(STATIC / "index.html")

    @app.get("/fonts/{weight}.ttf", include_in_schema=False)
    def font(weight: Literal["regular", "bold"]) -> Response:
        return Response(getattr(load_fonts(), weight).data, media_type="font/ttf")

    app.mount("/static/player", StaticFiles(directory=PLAYER))
    app.mount("/static", StaticFiles(directory=STATIC))

    @app.get(
        "/api/templates/{name}",
        summary="A starter file: tasks, theme, language, deck, paint, prices, speeds, site, or a theme as a zip",
    )
    async def template(request: Request, name: str, lang: str = "en") -> Response:
        language = Replies.to_query(request.query_params).language
        return await dispatcher.respond(request, Work("template", b"", language, (name, page_language(lang))))


@cache
def _shared_pool() -> WorkerPool:
    return WorkerPool(WORKER, usable_cores())


def create_app(pool: WorkerPool | None = None, lifespan: Lifespan[FastAPI] | None = None) -> FastAPI:
    """Applications that are given no pool share one, whose workers start when they are needed."""
    # FastAPI's own documentation pages load their scripts from the internet; /openapi.json needs none.
    app = FastAPI(
        title="boardgen", version=boardgen.__version__, docs_url=None, redoc_url=None, lifespan=lifespan
    )
    app.add_middleware(Guard, local_only=not os.environ.get(SHARED))

    @app.exception_handler(BoardgenError)
    def refuse_options(request: Request, error: BoardgenError) -> Response:
        return _refusal(request, error)

    @app.exception_handler(HTTPException)
    def refuse_request(request: Request, error: HTTPException) -> Response:
        return _refusal(request, BoardgenError(error.detail), error.status_code)

    @app.exception_handler(ClientDisconnect)
    async def answer_nobody(request: Request, error: ClientDisconnect) -> Response:
        return Response(status_code=_CLIENT_LEFT)

    dispatcher = Dispatcher(pool or _shared_pool())
    _add_page_routes(app, dispatcher)
    app.include_router(page_routes(dispatcher))
    for job in JOBS:
        model = getattr(boardgen, f"{job.title()}Request")
        app.post(
            f"/api/{job}",
            name=job,
            summary=model.__doc__.partition("\n")[0],
            description="Gives the file, a zip of several, or the figures. With `progress`, a stream of JSON lines.",
            responses={
                422: {"description": "A refusal", "content": {"application/json": {"schema": REFUSAL_SCHEMA}}}
            },
            openapi_extra=body_schema(model),
        )(dispatcher.download_route("job", job))
    return app
