"""The job that prints on paper: a board, its class pack, or a poster."""

import re

from boardgen._api.job import Job, prepare
from boardgen._api.looks import look_for, require_printable, square_side
from boardgen._api.requests import PdfRequest
from boardgen._api.result import Result, result
from boardgen._api.running import public_job
from boardgen._api.summaries import measure
from boardgen._art.look import Look
from boardgen._base.errors import bad_option
from boardgen._base.files import File
from boardgen._base.messages import Message
from boardgen._base.progress import Progress, silent
from boardgen._board.board import Board
from boardgen._board.board_writer import board_id
from boardgen._board.task import Task
from boardgen._drawing.box import Box
from boardgen._drawing.items import Page
from boardgen._drawing.paper import A4, MARGIN, PAPERS, Paper, parse_paper
from boardgen._export.pdf_writer import write_pdf
from boardgen._pages.board_page import BoardPage, board_page
from boardgen._pages.captions import footer, print_name

_LEAST_POSTER_SIDE, _LONGEST_POSTER = 10.0, 15_000.0
#: Smaller squares hold no pawn.
_SMALL_SIDE = 11.0


def _desk_paper(request: PdfRequest) -> Paper:
    """For cards, rules and keys: the board's paper, if an office printer takes it."""
    paper = parse_paper(request.tile or request.size)
    return paper if PAPERS["a5"].width <= paper.width <= PAPERS["a3"].width and paper.height < 440 else A4


def _board_pages(
    request: PdfRequest, board: Board, look: Look, minutes: float, group: int | None
) -> tuple[BoardPage, list[Page]]:
    paper = parse_paper(request.size).turned(request.orientation)
    side = square_side(request, board.track, _LEAST_POSTER_SIDE, _LONGEST_POSTER)
    if not (side or request.tile):
        whole = board_page(board, look, paper, minutes, group)
        return whole, [whole.page]
    from boardgen._pages.poster import enlarged_page, poster_pages

    whole = (
        enlarged_page(board, look, side, minutes, group, request.orientation)
        if side
        else board_page(board, look, paper, minutes, group)
    )
    sheet = parse_paper(request.tile or request.size)
    if request.tile and sheet.width >= paper.width and sheet.height >= paper.height:
        too_large = Message("requests.tile_too_large", tile=sheet.name, size=paper.name)
        raise bad_option("tile", too_large.advising(tile=None))
    return whole, poster_pages(
        whole.page, look, sheet, print_name(board, look, group), "tile" if request.tile else "size"
    )


def _one_sided(pages: list[Page], look: Look, name: str) -> list[Page]:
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


def _pupils_pages(
    request: PdfRequest, job: Job, board: Board, look: Look, minutes: float, group: int | None
) -> list[Page]:
    name, paper = print_name(board, look, group), _desk_paper(request)
    pages: list[Page] = []
    on_cards = None
    if request.cards_only and board is job.board and job.cards_for:
        name += f"  ·  {look.words('pack.for_board', id=job.cards_for)}"
    if not request.cards_only:
        whole, pages = _board_pages(request, board, look, minutes, group)
        on_cards = None if request.pack and any(map(_has_content, board.tasks)) else whole.on_cards
        if whole.side < _SMALL_SIDE:
            job.warnings.append(Message("summary.small_squares", side=whole.side).about("size"))
        if request.pack:
            from boardgen._pages.pack.pieces import pieces_pages
            from boardgen._pages.pack.rules_page import rules_page

            pages.append(rules_page(board, look, paper, name, bool(whole.on_cards)))
            pages += pieces_pages(board, look, paper, name, whole.side)
    if not board.tasks:
        return pages
    from boardgen._pages.pack.cards import card_pages, cards_of

    cards = card_pages(cards_of(board, on_cards), look, paper, request.duplex, name)
    return (_one_sided(pages, look, name) if request.duplex else pages) + cards


def _file_stem(request: PdfRequest, board: Board, language: str) -> str:
    """Prints of one board that differ plainly get different names, so that none replaces another."""
    kinds = {
        "cards": request.cards_only,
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
    )
    return "-".join(part for part in parts if part)


@public_job
def pdf(request: PdfRequest, progress: Progress = silent) -> Result:
    """Print a board, a class pack, cards or a poster.

    The result's files are the pupils' PDF, the answer key if there is one, and each group's board file.
    """
    job = prepare(request, request.groups)
    look, language = look_for(request, job), job.words("language.code")
    if request.cards_only and not job.board.tasks:
        raise bad_option("cards_only", Message("requests.no_cards"))
    pages: list[Page] = []
    keys: list[Page] = []
    for index, (board, found) in enumerate(zip(job.boards, measure(job), strict=True)):
        progress(Message("summary.drawing"), index / len(job.boards))
        require_printable(board, look)
        group = index + 1 if request.groups > 1 else None
        pages += _pupils_pages(request, job, board, look, found.minutes_mean, group)
        if any(task.answer or (request.pack and _has_content(task)) for task in board.tasks):
            from boardgen._pages.pack.key import key_pages

            desk = _desk_paper(request)
            keys += key_pages(board, look, A4 if desk.width > 250 else desk, group)
    stem = _file_stem(request, job.board, language)
    if request.duplex and job.board.tasks:
        job.notes.append(Message("summary.pages_duplex", count=len(pages)))
    else:
        job.notes.append(Message("summary.pages", count=len(pages)))
    files = [File(f"{stem}.pdf", write_pdf(pages, look.title, language))]
    if keys:
        files.append(File(f"{stem}-key.pdf", write_pdf(keys, job.words("pack.key"), language)))
    return result(job, files)
