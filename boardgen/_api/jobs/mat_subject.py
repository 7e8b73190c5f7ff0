"""What is on a mat: the board, or another game."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from boardgen._api.job import Job, prepare
from boardgen._api.jobs.card_files import card_files
from boardgen._api.look_options import look_for, require_printable, square_side
from boardgen._api.requests import MatRequest
from boardgen._api.summaries import measure
from boardgen._board.board_writer import board_id
from boardgen._common.errors import bad_option, shorten
from boardgen._common.files import File
from boardgen._common.messages import Message
from boardgen._common.units import parse_length
from boardgen._drawing.items import Page
from boardgen._drawing.paper_sizes import A4
from boardgen._paper.board_facts import board_facts, print_name
from boardgen._paper.mat.order import mat_picture
from boardgen._paper.mat.print_file import Cutting, Mat, design_mat
from boardgen._paper.pack.cards import cards_of
from boardgen._paper.pack.rules_page import rules_page
from boardgen._themes.look import Look

_USUAL_WIDTH, _LEAST_SIDE, _LEAST_WIDTH, _LONGEST = 3000.0, 20.0, 200.0, 20_000.0
_MOST = {"bleed": 200.0, "corner": 300.0, "overlap": 100.0}


@dataclass(frozen=True)
class MatSubject:
    job: Job
    mat: Mat
    look: Look
    #: What its files' names start with, and what every sheet carries.
    stem: str
    name: str
    #: The side of a board's square.
    square: float | None
    #: A line about the game.
    game: str
    #: These two are drawn only for a download.
    rules: Callable[[], list[Page]]
    cards: Callable[[], list[File]] = list
    has_cards: bool = False


def _allowance(request: MatRequest, name: str, side: float) -> float:
    length, most = parse_length(getattr(request, name)), _MOST[name]
    if name == "corner":
        most = min(most, max(50.0, side))
    if length > most:
        most = math.floor(most)
        message = Message("mat.too_much", most=most, given=shorten(getattr(request, name)))
        raise bad_option(name, message.advising(**{name: f"{most}mm"}))
    return length


def _cutting(request: MatRequest, side: float) -> Cutting:
    bleed, corner, overlap = (_allowance(request, name, side) for name in _MOST)
    return Cutting(bleed, corner, overlap, None if request.roll is None else parse_length(request.roll))


def _of_board(request: MatRequest) -> MatSubject:
    job = prepare(request)
    board, look = job.board, look_for(request, job)
    require_printable(board, look)
    usual = min(_USUAL_WIDTH / board.track.columns, _LONGEST / board.track.rows)
    side = square_side(request, board.track, _LEAST_SIDE, _LONGEST) or usual
    mat = design_mat(board, look, side, _cutting(request, side))
    stem, name = f"mat-{board_id(board)}", print_name(board, look)
    return MatSubject(
        job,
        mat,
        look,
        stem,
        name,
        side,
        board_facts(board, look, measure(job)[0].minutes_mean),
        lambda: [rules_page(board, look, A4, name, cards=True, on_ground=True)],
        partial(card_files, board, look, f"{stem}-"),
        bool(cards_of(board, look.words)),
    )


def _of_other_game(request: MatRequest) -> MatSubject:
    from boardgen._api.jobs.lone_game import lone_game

    job, game, look, name, printed = lone_game(request, _LEAST_WIDTH, _LONGEST)
    mat = printed.mat(_cutting(request, printed.columns.side))

    def rules() -> list[Page]:
        from boardgen._markings.handover import rules_sheet

        return (
            [rules_sheet(game.texts, mat_picture(mat, look), mat.trim, look, name)]
            if game.texts.rules
            else []
        )

    return MatSubject(
        job, mat, look, f"mat-{game.name}-{board_id(job.board)}", name, None, game.texts.name, rules
    )


def mat_subject(request: MatRequest) -> MatSubject:
    return _of_board(request) if request.is_board else _of_other_game(request)
