"""From a yard request to its painting, its place in the site, and its checked options."""

from collections.abc import Iterator
from functools import partial

from boardgen._api.job import Job
from boardgen._api.looks import size_field
from boardgen._api.requests import YardRequest
from boardgen._art.look import Look
from boardgen._base.errors import BoardgenError, flag
from boardgen._base.units import parse_length, parse_size
from boardgen._board.grid import Grid
from boardgen._board.proportions import GRID_LINE
from boardgen._drawing.fonts import printable
from boardgen._yard.painting.painting import Painting, footprint, paint
from boardgen._yard.site.fit import LEAST_WIDTH, STANDING_SIDE, USUAL_SIDE, Fit, fit_board
from boardgen._yard.site.site_reader import area_site, read_site
from boardgen._yard.stencils.kit import LEAST_BRIDGE, usual_bridge
from boardgen._yard.supplies.paint import PaintSystem
from boardgen._yard.supplies.prices import Prices

MOST_WIDTH, MOST_HEIGHT = 15_000.0, 50_000.0
USUAL_LINE, _LEAST_LINE = 50.0, 5.0
#: As a share of a square: a wider line would run into the numbers.
_WIDEST_LINE = 0.14


def size_option(request: YardRequest, name: str, bare_unit: str | None = None) -> tuple[float, float]:
    try:
        return parse_size(getattr(request, name), bare_unit)
    except BoardgenError as error:
        raise BoardgenError(f"{flag(name)}: {error}", name) from None


def _asked_side(request: YardRequest, grid: Grid) -> float | None:
    if not (typed := request.square or request.width):
        return None
    side, field = parse_length(typed) / (1 if request.square else grid.columns), size_field(request)
    if not LEAST_WIDTH - 0.01 <= side * grid.columns <= MOST_WIDTH + 0.01 or side * grid.rows > MOST_HEIGHT:
        raise BoardgenError(
            f"{flag(field)}: a painted board is from {LEAST_WIDTH / 1000:g} to {MOST_WIDTH / 1000:g} m wide and at "
            f"most {MOST_HEIGHT / 1000:g} m long; this one would be {side * grid.columns / 1000:.4g} by "
            f"{side * grid.rows / 1000:.4g} m. With {grid.columns} columns, squares can be from "
            f"{LEAST_WIDTH / grid.columns:.0f} to {min(MOST_WIDTH / grid.columns, MOST_HEIGHT / grid.rows):.0f} mm.",
            field,
        )
    return side


def _line_width(request: YardRequest, side: float) -> float:
    return (
        parse_length(request.line_width)
        if request.line_width
        else min(USUAL_LINE, side * GRID_LINE // 5 * 5 or _LEAST_LINE)
    )


def place_and_paint(request: YardRequest, job: Job, look: Look) -> tuple[Painting, Fit | None]:
    grid, fit = job.board.grid, None
    side = _asked_side(request, grid)
    fit_chose_side = side is None and bool(request.site or request.area)
    usual = min(
        max(USUAL_SIDE, LEAST_WIDTH / grid.columns), MOST_WIDTH // grid.columns, MOST_HEIGHT // grid.rows
    )
    if site := read_site(request.site) if request.site else area_site(request.area) if request.area else None:
        fitted = partial(
            fit_board,
            site,
            lambda each: footprint(grid, each, _line_width(request, each)),
            grid.columns,
            grid.rows,
        )
        fit = fitted(side)
        if side is None and fit.side > usual:
            fit = fitted(usual)
        job.warnings += fit.warnings
    side = fit.side if fit else side or usual
    if side < STANDING_SIDE and not fit_chose_side:
        job.warnings.append(
            f"The squares are {side:.0f} mm, which is small to stand on. Fewer --squares make them larger."
        )
    line_width = _line_width(request, side)
    if not _LEAST_LINE <= line_width <= max(_LEAST_LINE, side * _WIDEST_LINE):
        raise BoardgenError(
            f"--line-width: on {side:.0f} mm squares it must be from {_LEAST_LINE:g} to {int(side * _WIDEST_LINE)}mm, "
            f"so that lines stay clear of the numbers, not {request.line_width}.",
            "line_width",
        )
    return paint(job.board, look, side, request.style, line_width), fit


def bridge_width(request: YardRequest, side: float) -> float:
    bridge = parse_length(request.bridge) if request.bridge else usual_bridge(side)
    if not LEAST_BRIDGE <= bridge <= 200:
        raise BoardgenError(
            f"--bridge: must be from {LEAST_BRIDGE:g} to 200mm, not {request.bridge}.", "bridge"
        )
    return bridge


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts(each)


def require_printable_files(look: Look, fit: Fit | None, system: PaintSystem, prices: Prices) -> None:
    site = fit and fit.site
    names = site and (
        site.name,
        *(each.name for each in site.obstacles),
        *(each.name for each in site.fixed_points),
    )
    for field, place, content in (
        ("site", site.source if site else "", names),
        ("paint", "--paint", (system.name, system.names.get(look.words("language.code")))),
        ("prices", prices.source, prices.sheet.model_dump(exclude={"firm": {"logo"}})),
    ):
        for text in _texts(content):
            printable(text, look.fonts.regular, place, field)
