"""From a yard request to its painting, its place in the site, and its checked options."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial

from shapely import Geometry

from boardgen._api.look_options import size_field
from boardgen._api.requests import YardRequest
from boardgen._board.board import Board
from boardgen._board.proportions import GRID_LINE
from boardgen._board.track import Track
from boardgen._common.errors import BoardgenError, bad_option, shorten
from boardgen._common.messages import Message, Option
from boardgen._common.units import parse_length, parse_size
from boardgen._drawing.text.fonts import printable
from boardgen._ground.painting.colour_choice import colour_warnings, scheme_for
from boardgen._ground.painting.colour_list import parse_colours
from boardgen._ground.painting.painter import paint
from boardgen._ground.painting.painting import Painting, footprint
from boardgen._ground.painting.schemes import Scheme, StyleName
from boardgen._ground.prices.prices import Prices
from boardgen._ground.site.fit import Fit, fit_board
from boardgen._ground.site.limits import (
    LEAST_WIDTH,
    MOST_HEIGHT,
    MOST_WIDTH,
    STANDING_SIDE,
    is_allowed,
    usual_side,
)
from boardgen._ground.site.site import Site
from boardgen._ground.site.site_reader import area_site, read_site
from boardgen._ground.site.site_search import FINE_STEP, SIDE_STEP
from boardgen._ground.stencils.kit import LEAST_BRIDGE, usual_bridge
from boardgen._ground.suggestions import Trial, first_working, in_turn, leave_out, offering, use_width
from boardgen._ground.supplies.paint import PaintSystem
from boardgen._themes.look import Look

USUAL_LINE, _LEAST_LINE = 50.0, 5.0
_WIDEST_BRIDGE = 200.0
#: As a share of a square: a wider line would run into the numbers.
_WIDEST_LINE = 0.14


def size_option(request: YardRequest, name: str, bare_unit: str | None = None) -> tuple[float, float]:
    try:
        return parse_size(getattr(request, name), bare_unit)
    except BoardgenError as error:
        raise bad_option(name, error.message) from None


def _wrong_size(track: Track, side: float, field: str, works: Trial | None) -> BoardgenError:
    least = math.ceil(LEAST_WIDTH / track.columns)
    most = math.floor(min(MOST_WIDTH / track.columns, MOST_HEIGHT / track.rows))
    nearest = [use_width(min(max(side, least), most) * track.columns)] if least <= most else []
    way_out = in_turn(
        Message("yard.square_range", columns=track.columns, least=least, most=most)
        if nearest
        else Message("yard.too_few_columns", columns=track.columns),
        first_working([*nearest, leave_out(field)], works),
    )
    message = Message(
        "yard.wrong_size",
        least=LEAST_WIDTH / 1000,
        most=MOST_WIDTH / 1000,
        longest=MOST_HEIGHT / 1000,
        width=round(side * track.columns) / 1000,
        height=round(side * track.rows) / 1000,
        way_out=way_out,
    )
    return bad_option(field, offering(message))


def _asked_side(request: YardRequest, track: Track, works: Trial | None) -> float | None:
    if not (typed := request.square or request.width):
        return None
    side, field = parse_length(typed) / (1 if request.square else track.columns), size_field(request)
    if not is_allowed(track, side):
        raise _wrong_size(track, side, field, works)
    return side


def line_width(request: YardRequest, side: float) -> float:
    return (
        parse_length(request.line_width)
        if request.line_width
        else min(USUAL_LINE, side * GRID_LINE // 5 * 5 or _LEAST_LINE)
    )


def _checked_line_width(request: YardRequest, side: float, works: Trial | None) -> float:
    width, most = line_width(request, side), max(_LEAST_LINE, side * _WIDEST_LINE)
    if _LEAST_LINE <= width <= most:
        return width
    nearest = math.floor(min(max(width, _LEAST_LINE), most))
    ways = [
        Message("yard.use_line", width=nearest).advising(line_width=f"{nearest}mm"),
        leave_out("line_width"),
    ]
    message = Message(
        "yard.wrong_line",
        side=side,
        least=_LEAST_LINE,
        most=math.floor(most),
        given=shorten(request.line_width),
        way_out=first_working(ways, works) or Message("yard.change_it"),
    )
    raise bad_option("line_width", offering(message))


def site_of(request: YardRequest) -> Site | None:
    return read_site(request.site) if request.site else area_site(request.area) if request.area else None


def ground_for(request: YardRequest, track: Track, side: float) -> Geometry:
    return footprint(track, side, line_width(request, side))


def side_step(request: YardRequest, track: Track) -> int:
    return FINE_STEP if request.around_obstacles or track.blocked else SIDE_STEP


@lru_cache(maxsize=8)
def _scheme(colours: str | None, style: StyleName, is_plain: bool) -> Scheme:
    return scheme_for(style, parse_colours(colours) if colours else None, is_plain)


def scheme_of(request: YardRequest, style: StyleName, track: Track) -> Scheme:
    return _scheme(request.colours, style, track.is_plain)


def place_and_paint(
    request: YardRequest,
    board: Board,
    look: Look,
    works: Trial | None,
    other_ways: Callable[[], Iterable[Message]] = tuple,
) -> tuple[Painting, Fit | None, list[Message]]:
    """The painting, its place if there is a site, and warnings about either."""
    track, fit, warnings = board.track, None, list[Message]()
    side = _asked_side(request, track, works)
    fit_chose_side = side is None and bool(request.site or request.area)
    if site := site_of(request):
        ground = partial(ground_for, request, track)
        fit = fit_board(
            site,
            ground,
            track,
            side,
            works,
            side_step(request, track),
            other_ways,
            request.reuse or request.repaint,
        )
        warnings += fit.warnings
    side = fit.side if fit else side or usual_side(track)
    if side < STANDING_SIDE and not fit_chose_side:
        warnings.append(Message("yard.small_squares", side=side))
    width = _checked_line_width(request, side, works)
    painting = paint(board, look, side, request.style, width, scheme_of(request, request.style, track))
    return painting, fit, warnings + (colour_warnings(painting) if request.colours else [])


def bridge_width(request: YardRequest, side: float, works: Trial | None) -> float:
    bridge = parse_length(request.bridge) if request.bridge else usual_bridge(side)
    if not LEAST_BRIDGE <= bridge <= _WIDEST_BRIDGE:
        message = Message(
            "yard.wrong_bridge",
            least=LEAST_BRIDGE,
            most=_WIDEST_BRIDGE,
            given=shorten(request.bridge),
            way_out=first_working([leave_out("bridge")], works) or Message("yard.change_it"),
        )
        raise bad_option("bridge", offering(message))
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
        ("paint", Option("paint"), (system.name, system.names.get(look.words("language.code")))),
        ("prices", prices.source, prices.sheet.model_dump(exclude={"firm": {"logo"}})),
    ):
        for text in _texts(content):
            printable(text, look.fonts.regular, place, field)
