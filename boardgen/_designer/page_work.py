"""What a worker does for the routes under /page."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from boardgen._api.jobs.html import prepare_game
from boardgen._api.options import BoardOptions
from boardgen._api.requests import HtmlRequest
from boardgen._common.errors import BoardgenError
from boardgen._common.files import File
from boardgen._common.messages import Message
from boardgen._common.progress import Progress
from boardgen._designer import uploads
from boardgen._designer.downloads import request_for_shown_board
from boardgen._designer.form import Form, read_form
from boardgen._designer.form_options import form_options
from boardgen._designer.form_to_request import on_its_field
from boardgen._designer.opened_games import with_site
from boardgen._designer.preview_pictures import download_pdfs, page_preview
from boardgen._designer.preview_response import preview_response
from boardgen._designer.price_form import price_list_files
from boardgen._designer.ready_forms import is_ready_made
from boardgen._designer.saved_designs import opened
from boardgen._designer.searches import another_seed, time_range
from boardgen._documents.task_pictures import screen_picture
from boardgen._drawing.pictures.picture_specs import parse_spec
from boardgen._http.request_bodies import as_upload, parse, read_json, uploaded
from boardgen._http.work import Answer, Handler, Work, as_json


def _of_form(answer: Callable[[Form, Work], Answer], is_kept: bool = False) -> Handler:
    def handle(work: Work, progress: Progress) -> Answer:
        form = read_form(read_json(work.body))
        try:
            return replace(answer(form, work), is_common=is_kept and is_ready_made(form))
        except BoardgenError as error:
            raise on_its_field(error, form) from None

    return handle


def _json_of_form(find: Callable[[Form, Work], object], is_kept: bool = False) -> Handler:
    return _of_form(lambda form, work: Answer(as_json(find(form, work))), is_kept)


def _price_list(form: Form, work: Work) -> list[dict[str, str]]:
    return list(map(as_upload, price_list_files(form.prices, work.language or "en")))


def _reading(read: Callable[[bytes], dict[str, Any]]) -> Handler:
    return lambda work, _: Answer(as_json(work.replies.with_messages(read(work.body))))


def _reading_file(kind: str, read: Callable[[File], dict[str, Any]]) -> Handler:
    return _reading(lambda body: read(uploaded(kind, read_json(body))))


def _tasks(work: Work, progress: Progress) -> Answer:
    return Answer(as_json(uploads.task_rows(parse(BoardOptions, work.body), work.replies)))


def _board(body: bytes) -> dict[str, Any]:
    given = read_json(body)
    form, warnings = opened(uploaded("board", given.get("file")), read_form(given.get("form")))
    return {"form": form.model_dump(), "warnings": warnings}


def _site(body: bytes) -> dict[str, Any]:
    given = read_json(body)
    form, warnings = with_site(read_form(given.get("form")), uploaded("site", given.get("file")))
    return {"form": form.model_dump(mode="json"), "warnings": warnings}


def _picture(work: Work, progress: Progress) -> Answer:
    if not (parsed := parse_spec(str(work.arguments[0]))):
        raise BoardgenError(Message("board_file.damaged_picture"))
    kind, data = screen_picture(str(parsed).encode())
    return Answer(data, kind, is_common=True)


def _game_picture(work: Work, progress: Progress) -> Answer:
    from boardgen._designer.game_pictures import catalogue_picture

    return Answer(catalogue_picture(*work.arguments), "image/svg+xml", is_common=True)


PAGE_WORK: dict[str, Handler] = {
    "offers": lambda work, _: Answer(as_json(form_options()), is_common=True),
    "picture": _picture,
    "game-picture": _game_picture,
    "show": _json_of_form(lambda form, work: preview_response(form, work.replies), is_kept=True),
    "times": _json_of_form(lambda form, _: time_range(form), is_kept=True),
    "another": _json_of_form(lambda form, _: another_seed(form)),
    "game": _json_of_form(lambda form, _: prepare_game(request_for_shown_board(form, HtmlRequest))[1]),
    "price-list": _json_of_form(_price_list),
    "pages": _of_form(lambda form, _: Answer(download_pdfs(form), "application/zip")),
    "leaf": lambda work, _: Answer(as_json(page_preview(work.body, int(work.arguments[0])))),
    "read/form": _json_of_form(lambda form, _: form.model_dump()),
    "read/tasks": _tasks,
    "read/board": _reading(_board),
    "read/site": _reading(_site),
    "read/picture": _reading_file("picture", uploads.task_picture),
    "read/photo": _reading_file("photo", uploads.photo),
    "read/prices": _reading_file("prices", uploads.prices),
}
