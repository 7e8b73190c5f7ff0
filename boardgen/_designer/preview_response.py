"""All that the page shows for one form."""

from contextlib import suppress
from dataclasses import asdict
from typing import Any

from boardgen._api.job import Job
from boardgen._api.options import BoardOptions
from boardgen._board.board import GameBoard
from boardgen._board.board_writer import board_id
from boardgen._board.track_shapes import shape_of
from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Message
from boardgen._design.layout.conflicts import conflict_warnings
from boardgen._designer.deck_rows import deck_rows
from boardgen._designer.fixed_layouts import layout_of
from boardgen._designer.form import Form
from boardgen._designer.form_to_request import FormRequest, dealt_by, on_its_field, to_request
from boardgen._designer.preview_pictures import Preview, preview_of
from boardgen._designer.refused_places import game_named, nearest_place, squares_named
from boardgen._designer.site_drawing import site_drawing
from boardgen._designer.task_rows import places_of, rows_on
from boardgen._ground.site.site_reader import read_site
from boardgen._http.replies import Replies
from boardgen._rules.figures import figures
from boardgen._screen.board_picture import jump_ends, on_screen, square_centres


def _facts(board: GameBoard) -> dict[str, Any]:
    """By option: what the board came out with, whatever was asked for."""
    return {
        "squares": board.track.squares,
        "columns": board.track.columns,
        "shape": shape_of(board.track),
        "snakes": len(board.snakes),
        "ladders": len(board.ladders),
        "seed": board.seed,
        "task_squares": len(board.task_on),
        "players": board.players,
        "wrong": board.rules.wrong,
        "play_for": board.rules.play_for,
        "turn_seconds": board.pace.turn_seconds,
    }


def _times(job: Job) -> list[dict[str, Any]]:
    """For each group."""
    named = ("minutes_mean", "minutes_p95", "fewest_rolls", "tasks_per_player", "win_chance", "games")
    found = [figures(board.game()) for board in job.boards]
    return [
        {name: getattr(each, name) for name in named} | {"lengths": asdict(each.by_minutes)} for each in found
    ]


def _warnings(job: Job) -> list[Message]:
    """The page marks conflicts on the board, so it needs no warning about them."""
    marked = {warning.key for warning in conflict_warnings(job.conflicts)}
    return [warning for warning in job.warnings if warning.key not in marked]


def _notes(job: Job) -> list[Message]:
    """Those about a choice. The rest tell what the page shows anyway."""
    return [note for note in dict.fromkeys(job.notes) if note.field and note is not job.understood]


def _board(form: Form, preview: Preview, asked: FormRequest, replies: Replies) -> dict[str, Any]:
    job, board = preview.job, preview.job.board
    if form.deck:
        rows, places = deck_rows(job), rows_on(board)[1]
    else:
        rows, places = asked.dealt_rows, places_of(board, form)
    told = {"warnings": list(dict.fromkeys([*asked.warnings, *_warnings(job)])), "notes": _notes(job)}
    return {
        "id": board_id(board),
        "has_board": form.has_board,
        "picture": preview.picture,
        "box": preview.box and on_screen(preview.box),
        "page": preview.page,
        "pages": preview.pages,
        "centres": square_centres(board.track),
        "ends": jump_ends(board, on_ground=form.view == "yard"),
        "conflicts": replies.conflicts(job.conflicts),
        "layout": layout_of(board, places, dealt_by(form)).model_dump(),
        "topic": board.topic,
        "deck_rows": [row.model_dump() for row in rows],
        "facts": _facts(board),
        "times": _times(job),
        "messages": replies.with_messages(told)["messages"],
        **preview.more,
    }


def _fault(
    error: BoardgenError, form: Form, request: BoardOptions | None, replies: Replies
) -> dict[str, Any]:
    place = {
        "nearest_place": nearest_place(error.message, request),
        "game": game_named(error.message, request),
        "squares": squares_named(error.message) if error.field == "board" else [],
    }
    return replies.refusal(on_its_field(error, form)) | place


def preview_response(form: Form, replies: Replies) -> dict[str, Any]:
    form = form.as_shown()
    asked, board, site = to_request(form), None, None
    if asked.request:
        try:
            preview = preview_of(asked.request)
            board, site = _board(form, preview, asked, replies), preview.site
        except BoardgenError as error:
            asked.faults.insert(0, error)
    if asked.site:
        with suppress(BoardgenError):  # The same fault is among the others.
            site = read_site(asked.site)
    return {
        "board": board,
        "site": site and site_drawing(site),
        "faults": [_fault(each, form, asked.request, replies) for each in asked.faults],
    }
