"""The routes under /page. They serve this release's page alone, and are no part of the public interface."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, Query
from fastapi.responses import FileResponse, JSONResponse, Response

from boardgen._api.jobs.html import prepare_game
from boardgen._api.marking_lists import kind_named
from boardgen._api.options import BoardOptions
from boardgen._api.requests import HtmlRequest
from boardgen._common.errors import BoardgenError
from boardgen._common.files import File
from boardgen._common.messages import Message
from boardgen._common.templates import template_names
from boardgen._designer import uploads
from boardgen._designer.downloads import DOWNLOADS, request_for_shown_board
from boardgen._designer.emoji_search import find_emoji
from boardgen._designer.form import Form, read_form
from boardgen._designer.form_options import form_options
from boardgen._designer.form_to_request import on_its_field
from boardgen._designer.opened_games import with_site
from boardgen._designer.preview_pictures import page_preview
from boardgen._designer.preview_response import preview_response
from boardgen._designer.price_form import price_list_files
from boardgen._designer.saved_designs import opened
from boardgen._designer.searches import another_seed, time_range
from boardgen._documents.task_pictures import screen_picture
from boardgen._drawing.pictures.openmoji import web_font
from boardgen._drawing.pictures.picture_specs import parse_spec
from boardgen._http.job_queue import Jobs
from boardgen._http.job_routes import job_route
from boardgen._http.parameters import Body, Wanted
from boardgen._http.request_bodies import as_upload, parse, read_json, uploaded
from boardgen._markings.catalogue import BOARD
from boardgen._version import __version__

_READERS: dict[str, Callable[[File], dict[str, Any]]] = {
    "picture": uploads.task_picture,
    "photo": uploads.photo,
    "prices": uploads.prices,
}

STATIC = Path(__file__).with_name("static")


def _from_form(body: bytes, work: Callable[[Form], Any]) -> Response:
    form = read_form(read_json(body))
    try:
        return JSONResponse(work(form))
    except BoardgenError as error:
        raise on_its_field(error, form) from None


def _add_form_routes(router: APIRouter) -> None:
    @router.post("/show")
    def show(body: Body, replies: Wanted) -> Response:
        return _from_form(body, lambda form: preview_response(form, replies))

    @router.post("/leaf")
    def other_page(body: Body, page: Annotated[int, Query(ge=0)]) -> Response:
        return _from_form(body, lambda form: page_preview(form, page))

    @router.post("/times")
    def times(body: Body) -> Response:
        return _from_form(body, time_range)

    @router.post("/another")
    def another(body: Body) -> Response:
        return _from_form(body, another_seed)

    @router.post("/price-list")
    def price_list(body: Body, replies: Wanted) -> Response:
        language = replies.language or "en"
        return _from_form(body, lambda form: list(map(as_upload, price_list_files(form.prices, language))))

    @router.post("/game")
    def game(body: Body) -> Response:
        return _from_form(body, lambda form: prepare_game(request_for_shown_board(form, HtmlRequest))[1])


def _add_upload_routes(router: APIRouter) -> None:
    @router.post("/read/tasks")
    def read_tasks(body: Body, replies: Wanted) -> Response:
        return JSONResponse(replies.with_messages(uploads.task_rows(parse(BoardOptions, body))))

    @router.post("/read/form")
    def read_stored_form(body: Body) -> Response:
        return _from_form(body, Form.model_dump)

    @router.post("/read/board")
    def read_board(body: Body, replies: Wanted) -> Response:
        given = read_json(body)
        form, warnings = opened(uploaded("board", given.get("file")), read_form(given.get("form")))
        return JSONResponse(replies.with_messages({"form": form.model_dump(), "warnings": warnings}))

    @router.post("/read/site")
    def read_site(body: Body, replies: Wanted) -> Response:
        given = read_json(body)
        form, warnings = with_site(read_form(given.get("form")), uploaded("site", given.get("file")))
        return JSONResponse(
            replies.with_messages({"form": form.model_dump(mode="json"), "warnings": warnings})
        )

    def reader(kind: str) -> Callable[..., Response]:
        def read(body: Body, replies: Wanted) -> Response:
            return JSONResponse(replies.with_messages(_READERS[kind](uploaded(kind, read_json(body)))))

        return read

    for kind in _READERS:
        router.post(f"/read/{kind}")(reader(kind))


def page_routes(jobs: Jobs) -> APIRouter:
    router = APIRouter(prefix="/page", include_in_schema=False)

    @router.get("/alive")
    async def alive() -> Response:
        return JSONResponse({"boardgen": __version__})

    @router.get("/offers")
    def all_offers() -> Response:
        return JSONResponse(form_options())

    @router.get("/emoji")
    def emoji(replies: Wanted, typed: str = "") -> Response:
        return JSONResponse(find_emoji(typed, replies.language or "en"))

    @router.get("/emoji.woff2")
    def emoji_font() -> Response:
        return FileResponse(web_font(), media_type="font/woff2")

    @router.get("/picture")
    def picture(spec: str) -> Response:
        if not (parsed := parse_spec(spec)):
            raise BoardgenError(Message("board_file.damaged_picture"))
        kind, data = screen_picture(str(parsed).encode())
        return Response(data, media_type=kind)

    @router.get("/game-picture")
    def game_picture(kind: str, lang: str = "en") -> Response:
        from boardgen._designer.game_pictures import catalogue_picture

        if (kind := kind_named(kind)) == BOARD:
            return FileResponse(STATIC / "pictures" / "gallery-yard.webp", media_type="image/webp")
        language = lang if lang in template_names("languages") else "en"
        return Response(catalogue_picture(kind, language), media_type="image/svg+xml")

    _add_form_routes(router)
    _add_upload_routes(router)
    for download in DOWNLOADS:
        router.post(f"/make/{download}")(job_route(f"page-{download}", jobs))
    return router
