"""What each of the page's buttons makes from the form."""

from typing import Any

import boardgen
from boardgen._board.board_writer import board_file
from boardgen._common.errors import BoardgenError
from boardgen._common.progress import Progress
from boardgen._designer.form import LOOK, Form
from boardgen._designer.form_to_request import designed, on_its_field, to_request
from boardgen._designer.saved_designs import saved_design
from boardgen._http.request_bodies import as_option

#: By button: the job that takes the board as it is shown, and that job's own options.
_OTHER_DOWNLOADS: dict[str, tuple[str, dict[str, Any]]] = {
    "report": ("check", {"report": True}),
    "picture": ("svg", {}),
    "game": ("html", {}),
    "scorm": ("html", {"scorm": True}),
    "simulate": ("simulate", {"games": 100_000, "trace": True}),
}
DOWNLOADS = ("view", "design", *_OTHER_DOWNLOADS)


def request_for_shown_board(form: Form, model: Any, **more: Any) -> Any:
    """Another job's request for the board that the view shows, in the form's look."""
    asked = to_request(form)
    board = board_file(designed(asked.request or asked.valid_request()).board)
    look = {
        name: value for name, value in form.typed.items() if name in {*LOOK, "maths"} & {*model.model_fields}
    }
    return model(board=board, **{name: as_option(model, name, value) for name, value in look.items()}, **more)


def make(download: str, form: Form, progress: Progress) -> "boardgen.Result | boardgen.Analysis":
    try:
        if download == "design":
            file, warnings = saved_design(form)
            return boardgen.Result(file, (file,), tuple(warnings))
        if download == "view":
            request = to_request(form).valid_request()
        else:
            job, more = _OTHER_DOWNLOADS[download]
            request = request_for_shown_board(form, getattr(boardgen, f"{job.title()}Request"), **more)
        return getattr(boardgen, request.JOB)(request, progress)
    except BoardgenError as error:
        raise on_its_field(error, form) from None
