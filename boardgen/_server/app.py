"""The routes. They keep no state: each request carries its own board or form."""

import mimetypes
import os
from typing import Literal

from fastapi import FastAPI, HTTPException, Request
from fastapi.responses import FileResponse, JSONResponse, Response
from fastapi.staticfiles import StaticFiles

import boardgen
from boardgen._common.errors import BoardgenError
from boardgen._designer.routes import STATIC, page_routes
from boardgen._drawing.text.fonts import load_fonts
from boardgen._http.guard import Guard
from boardgen._http.job_queue import MOST_SECONDS, Jobs
from boardgen._http.job_routes import attachment, job_route
from boardgen._http.parameters import page_language
from boardgen._http.replies import Replies
from boardgen._http.schemas import REFUSAL_SCHEMA, body_schema
from boardgen._screen.game_file import PLAYER
from boardgen._server.worker import JOBS

#: Set when the server listens beyond loopback. Worker processes learn it this way.
SHARED = "BOARDGEN_SHARED"

# Some Windows machines call a script plain text, and browsers then refuse it.
mimetypes.add_type("text/javascript", ".js")


def _refusal(request: Request, error: BoardgenError, status: int = 422) -> Response:
    return JSONResponse(Replies.to_query(request.query_params).refusal(error), status)


def _add_page_routes(app: FastAPI) -> None:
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
    def template(name: str, lang: str = "en") -> Response:
        file = boardgen.template(name, page_language(lang))
        return attachment(file.name, file.data)


def create_app(most_seconds: float = MOST_SECONDS) -> FastAPI:
    # FastAPI's own documentation pages load their scripts from the internet; /openapi.json needs none.
    app = FastAPI(title="boardgen", version=boardgen.__version__, docs_url=None, redoc_url=None)
    app.add_middleware(Guard, local_only=not os.environ.get(SHARED))

    @app.exception_handler(BoardgenError)
    def refuse_options(request: Request, error: BoardgenError) -> Response:
        return _refusal(request, error)

    @app.exception_handler(HTTPException)
    def refuse_request(request: Request, error: HTTPException) -> Response:
        return _refusal(request, BoardgenError(error.detail), error.status_code)

    _add_page_routes(app)
    jobs = Jobs(most_seconds)
    app.include_router(page_routes(jobs))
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
        )(job_route(job, jobs))
    return app
