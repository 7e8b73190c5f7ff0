"""The job that prints on paper: a board, its class pack, or a poster."""

import re
from dataclasses import replace
from typing import Literal

from boardgen._api.job import Job, prepare
from boardgen._api.jobs.player_names import player_names
from boardgen._api.look_options import look_for, require_printable, square_side
from boardgen._api.requests import PdfRequest
from boardgen._api.result import Result, result
from boardgen._api.running import public_job
from boardgen._api.summaries import measure
from boardgen._board.board import GameBoard
from boardgen._board.board_writer import board_id
from boardgen._common.errors import BoardgenError, bad_option
from boardgen._common.files import File, read_file
from boardgen._common.messages import Message, Option
from boardgen._common.pictures import MOST_PICTURE_BYTES, clean_raster, is_raster
from boardgen._common.progress import Progress, silent
from boardgen._drawing.paper_sizes import parse_paper
from boardgen._drawing.text.fonts import printable
from boardgen._export.pdf_writer import write_pdf
from boardgen._paper.page_head import Extras
from boardgen._paper.print_run import PrintOptions, PrintRun, assemble
from boardgen._themes.look import Look

_LEAST_POSTER_SIDE, _LONGEST_POSTER = 10.0, 15_000.0
_MOST_TYPED_LINES = 6


def _picture(request: PdfRequest, job: Job, option: Literal["logo", "portrait"]) -> bytes | None:
    """A portrait keeps all its pixels until its size on the page is known."""
    if (given := getattr(request, option)) is None:
        return None
    from boardgen._tasks.named_pictures import file_picture

    try:
        file = read_file(given, MOST_PICTURE_BYTES, option)
        if option == "portrait" and is_raster(file.data):
            return clean_raster(file)
        picture, warnings = file_picture(file)
    except BoardgenError as error:
        raise BoardgenError(error.message, option) from None
    job.warnings += [warning.about(option) for warning in warnings]
    return picture


def _look(request: PdfRequest, job: Job) -> Look:
    look = look_for(request, job)
    names = (printable(name, look.fonts.bold, Option("names"), "names") for name in player_names(request))
    return replace(look, min_text=float(request.min_text or 0), player_names=tuple(names))


def _extras(request: PdfRequest, job: Job, look: Look) -> Extras:
    typed = printable(request.instructions or "", look.fonts.regular, Option("instructions"), "instructions")
    lines = [" ".join(line.split()) for line in typed.split("\n") if line.strip()]
    instructions = ("\n" if len(lines) <= _MOST_TYPED_LINES else " ").join(lines)
    return Extras(
        instructions,
        _picture(request, job, "logo"),
        request.no_rules,
        request.picture_rules,
        request.make_your_own,
        _picture(request, job, "portrait"),
    )


def _print_options(request: PdfRequest, job: Job, look: Look) -> PrintOptions:
    return PrintOptions(
        extras=_extras(request, job, look),
        paper=parse_paper(request.size),
        orientation=request.orientation,
        tile=parse_paper(request.tile) if request.tile else None,
        side=None
        if request.cards_only
        else square_side(request, job.board.track, _LEAST_POSTER_SIDE, _LONGEST_POSTER),
        pack=request.pack,
        duplex=request.duplex,
        cards_only=request.cards_only,
        one_file=request.one_file,
        copies=request.copies,
        cards_for=job.cards_for,
    )


def boards_to_print(request: PdfRequest) -> Job:
    if names := player_names(request):
        request = request.model_copy(update={"players": len(names)})
    if not request.make_your_own:
        return prepare(request, request.groups)
    if request.board is None:
        return prepare(request.model_copy(update={"snakes": 0, "ladders": 0}))
    job = prepare(request)
    if job.board.jumps or job.board.tasks:
        job.notes.append(Message("summary.track_alone").about("make_your_own"))
        job.boards = [job.board.track_alone()]
    return job


def _file_stem(request: PdfRequest, board: GameBoard, language: str) -> str:
    """Prints of one board that differ plainly get different names, so that none replaces another."""
    kinds = {
        "cards": request.cards_only,
        "own-game": request.make_your_own,
        "pack": request.pack,
        "poster": request.width or request.square or request.tile,
    }
    kind = next((name for name, asked in kinds.items() if asked), "board")
    code = re.sub("[^a-z]", "", language.lower())[:8]
    parts = (
        kind,
        board_id(board),
        parse_paper(request.size).name,
        request.orientation,
        code != "en" and code,
        request.mono and "mono",
        request.one_file and "teacher",
    )
    return "-".join(part for part in parts if part)


def print_run(request: PdfRequest, progress: Progress = silent) -> tuple[Job, PrintRun]:
    job = boards_to_print(request)
    look = _look(request, job)
    if request.cards_only and not any(task.square or task.is_exercise for task in job.board.tasks):
        raise bad_option("cards_only", Message("requests.no_cards"))
    measured = [] if request.make_your_own else measure(job)
    for board in job.boards:
        require_printable(board, look)
    run = assemble(_print_options(request, job, look), job.boards, measured, look, progress)
    job.notes += run.notes
    if request.background and not request.portrait and is_raster(look.theme.pictures["background"]):
        job.notes.append(Message("party.backdrop", option=Option("portrait")).about("background"))
    job.warnings += run.warnings
    return job, run


@public_job
def pdf(request: PdfRequest, progress: Progress = silent) -> Result:
    """Print a board, a class pack, cards or a poster.

    The result's files are the pupils' PDF, the answer key if there is one, and each group's board file.
    With `one_file`, the key is in the first PDF.
    """
    job, run = print_run(request, progress)
    language = job.words("language.code")
    stem = _file_stem(request, job.board, language)
    files = [File(f"{stem}.pdf", write_pdf(run.pages, run.look.title, language, duplex=run.is_duplex))]
    if run.keys:
        files.append(File(f"{stem}-key.pdf", write_pdf(run.keys, job.words("pack.key"), language)))
    return result(job, files)
