"""The job that prepares a floor mat for a print shop."""

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING

from boardgen._api.job import Job, prepare
from boardgen._api.jobs.card_files import card_files
from boardgen._api.look_options import look_for, require_printable, square_side
from boardgen._api.requests import MatRequest
from boardgen._api.result import Result, result
from boardgen._api.running import public_job
from boardgen._api.summaries import measure
from boardgen._board.board_writer import board_id
from boardgen._common.errors import bad_option, shorten
from boardgen._common.files import File, read_file
from boardgen._common.messages import Message, Option
from boardgen._common.progress import Progress, silent
from boardgen._common.units import parse_length
from boardgen._drawing.paper_sizes import A4, LONGEST_PAGE
from boardgen._drawing.text.fonts import printable
from boardgen._export.pdf_writer import write_pdf
from boardgen._export.svg_writer import write_svg
from boardgen._paper.board_facts import print_name
from boardgen._paper.mat.order import order_pages
from boardgen._paper.mat.print_file import Mat, design_mat, print_pages, whole_mat
from boardgen._paper.pack.rules_page import rules_page
from boardgen._themes.look import Look

if TYPE_CHECKING:
    from boardgen._api.jobs.mat_quote import MatQuote
    from boardgen._export.shop_profile import ShopProfile

_USUAL_WIDTH, _LEAST_SIDE, _LONGEST = 3000.0, 20.0, 20_000.0
_MOST = {"bleed": 200.0, "corner": 300.0, "overlap": 100.0}


def _allowance(request: MatRequest, name: str, side: float) -> float:
    length, most = parse_length(getattr(request, name)), _MOST[name]
    if name == "corner":
        most = min(most, max(50.0, side))
    if length > most:
        most = math.floor(most)
        message = Message("mat.too_much", most=most, given=shorten(getattr(request, name)))
        raise bad_option(name, message.advising(**{name: f"{most}mm"}))
    return length


def _profile(request: MatRequest) -> "ShopProfile | None":
    if request.icc is None:
        return None
    from boardgen._export.shop_profile import MOST_PROFILE_BYTES, ShopProfile

    return ShopProfile(read_file(request.icc, MOST_PROFILE_BYTES, "icc"))


def _stem(job: Job) -> str:
    return f"mat-{board_id(job.board)}"


def _quote(request: MatRequest, job: Job, made: Mat, look: Look) -> "MatQuote | None":
    if request.prices is None:
        return None
    from boardgen._api.jobs.mat_quote import MatQuote

    quote = MatQuote(request.prices, made, look, _stem(job))
    job.warnings += quote.warnings
    job.notes.append(quote.note)
    return quote


@dataclass(frozen=True)
class LaidOut:
    job: Job
    look: Look
    mat: Mat
    side: float
    scale: int
    material: str
    profile: "ShopProfile | None"
    #: The mean length of a game.
    minutes: float
    quote: "MatQuote | None"


def lay_out(request: MatRequest) -> LaidOut:
    profile = _profile(request)
    job = prepare(request)
    board, look = job.board, look_for(request, job)
    require_printable(board, look)
    material = printable(
        request.material or job.words("mat.usual_material"),
        look.fonts.regular,
        Option("material"),
        "material",
    )
    usual = min(_USUAL_WIDTH / board.track.columns, _LONGEST / board.track.rows)
    side = square_side(request, board.track, _LEAST_SIDE, _LONGEST) or usual
    bleed, corner, overlap = (_allowance(request, name, side) for name in _MOST)
    roll = None if request.roll is None else parse_length(request.roll)
    made = design_mat(board, look, side, bleed, corner, roll, overlap)
    scale = int(request.scale[2:]) if request.scale else 1
    if made.longest_page(scale) > LONGEST_PAGE:
        job.warnings.append(
            Message(
                "mat.rescaled",
                asked=scale,
                most=LONGEST_PAGE,
                scale=made.least_scale,
                percent=made.least_scale * 100,
            ).about("scale")
        )
        scale = made.least_scale
    minutes = measure(job)[0].minutes_mean
    job.notes.append(
        Message(
            "mat.size", width=made.trim.width, height=made.trim.height, panels=len(made.panels), scale=scale
        )
    )
    return LaidOut(
        job,
        look,
        made,
        side,
        scale,
        " ".join(material.split()),
        profile,
        minutes,
        _quote(request, job, made, look),
    )


@public_job
def mat(request: MatRequest, progress: Progress = silent) -> Result:
    """Make what a print shop needs for a floor mat.

    The result's files are the print PDF, an SVG, the order note, the rules, any cards, and the board file.
    With `prices`, there is a quote too.
    """
    laid = lay_out(request)
    job, look, made, scale, profile = laid.job, laid.look, laid.mat, laid.scale, laid.profile
    board, language = job.board, job.words("language.code")
    stem, name = _stem(job), print_name(board, look)
    pages = print_pages(made, look, scale, name, request.cmyk or profile is not None)
    printed = write_pdf(pages, f"{look.title}, 1:{scale}", language, request.cmyk, profile=profile)
    order = order_pages(
        made,
        look,
        name,
        laid.side,
        scale,
        request.cmyk,
        profile.name if profile else None,
        laid.material,
    )
    rules = rules_page(board, look, A4, name, cards=True, on_ground=True)
    files = [
        File(f"{stem}.pdf", printed),
        File(f"{stem}.svg", write_svg(whole_mat(made), look.title, language)),
        File(f"{stem}-order.pdf", write_pdf(order, job.words("mat.title"), language)),
        File(f"{stem}-rules.pdf", write_pdf([rules], job.words("rules.title"), language)),
    ]
    if laid.quote:
        files += laid.quote.files(board, laid.side, laid.material, laid.minutes)
    return result(job, files + card_files(board, look, f"{stem}-"))
