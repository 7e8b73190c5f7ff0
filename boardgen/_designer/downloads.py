"""What each of the page's buttons makes from the form."""

from typing import Any

import boardgen
from boardgen._board.board_writer import board_file
from boardgen._common.errors import BoardgenError
from boardgen._common.progress import Progress
from boardgen._designer.form import LOOK, Form
from boardgen._designer.form_to_request import ask, at_its_control, designed
from boardgen._designer.saved_designs import saved_design
from boardgen._http.request_bodies import as_option

#: By button: the job that takes the board as it is shown, and that job's own options.
_BESIDE: dict[str, tuple[str, dict[str, Any]]] = {
    "report": ("check", {"report": True}),
    "picture": ("svg", {}),
    "game": ("html", {}),
    "simulate": ("simulate", {"games": 100_000, "trace": True}),
}
DOWNLOADS = ("view", "design", *_BESIDE)


def beside(form: Form, model: Any, **more: Any) -> Any:
    """Another job's request for the board that the view shows, in the form's look."""
    asked = ask(form)
    board = board_file(designed(asked.request or asked.sound()).board)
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
            request = ask(form).sound()
        else:
            job, more = _BESIDE[download]
            request = beside(form, getattr(boardgen, f"{job.title()}Request"), **more)
        return getattr(boardgen, request.JOB)(request, progress)
    except BoardgenError as error:
        raise at_its_control(error, form) from None
