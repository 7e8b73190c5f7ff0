"""Saving the form in a board file, and a form from any board file."""

import json
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from boardgen._api.job import Job, prepare
from boardgen._api.marking_lists import require_few
from boardgen._api.options import BoardOptions
from boardgen._api.reuse import GROUP_BOARDS, restored, settings_of
from boardgen._api.saved_editions import without_usual
from boardgen._board.board import GameBoard
from boardgen._board.board_reader import MOST_BOARD_BYTES
from boardgen._board.board_writer import board_file, board_id, is_as_saved
from boardgen._board.saved_settings import DESIGNER
from boardgen._board.track_shapes import shape_of
from boardgen._common.errors import BoardgenError
from boardgen._common.files import File, read_file
from boardgen._common.messages import Message, Option
from boardgen._common.units import parse_size
from boardgen._designer.clean_forms import without_metadata
from boardgen._designer.fixed_layouts import layout_of
from boardgen._designer.form import BOARD_ROW, LOOK, SHAPING, SHARED, Form, GameRow, SiteFields, View
from boardgen._designer.form_to_request import MODELS, designed, to_request
from boardgen._designer.opened_games import mat_row, with_games
from boardgen._designer.task_rows import rows_on
from boardgen._http.request_bodies import as_upload
from boardgen._markings.catalogue import BOARD
from boardgen._markings.snakes.editions import EDITION

#: A board file only points to its prices and to the photo that these describe.
_NOT_INSIDE = ("prices", "photo_points", "photo_size", "photo_places")


def _without_prices(form: Form) -> Form:
    """Work that was taken over from the first release also has its price file among the options."""
    values = {
        scope: {name: value for name, value in options.items() if name != "prices"}
        for scope, options in form.values.items()
    }
    return form.model_copy(update={"prices": None, "values": values})


def saved_design(form: Form) -> tuple[File, list[Message]]:
    """It is a board file too, so every command takes it, and it gets passed on."""
    asked = to_request(form)
    request = asked.request or asked.valid_request()
    board, *others = boards = designed(request).boards
    kept = without_metadata(_without_prices(form)).model_dump(mode="json")
    settings = {request.JOB: settings_of(request)[0], DESIGNER: {"form": kept, "edition": EDITION}}
    if others:
        settings[request.JOB][GROUP_BOARDS] = list(map(board_id, boards))
        settings[DESIGNER][GROUP_BOARDS] = {
            board_id(each): json.loads(board_file(each).data) for each in others
        }
    file = File(f"design-{board_id(board)}.json", board_file(board, settings).data)
    warnings = [Message("designer.prices_left_out")] if form.prices else []
    return read_file(file, MOST_BOARD_BYTES), warnings


def _typed(value: object) -> object:
    if isinstance(value, File):
        return as_upload(value)
    if value is None or isinstance(value, bool):
        return value
    return f"{value:g}" if isinstance(value, float) else str(value)


def _fixed(form: Form, board: GameBoard) -> Form:
    """With this very board in place of a design."""
    rows, places = rows_on(board)
    every_square = board.is_full_lesson if board.tasks else bool(form.typed.get("every_square"))
    shaping = dict.fromkeys(SHAPING) | {"squares": board.track.squares, "shape": shape_of(board.track)}
    pace = board.pace
    turn = {"turn_seconds": pace.turn_seconds if pace.is_chosen else None}
    own = shaping | board.rules.model_dump() | pace.as_options() | turn | {"players": board.players}
    form = form.with_shared(**{name: _typed(value) for name, value in own.items()})
    return form.with_shared(every_square=every_square, task_squares=None).model_copy(
        update={
            "deck": "",
            "rows": tuple(rows),
            "topic": board.topic,
            "layout": layout_of(board, places, (every_square, "")),
        }
    )


def _about_prices(job: Job, current: Form) -> list[Message]:
    """The form's prices stay, so its customer may be another job's."""
    assert job.draft
    yard, mat = job.draft.settings.get("yard"), job.draft.settings.get("mat", {})
    is_in_doubt = "prices" in mat or (yard is not None and (current.prices or "prices" in yard))
    return [Message("designer.prices_not_inside")] if is_in_doubt else []


def _own_form(job: Job, current: Form, warnings: list[Message]) -> Form | None:
    assert job.draft
    if not (saved := job.draft.settings.get(DESIGNER)):
        return None
    try:
        form = Form.model_validate_json(json.dumps(saved.get("form")))
    except ValidationError:
        warnings.append(Message("designer.damaged_form").at(job.draft.name))
        return None
    # Earlier releases saved the prices too.
    if form.prices and current.prices not in (None, form.prices):
        warnings.append(Message("designer.prices_replaced"))
    elif not form.prices:
        warnings += _about_prices(job, current)
    form = form.model_copy(update={"prices": form.prices or current.prices})
    # The file's board rules, should it have been edited, or should this release design another.
    with suppress(BoardgenError):
        request = to_request(form).request
        if (
            is_as_saved(job.draft.file.data)
            and request
            and board_id(designed(request).board) == board_id(job.board)
        ):
            return form
    return _fixed(form, job.board)


def _restored(
    settings: Mapping[str, Any], names: Collection[str], board: File, warnings: list[Message]
) -> dict[str, Any]:
    options = {}
    for name, value in settings.items():
        if name in names and name not in _NOT_INSIDE:
            try:
                options[name] = restored(name, value, board)
            except BoardgenError:
                if name == "markings":  # Another yard would open in its place.
                    raise
                warnings.append(Message("designer.file_not_inside", option=Option(name)))
    return options


def _site_of(area: object) -> SiteFields:
    if not area:
        return SiteFields()
    width, depth = (f"{side / 1000:g}m" for side in parse_size(area))
    return SiteFields(width=width, depth=depth, clearance="0")


def _showing_board(form: Form) -> Form:
    """A file with a board alone is opened to see that board."""
    if form.has_board:
        return form
    if form.view == "mat":
        return form.model_copy(update={"mat_game": BOARD_ROW})
    require_few(len(form.games) + 1)
    row = GameRow(id=max((each.id for each in form.games), default=0) + 1, kind=BOARD)
    return form.model_copy(update={"games": (row, *form.games)})


def _with_settings(job: Job, current: Form, warnings: list[Message]) -> Form:
    """Each job in the file replaces its whole view. What the file says nothing of stays as it is."""
    assert job.draft
    views: dict[str, View] = {"pdf": "lesson" if job.board.tasks else "table", "yard": "yard", "mat": "mat"}
    saved = {name: each for name, each in job.draft.settings.items() if name != DESIGNER}
    form = _fixed(current, job.board)
    values = {scope: dict(each) for scope, each in form.values.items()}
    # The place was found for another board, and this one would shrink to fit it.
    changes: dict[str, Any] = {"site": form.site.model_copy(update={"x": "", "y": "", "turn": ""})}
    usual, pace = dict.fromkeys((*LOOK, "maths")) | {"lang": "en"}, job.board.pace.as_options()
    own_pace = {name: values["shared"][name] for name in pace}
    if saved:
        values["shared"] |= usual
    yard_games = None
    # The view that opens comes last, so that its own look and pace hold.
    for job_name in sorted(saved, key=lambda name: name in views):
        view = views.get(job_name)
        names = MODELS[view].model_fields if view else usual
        own = without_usual(saved[job_name]) if view == "yard" else saved[job_name]
        found = _restored(own, names, job.draft.file, warnings)
        chosen = found.pop("markings", None)
        options = {name: _typed(value) for name, value in found.items()}
        values["shared"] |= {name: value for name, value in (usual | own_pace).items() if name in names}
        values["shared"] |= {name: value for name, value in options.items() if name in (*usual, *pace)}
        if view == "yard":
            changes |= {"site": _site_of(options.pop("area", None)), "photo": None}
            yard_games = chosen, found.get("site")
        if view == "mat":
            changes["mat_game"] = row = mat_row(chosen)
            if row.width:
                changes["mat_game"], options["width"] = row.model_copy(update={"width": ""}), row.width
        if view:
            changes["view"] = view
            values[view] = {name: value for name, value in options.items() if name not in SHARED}
    warnings += _about_prices(job, current)
    form = form.model_copy(update={"values": values, **changes})
    form = with_games(form, *yard_games) if yard_games else form
    return form if saved.keys() & views.keys() else _showing_board(form)


def _as_painted(form: Form, job: Job) -> Form:
    """A yard that was stored with no edition keeps the first. Any other such board takes it when repainted."""
    assert job.draft
    settings = job.draft.settings
    if "edition" in settings.get(DESIGNER, {}):
        return form
    when = "repaint" if "yard" not in settings else "never" if "edition" in settings["yard"] else "always"
    return form.model_copy(update={"first_edition": when})


def opened(file: File, current: Form) -> tuple[Form, list[Message]]:
    job, warnings = prepare(BoardOptions(board=file)), list[Message]()
    form = _own_form(job, current, warnings) or _with_settings(job, current, warnings)
    return _as_painted(form, job), warnings
