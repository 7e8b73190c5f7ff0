"""Saving the form in a board file, and a form from any board file."""

import base64
import json
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from boardgen._api.job import Job, prepare
from boardgen._api.options import BoardOptions
from boardgen._api.reuse import restored, settings_of
from boardgen._base.errors import BoardgenError
from boardgen._base.files import File, read_file
from boardgen._base.messages import Message, Option
from boardgen._board.board import Board
from boardgen._board.board_reader import MOST_BOARD_BYTES
from boardgen._board.board_writer import board_file, board_id, is_as_saved
from boardgen._board.saved_settings import DESIGNER
from boardgen._board.track_shapes import shape_of
from boardgen._web.designer.asking import MODELS, ask, designed
from boardgen._web.designer.form import LOOK, SHAPING, SHARED, Form, Site, View
from boardgen._web.designer.layouts import layout_of
from boardgen._web.designer.rows import rows_on

#: These describe a photo, which a board file only points to.
_OF_THE_PHOTO = ("photo_points", "photo_size", "photo_places")


def saved_design(form: Form) -> tuple[File, list[Message]]:
    """It is a board file too, so every command takes it."""
    asked = ask(form)
    request = asked.request or asked.sound()
    board = designed(request).board
    settings = {request.JOB: settings_of(request)[0], DESIGNER: {"form": form.model_dump(mode="json")}}
    file = File(f"design-{board_id(board)}.json", board_file(board, settings).data)
    warnings = [Message("designer.holds_prices")] if form.prices else []
    return read_file(file, MOST_BOARD_BYTES), warnings


def _typed(value: object) -> object:
    if isinstance(value, File):
        return {"name": value.name, "data": base64.b64encode(value.data).decode()}
    if value is None or isinstance(value, bool):
        return value
    return f"{value:g}" if isinstance(value, float) else str(value)


def _fixed(form: Form, board: Board) -> Form:
    """With this very board in place of a design."""
    rows, places = rows_on(board)
    every_square = board.is_lesson and board.is_full if board.tasks else bool(form.typed.get("every_square"))
    shaping = dict.fromkeys(SHAPING) | {"squares": board.track.squares, "shape": shape_of(board.track)}
    own = shaping | board.rules.model_dump() | board.pace.as_options() | {"players": board.players}
    form = form.with_shared(**{name: _typed(value) for name, value in own.items()})
    return form.with_shared(every_square=every_square, task_squares=None).model_copy(
        update={"deck": "", "rows": tuple(rows), "layout": layout_of(board, places, (every_square, ""))}
    )


def _own_form(job: Job, current: Form, warnings: list[Message]) -> Form | None:
    assert job.draft
    if not (saved := job.draft.settings.get(DESIGNER)):
        return None
    try:
        form = Form.model_validate_json(json.dumps(saved.get("form")))
    except ValidationError:
        warnings.append(Message("designer.damaged_form").at(job.draft.name))
        return None
    form = form.model_copy(update={"prices": form.prices or current.prices})
    # The file's board rules, should it have been edited, or should this release design another.
    with suppress(BoardgenError):
        request = ask(form).request
        if (
            is_as_saved(job.draft.file.data)
            and request
            and board_id(designed(request).board) == board_id(job.board)
        ):
            return form
    return _fixed(form, job.board)


def _with_settings(job: Job, current: Form, warnings: list[Message]) -> Form:
    """A file that says nothing of its look leaves the form's as it is."""
    assert job.draft
    views: dict[str, View] = {"pdf": "lesson" if job.board.tasks else "table", "yard": "yard", "mat": "mat"}
    saved = {name: each for name, each in job.draft.settings.items() if name != DESIGNER}
    values: dict[Any, dict[str, Any]] = {scope: dict(each) for scope, each in current.values.items()}
    shared, changes = values.setdefault("shared", {}), dict[str, Any]()
    if saved:
        shared |= dict.fromkeys((*LOOK, "maths")) | {"lang": "en"}
    for job_name, settings in saved.items():
        if view := views.get(job_name):
            changes["view"], values[view] = view, {}
        for name, value in settings.items():
            if name not in (MODELS[view].model_fields if view else LOOK) or name in _OF_THE_PHOTO:
                continue
            try:
                (shared if name in SHARED else values[view])[name] = _typed(
                    restored(name, value, job.draft.file)
                )
            except BoardgenError:
                warnings.append(Message("designer.file_not_inside", option=Option(name)))
    if area := values.get("yard", {}).pop("area", None):
        from boardgen._base.units import parse_size

        width, depth = (f"{side / 1000:g}" for side in parse_size(area))
        changes["site"] = Site(width=width, depth=depth, clearance="0")
    return current.model_copy(update={"values": values, **changes})


def opened(file: File, current: Form) -> tuple[Form, list[Message]]:
    job, warnings = prepare(BoardOptions(board=file)), list[Message]()
    form = _own_form(job, current, warnings) or _fixed(_with_settings(job, current, warnings), job.board)
    return form, warnings
