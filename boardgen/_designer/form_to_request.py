"""From the form to the request of its view's job. The preview and every download start here."""

import json
from dataclasses import dataclass, field
from typing import Any

from boardgen._api.group_lists import listed
from boardgen._api.job import Job, prepare
from boardgen._api.options import BoardOptions
from boardgen._api.requests import MatRequest, PdfRequest, YardRequest
from boardgen._board.track import USUAL_SQUARES
from boardgen._common.errors import BoardgenError, bad_option
from boardgen._common.files import File
from boardgen._common.messages import Message
from boardgen._designer.deck_rows import reworded
from boardgen._designer.form import SHAPING, Faults, Form, Layout, TaskRow
from boardgen._designer.game_rows import markings_of
from boardgen._designer.lengths import UNITS, with_unit
from boardgen._designer.task_rows import Placed, cell_at_fault, kept_in_place, tasks_of
from boardgen._http.request_bodies import as_option
from boardgen._markings.snakes.editions import EDITION, FIRST_EDITION
from boardgen._rules.rules import USUAL_PLAYERS
from boardgen._tasks.task_list import ReadTasks

BLANK = "blank"
MODELS: dict[str, type[BoardOptions]] = {
    "table": PdfRequest,
    "lesson": PdfRequest,
    "yard": YardRequest,
    "mat": MatRequest,
}
#: The form has parts of its own for these.
_MADE_HERE = (
    "board",
    "reuse",
    "tasks",
    "blank",
    "task_squares",
    "site",
    "area",
    "prices",
    "photo",
    "markings",
)


@dataclass
class FormRequest:
    """With no `request`, nothing can be shown. With any fault, nothing is downloaded."""

    request: BoardOptions | None = None
    faults: Faults = field(default_factory=list)
    site: File | None = None
    warnings: list[Message] = field(default_factory=list)
    #: The form's rows that a deck still words, in the language of the print.
    dealt_rows: list[TaskRow] = field(default_factory=list)

    def valid_request(self) -> BoardOptions:
        if self.faults:
            raise self.faults[0]
        assert self.request
        return self.request


def dealt_by(form: Form) -> tuple[bool, str]:
    every_square = bool(form.typed.get("every_square"))
    return every_square, "" if every_square else str(form.typed.get("task_squares", ""))


def _task_options(form: Form, asked: FormRequest) -> dict[str, Any]:
    every_square, typed_count = dealt = dealt_by(form)
    count: object = "all" if every_square else typed_count or None
    if every_square and form.deck != BLANK and not (form.layout or "squares" in form.typed):
        count = None  # Then the tasks get the lesson board that suits them.
    if form.typed.get("make_your_own") and (form.deck or form.rows):
        asked.warnings.append(Message("summary.track_alone").about("make_your_own"))
        return {}
    if form.deck:
        source = (
            {"blank": True} if form.deck == BLANK else {"tasks": as_option(PdfRequest, "tasks", form.deck)}
        )
        return source | {"task_squares": count, "in_order": None}  # A deck has no order to keep.
    if not (tasks := tasks_of(form, asked.faults)):
        return {}
    faces = {(task.with_choices, task.picture) for task in tasks.values() if task.is_exercise}
    if every_square and len(faces) == 1 and any(*faces):
        # Every list that is typed by hand starts so.
        asked.warnings.append(Message("designer.one_task"))
        count = None
    # Other groups' boards have other jumps, so with groups only pins can hold.
    lists = (listed(str(form.typed.get(name, ""))) for name in ("group_levels", "group_names"))
    is_alone = str(form.typed.get("groups", 1)) == "1" and all(len(each) < 2 for each in lists)
    placed = (
        kept_in_place(tasks, form.layout, dealt) if form.layout and is_alone else Placed((*tasks.values(),))
    )
    return {
        "tasks": ReadTasks("", b"", tasks=placed.tasks, topic=form.topic),
        "task_squares": count or placed.squares,
    }


def _board_file(layout: Layout, is_lesson: bool, job: str) -> File:
    keys = layout.track | {
        # So that the download's board file names its job, even where every setting is the usual one.
        "settings": {job: {}},
        "ladders": [pair for pair in layout.jumps if pair[0] < pair[1]],
        "snakes": [pair for pair in layout.jumps if pair[0] >= pair[1]],
    }
    # It has no name, since the user knows of no file.
    return File("", json.dumps(keys if is_lesson else keys | {"layout": "plain"}).encode())


def _options(form: Form, model: type[BoardOptions], asked: FormRequest) -> dict[str, Any]:
    options: dict[str, Any] = (
        {} if "names" in form.typed or not form.has_board else {"players": USUAL_PLAYERS}
    )
    for name, value in form.typed.items():
        if name in model.model_fields and name not in _MADE_HERE:
            try:
                options[name] = (
                    with_unit(value, UNITS[name]) if name in UNITS else as_option(model, name, value)
                )
            except BoardgenError as error:
                asked.faults.append(error)
    tasks = _task_options(form, asked)
    if tasks and not dealt_by(form)[0]:
        options.setdefault("squares", USUAL_SQUARES)
    if form.layout:
        is_lesson = bool(tasks) and (dealt_by(form)[0] or dealt_by(form) == form.layout.dealt)
        options = {
            name: value for name, value in options.items() if name not in (*SHAPING, "around_obstacles")
        }
        options["board"] = _board_file(form.layout, is_lesson, model.JOB)
        options["seed"] = form.layout.track.get("seed") if "tasks" in tasks else None  # It deals the deck.
    return options | tasks


def _edition(form: Form, options: dict[str, Any], asked: FormRequest) -> dict[str, int]:
    """A layout goes as a board file that names no edition, so a repaint is always told which one it is."""
    if "edition" in options:
        return {}
    repaint = bool(options.get("repaint"))
    is_first = form.first_edition == "always" or (form.first_edition == "repaint" and repaint)
    if not is_first or options.get("method") == "on-top":
        return {"edition": EDITION} if repaint else {}
    if not (form.layout and repaint):  # Then the job says so.
        asked.warnings.append(Message("editions.first_taken").about("edition"))
    return {"edition": FIRST_EDITION}


def _request(model: type[BoardOptions], options: dict[str, Any], faults: Faults) -> BoardOptions | None:
    """It goes on past a refused value, so that each one is marked."""
    left_out = False
    while True:
        try:
            return model(**options)
        except BoardgenError as error:
            if not (left_out and error.message.key == "requests.needs"):
                faults.append(error)
            if error.field not in options:
                return None
            left_out = True
            del options[error.field]


def to_request(form: Form) -> FormRequest:
    form = reworded(form.as_shown())
    asked = FormRequest(dealt_rows=[row for row in form.rows if row.dealt])
    model, unmarked = MODELS[form.view], Faults()
    options = _options(form, model, asked) | {"markings": markings_of(form, asked.faults)}
    if form.view == "yard":
        from boardgen._designer.price_form import price_file
        from boardgen._designer.site_form import check_photo_size, photo_options, site_file

        options |= _edition(form, options, asked) if form.has_board else {}
        if form.photo:
            check_photo_size(form.photo.size, asked.faults)
        try:
            site_faults = Faults()
            site = site_file(form, site_faults)
            asked.faults += site_faults
            asked.site = None if site_faults else site
            options |= {"site": site, **photo_options(form.photo, bool(site), unmarked)}
            options |= {"prices": price_file(form.prices, asked.faults)} if form.prices else {}
        except BoardgenError as error:
            asked.faults.append(error)
    if form.view == "mat" and form.prices:
        from boardgen._designer.price_form import price_file

        try:
            options["prices"] = price_file(form.prices, asked.faults)
        except BoardgenError as error:
            asked.faults.append(error)
    if str(options.get("seed")).lower() == "random":
        # It would be one board in the preview and another in the download.
        asked.faults.append(bad_option("seed", Message("values.not_whole", given=options.pop("seed"))))
    request = _request(
        model, {name: value for name, value in options.items() if value is not None}, asked.faults
    )
    asked.request = None if asked.faults else request
    asked.faults += unmarked
    return asked


def on_its_field(error: BoardgenError, form: Form) -> BoardgenError:
    if error.message.key == "site.place_outside":  # Its place is a key in a file that the user has not seen.
        return BoardgenError(error.message.bare().at(Message("designer.site")), error.field)
    if (error.field or "").startswith("row-") or not (cell := cell_at_fault(error, form)):
        return error
    return BoardgenError(error.message, cell)


def designed(request: BoardOptions) -> Job:
    """The boards that the request's job would make, without its pages."""
    if isinstance(request, YardRequest):
        from boardgen._api.jobs.yard_track import choose_track

        choice = choose_track(request)
        return prepare(choice.request, track=choice.track)
    if isinstance(request, PdfRequest):
        from boardgen._api.jobs.pdf import boards_to_print

        return boards_to_print(request)
    return prepare(request)
