"""The job that prints on paper: a board, its class pack, or a poster."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from boardgen._api.job import Job, prepare
from boardgen._api.look_options import look_for, require_printable, square_side
from boardgen._api.requests import PdfRequest
from boardgen._api.result import Result, result
from boardgen._api.running import public_job
from boardgen._api.summaries import measure
from boardgen._board.board import Board
from boardgen._board.board_writer import board_id
from boardgen._common.errors import BoardgenError, bad_option
from boardgen._common.files import File, read_file
from boardgen._common.messages import Message, Option
from boardgen._common.progress import Progress, silent
from boardgen._documents.captions import footer
from boardgen._drawing.box import Box
from boardgen._drawing.items import Page
from boardgen._drawing.paper_sizes import A4, MARGIN, PAPERS, Paper, parse_paper
from boardgen._drawing.text.fonts import printable
from boardgen._export.pdf_writer import write_pdf
from boardgen._paper.board_facts import print_name
from boardgen._paper.board_page import BoardPage, board_page
from boardgen._paper.pack.print_parts import PrintPart, numbered_parts, page_ranges
from boardgen._paper.page_head import Extras
from boardgen._paper.rules.rules_text import Rule, rules_text
from boardgen._rules.figures import Figures
from boardgen._tasks.task import Task
from boardgen._themes.look import Look

_LEAST_POSTER_SIDE, _LONGEST_POSTER = 10.0, 15_000.0
#: Smaller squares hold no pawn.
_SMALL_SIDE = 11.0
_MOST_TYPED_LINES, _MOST_COPIED_PAGES = 6, 1000


def _desk_paper(request: PdfRequest) -> Paper:
    """For cards, rules and keys: the board's paper, if an office printer takes it."""
    paper = parse_paper(request.tile or request.size)
    return paper if PAPERS["a5"].width <= paper.width <= PAPERS["a3"].width and paper.height < 440 else A4


def _board_pages(
    request: PdfRequest, board: Board, look: Look, minutes: float, group: int | None, extras: Extras
) -> tuple[BoardPage, list[Page]]:
    paper = parse_paper(request.size).turned(request.orientation)
    side = square_side(request, board.track, _LEAST_POSTER_SIDE, _LONGEST_POSTER)
    if not (side or request.tile):
        whole = board_page(board, look, paper, minutes, group, extras)
        return whole, [whole.page]
    from boardgen._paper.poster import board_alone, poster_pages
    from boardgen._paper.rules.rules_sheet import rules_sheet

    sheet, name = parse_paper(request.tile or request.size), print_name(board, look, group)
    if side:
        whole = board_alone(board, look, side)
        tiles = poster_pages(whole.page, look, sheet, name, "size")
        return whole, [*tiles, rules_sheet(board, look, paper, minutes, group, extras, whole.on_cards)]
    whole = board_page(board, look, paper, minutes, group, extras)
    if sheet.width >= paper.width and sheet.height >= paper.height:
        too_large = Message("requests.tile_too_large", tile=sheet.name, size=paper.name)
        raise bad_option("tile", too_large.advising(tile=None))
    return whole, poster_pages(whole.page, look, sheet, name, "tile")


def _one_sided(pages: Sequence[Page], look: Look, name: str) -> list[Page]:
    """An empty back for each page, so that a two-sided print keeps the cards' fronts and backs together."""
    backs = (
        Page(
            page.width,
            page.height,
            footer(
                look.words("pack.empty_back"), name, Box(0, 0, page.width, page.height).inset(MARGIN), look, 8
            ),
        )
        for page in pages
    )
    return [side for sheet in zip(pages, backs, strict=True) for side in sheet]


def _has_content(task: Task) -> bool:
    return bool(task.text or task.picture)


def _logo(request: PdfRequest, job: Job) -> bytes | None:
    if request.logo is None:
        return None
    from boardgen._common.pictures import MOST_PICTURE_BYTES
    from boardgen._tasks.named_pictures import file_picture

    try:
        picture, warnings = file_picture(read_file(request.logo, MOST_PICTURE_BYTES, "logo"))
    except BoardgenError as error:
        raise BoardgenError(error.message, "logo") from None
    job.warnings += [warning.about("logo") for warning in warnings]
    return picture


def _extras(request: PdfRequest, job: Job, look: Look) -> Extras:
    typed = printable(request.instructions or "", look.fonts.regular, Option("instructions"), "instructions")
    lines = [" ".join(line.split()) for line in typed.split("\n") if line.strip()]
    instructions = ("\n" if len(lines) <= _MOST_TYPED_LINES else " ").join(lines)
    return Extras(
        instructions, _logo(request, job), request.no_rules, request.picture_rules, request.make_your_own
    )


def _own_parts(
    request: PdfRequest, job: Job, board: Board, look: Look, minutes: float, group: int | None, extras: Extras
) -> tuple[list[PrintPart], BoardPage | None]:
    """What one table needs for itself: the board and its cards."""
    name, parts, whole, on_cards = print_name(board, look, group), [], None, None
    if request.cards_only and board is job.board and job.cards_for:
        name += f"  ·  {look.words('pack.for_board', id=job.cards_for)}"
    if not request.cards_only:
        whole, pages = _board_pages(request, board, look, minutes, group, extras)
        parts.append(PrintPart("boards", "cut_and_glue" if len(pages) > 1 else "ready", pages))
        whole_deck = request.pack and not board.is_lesson and any(map(_has_content, board.tasks))
        on_cards = None if whole_deck else whole.on_cards
        if whole.side < _SMALL_SIDE:
            job.warnings.append(Message("summary.small_squares", side=whole.side).about("size"))
    if request.make_your_own and whole:
        from boardgen._paper.pack.cut_outs import cut_out_pages

        parts.append(
            PrintPart("cards", "cut", cut_out_pages(board.track, look, parse_paper(request.size), whole.side))
        )
    if board.tasks:
        from boardgen._paper.pack.cards import card_pages, cards_of

        pages = card_pages(
            cards_of(board, look.words, on_cards), look, _desk_paper(request), request.duplex, name
        )
        parts.append(
            PrintPart("cards", "cut" if request.duplex else "cut_and_fold", pages, 1, request.duplex)
        )
    return parts, whole


def _shared_parts(
    request: PdfRequest, boards: list[Board], wholes: list[BoardPage], look: Look, measured: list[Figures]
) -> list[PrintPart]:
    """The pack's pages that serve every table. Groups get rules of their own only where these differ."""
    from boardgen._paper.pack.pieces import pieces_pages
    from boardgen._paper.pack.recording_sheet import pupils_to_a_page, recording_page
    from boardgen._paper.pack.rules_page import rules_page

    paper, first, tables = _desk_paper(request), boards[0], len(boards) * request.copies
    name = look.words("teacher.each_board") if len(boards) > 1 else print_name(first, look)
    cards = frozenset().union(*(whole.on_cards for whole in wholes))
    alike: dict[tuple[Rule, ...], list[int]] = {}
    for index, board in enumerate(boards):
        alike.setdefault(tuple(rules_text(board, look.words, True, cards)), []).append(index)
    parts = []
    for groups in alike.values():
        whose = (
            look.words("board.group", number=page_ranges(index + 1 for index in groups))
            if len(alike) > 1
            else name
        )
        page = rules_page(boards[groups[0]], look, paper, whose, cards, every_jump=request.make_your_own)
        parts.append(PrintPart("rules", "ready", [page], len(groups) * request.copies))
    pieces = pieces_pages(first, look, paper, name, min(whole.side for whole in wholes))
    parts.append(PrintPart("die" if first.rules.die == 6 else "spinner", "cut_and_glue", pieces, tables))
    if any(task.kind == "question" for board in boards for task in board.tasks):
        pupils = pupils_to_a_page(max(found.tasks_per_player for found in measured), paper)
        copies, then = math.ceil(tables * first.players / pupils), "cut_in_half" if pupils == 2 else "ready"
        parts.append(PrintPart("record", then, [recording_page(look, paper, pupils)], copies))
    return parts


def _two_sided(part: PrintPart, look: Look, name: str) -> PrintPart:
    return (
        part
        if part.is_two_sided
        else replace(part, pages=_one_sided(part.pages, look, name), is_two_sided=True)
    )


def _pupils_parts(
    request: PdfRequest, job: Job, look: Look, measured: list[Figures], progress: Progress
) -> tuple[list[PrintPart], list[BoardPage]]:
    extras, duplex = _extras(request, job, look), request.duplex and bool(job.board.tasks)
    parts: list[PrintPart] = []
    wholes = []
    for index, board in enumerate(job.boards):
        progress(Message("summary.drawing"), index / len(job.boards))
        require_printable(board, look)
        group, minutes = (
            index + 1 if request.groups > 1 else None,
            measured[index].minutes_mean if measured else 0,
        )
        own, whole = _own_parts(request, job, board, look, minutes, group, extras)
        own = [_two_sided(part, look, print_name(board, look, group)) for part in own] if duplex else own
        parts += own * request.copies
        wholes += [whole] if whole else []
    if request.pack:
        shared = _shared_parts(request, job.boards, wholes, look, measured)
        shared = [_two_sided(part, look, look.title) for part in shared] if duplex else shared
        # A lone board's rules and pieces come straight after it.
        is_lone = len(job.boards) * request.copies == 1
        parts = [parts[0], *shared[:2], *parts[1:], *shared[2:]] if is_lone else parts + shared
    if request.copies > 1 and (count := sum(len(part.pages) for part in parts)) > _MOST_COPIED_PAGES:
        too_many = Message("pages.too_many_copies", pages=count, most=_MOST_COPIED_PAGES)
        raise bad_option("copies", too_many.advising(copies=1))
    return parts, wholes


def _key_pages(request: PdfRequest, job: Job, look: Look, paper: Paper) -> list[Page]:
    pages: list[Page] = []
    for group, board in enumerate(job.boards, 1):
        exercises = (task for task in board.tasks if task.is_exercise)
        if any(task.answer or (request.pack and _has_content(task)) for task in exercises):
            from boardgen._paper.pack.key import key_pages

            pages += key_pages(board, look, paper, group if request.groups > 1 else None)
    return pages


def boards_to_print(request: PdfRequest) -> Job:
    if not request.make_your_own:
        return prepare(request, request.groups)
    if request.board is None:
        return prepare(request.model_copy(update={"snakes": 0, "ladders": 0}))
    job = prepare(request)
    if job.board.jumps or job.board.tasks:
        job.notes.append(Message("summary.track_alone").about("make_your_own"))
        job.boards = [replace(job.board, jumps=(), tasks=(), spots=(), is_lesson=False)]
    return job


def _file_stem(request: PdfRequest, board: Board, language: str) -> str:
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


@dataclass(frozen=True)
class PrintRun:
    """The pages before they are written."""

    job: Job
    look: Look
    pages: list[Page]
    keys: list[Page]
    is_duplex: bool
    first_board: BoardPage | None


def print_run(request: PdfRequest, progress: Progress = silent) -> PrintRun:
    job = boards_to_print(request)
    look = look_for(request, job)
    if request.cards_only and not any(task.square or task.is_exercise for task in job.board.tasks):
        raise bad_option("cards_only", Message("requests.no_cards"))
    measured = [] if request.make_your_own else measure(job)
    parts, wholes = _pupils_parts(request, job, look, measured, progress)
    pages, duplex = [page for part in parts for page in part.pages], parts[0].is_two_sided
    desk = A4 if _desk_paper(request).width > 250 else _desk_paper(request)
    keys = [] if request.one_file else _key_pages(request, job, look, desk)
    if request.one_file:
        from boardgen._paper.pack.teacher_page import teacher_pages

        front = teacher_pages(job.boards, measured, parts, look, desk)
        pages[:0] = _one_sided(front, look, look.words("pack.key_caption")) if duplex else front
    if duplex:
        job.notes.append(Message("summary.pages_duplex", count=len(pages)))
    else:
        job.notes.append(Message("summary.pages", count=len(pages)))
    if not request.one_file and len(job.boards) * request.copies > 1:
        job.notes += [
            Message("summary.shared_pages", pages=page_ranges(numbers), copies=copies)
            for (_, _, copies), numbers in numbered_parts(parts).items()
            if copies > 1
        ]
    return PrintRun(job, look, pages, keys, duplex, wholes[0] if wholes else None)


@public_job
def pdf(request: PdfRequest, progress: Progress = silent) -> Result:
    """Print a board, a class pack, cards or a poster.

    The result's files are the pupils' PDF, the answer key if there is one, and each group's board file.
    With `one_file`, the key is in the first PDF.
    """
    run = print_run(request, progress)
    job, language = run.job, run.job.words("language.code")
    stem = _file_stem(request, job.board, language)
    files = [File(f"{stem}.pdf", write_pdf(run.pages, run.look.title, language, duplex=run.is_duplex))]
    if run.keys:
        files.append(File(f"{stem}-key.pdf", write_pdf(run.keys, job.words("pack.key"), language)))
    return result(job, files)
