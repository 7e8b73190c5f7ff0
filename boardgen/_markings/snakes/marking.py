"""From a board and the user's wishes to its size, its place and its painting."""

import math
from collections.abc import Callable, Iterable
from functools import lru_cache, partial

from boardgen._board.board import GameBoard
from boardgen._board.track import Track
from boardgen._common.errors import BoardgenError, bad_option, shorten
from boardgen._common.messages import Message
from boardgen._ground.site.fit import Fit
from boardgen._ground.suggestions import Trial, first_working, in_turn, leave_out, offering, use_width
from boardgen._markings.snakes.colours.colour_choice import colour_warnings, scheme_for
from boardgen._markings.snakes.painting.board_painting import BoardPainting
from boardgen._markings.snakes.painting.number_sizes import DigitsDoNotFit
from boardgen._markings.snakes.painting.painter import fill_in
from boardgen._markings.snakes.site.board_fit import fit_board
from boardgen._markings.snakes.site.size_limits import (
    LEAST_WIDTH,
    MOST_HEIGHT,
    MOST_WIDTH,
    STANDING_SIDE,
    is_allowed,
    usual_side,
)
from boardgen._markings.snakes.track_kinds import painting_class
from boardgen._markings.snakes.wishes import LEAST_LINE, Artwork, BoardWishes
from boardgen._themes.look import Look

#: As a share of a square: a wider line would run into the numbers.
_WIDEST_LINE = 0.14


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


def asked_side(wishes: BoardWishes, track: Track, works: Trial | None) -> float | None:
    if wishes.square is not None:
        side, field = wishes.square, "square"
    elif wishes.width is not None:
        side, field = wishes.width / track.columns, "width"
    else:
        return None
    if not is_allowed(track, side):
        raise _wrong_size(track, side, field, works)
    return side


def _checked_line_width(wishes: BoardWishes, side: float, works: Trial | None) -> float:
    width, most = wishes.line_width(side), max(LEAST_LINE, side * _WIDEST_LINE)
    if LEAST_LINE <= width <= most:
        return width
    nearest = math.floor(min(max(width, LEAST_LINE), most))
    ways = [
        Message("yard.use_line", width=nearest).advising(line_width=f"{nearest}mm"),
        leave_out("line_width"),
    ]
    message = Message(
        "yard.wrong_line",
        side=side,
        least=LEAST_LINE,
        most=math.floor(most),
        given=shorten(wishes.typed_line_width),
        way_out=first_working(ways, works) or Message("yard.change_it"),
    )
    raise bad_option("line_width", offering(message))


_scheme = lru_cache(maxsize=8)(scheme_for)


def paint(board: GameBoard, look: Look, side: float, line_width: float, artwork: Artwork) -> BoardPainting:
    kind = painting_class(board.track)
    scheme = _scheme(artwork, kind.is_grid)
    painting = kind(board, side, artwork, line_width, scheme, look.fonts.bold)
    fill_in(painting, look)
    return painting


def place_alone(
    wishes: BoardWishes,
    track: Track,
    works: Trial | None,
    other_ways: Callable[[], Iterable[Message]] = tuple,
) -> Fit | None:
    """The board's place, if there is a site."""
    if not wishes.site:
        return None
    side, ground, step = (
        asked_side(wishes, track, works),
        partial(wishes.footprint, track),
        wishes.side_step(track),
    )
    return fit_board(wishes.site, ground, track, side, works, step, other_ways, wishes.again)


def paint_in_place(
    wishes: BoardWishes, board: GameBoard, look: Look, fit: Fit | None, works: Trial | None
) -> tuple[BoardPainting, list[Message]]:
    """With warnings."""
    track, warnings = board.track, list[Message]()
    side = fit.side if fit else asked_side(wishes, track, works) or usual_side(track)
    # A size that the fit chose comes with its own warning.
    if side < STANDING_SIDE and (wishes.has_size or not fit):
        warnings.append(Message("yard.small_squares", side=side))
    try:
        painting = paint(board, look, side, _checked_line_width(wishes, side, works), wishes.artwork)
    except DigitsDoNotFit as misfit:
        raise misfit.refusal(side, track.columns, works) from None
    return painting, warnings + colour_warnings(painting)
