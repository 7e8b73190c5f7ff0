"""The routes under /page. They serve this release's page alone, and are no part of the public interface."""

from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import FileResponse, JSONResponse, Response

from boardgen._api.marking_lists import kind_named
from boardgen._common.templates import template_names
from boardgen._designer.downloads import DOWNLOADS
from boardgen._designer.emoji_search import find_emoji
from boardgen._drawing.pictures.openmoji import web_font
from boardgen._http.answer_cache import AnswerCache
from boardgen._http.dispatcher import Dispatcher, response
from boardgen._http.parameters import Body, Wanted
from boardgen._http.work import Lane, Work
from boardgen._markings.catalogue import BOARD
from boardgen._version import __version__

STATIC = Path(__file__).with_name("static")
#: What a new worker does first, so that its first user does not wait for fonts and themes to load.
WARM_UP = Work("show", b"{}", "en")

_UPLOADS = ("form", "tasks", "board", "site", "picture", "photo", "prices")
#: A download's pages are kept while somebody turns them. Only the whole form that made them finds them.
_PAGES_MEGABYTES, _PAGES_SECONDS = 40, 120


def _add_form_routes(router: APIRouter, dispatcher: Dispatcher) -> None:
    for name in ("show", "another", "game", "price-list", *(f"read/{kind}" for kind in _UPLOADS)):
        router.post(f"/{name}")(dispatcher.route(name))
    router.post("/times")(dispatcher.route("times", Lane.IDLE))
    for download in DOWNLOADS:
        router.post(f"/make/{download}")(dispatcher.download_route("make", download))
    being_turned = AnswerCache(_PAGES_MEGABYTES, _PAGES_SECONDS)

    @router.post("/leaf")
    async def other_page(
        request: Request, body: Body, replies: Wanted, page: Annotated[int, Query(ge=0)]
    ) -> Response:
        whole = Work("pages", body, replies.language, lane=Lane.PAGES)
        pdfs = being_turned.get(digest := whole.digest()) or await dispatcher.answer(request, whole)
        if pdfs.status != 200:
            return response(pdfs)
        being_turned.keep(digest, pdfs)
        return await dispatcher.respond(request, Work("leaf", pdfs.content, replies.language, (page,)))


def page_routes(dispatcher: Dispatcher) -> APIRouter:
    router = APIRouter(prefix="/page", include_in_schema=False)

    @router.get("/alive")
    async def alive() -> Response:
        return JSONResponse({"boardgen": __version__})

    @router.get("/offers")
    async def all_offers(request: Request) -> Response:
        return await dispatcher.respond(request, Work("offers"))

    @router.get("/emoji")
    def emoji(replies: Wanted, typed: str = "") -> Response:
        return JSONResponse(find_emoji(typed, replies.language or "en"))

    @router.get("/emoji.woff2")
    def emoji_font() -> Response:
        return FileResponse(web_font(), media_type="font/woff2")

    @router.get("/picture")
    async def picture(request: Request, replies: Wanted, spec: str) -> Response:
        return await dispatcher.respond(request, Work("picture", b"", replies.language, (spec,)))

    @router.get("/game-picture")
    async def game_picture(request: Request, kind: str, lang: str = "en") -> Response:
        if (kind := kind_named(kind)) == BOARD:
            return FileResponse(STATIC / "pictures" / "gallery-yard.webp", media_type="image/webp")
        language = lang if lang in template_names("languages") else "en"
        return await dispatcher.respond(request, Work("game-picture", arguments=(kind, language)))

    _add_form_routes(router, dispatcher)
    return router
