"""The largest board that fits a site, or the smaller boards to suggest."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import partial

import shapely
from shapely import Geometry

from boardgen._board.track import Track
from boardgen._board.track_shapes import make_track
from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Message
from boardgen._ground.painting.layout import GroundLayout
from boardgen._ground.site.fit import Fit, fit_layout, no_room
from boardgen._ground.site.site import Site
from boardgen._ground.site.site_search import FINE_STEP, SIDE_STEP, SiteSearch
from boardgen._ground.suggestions import Trial, first_working, in_turn, offering, untried, use_width
from boardgen._markings.snakes.painting.board_layout import board_layout
from boardgen._markings.snakes.painting.start_pad import PAD_DEPTH, PAD_WIDTH
from boardgen._markings.snakes.site.size_limits import LEAST_WIDTH, STANDING_SIDE, USUAL_SIDE, usual_side

#: The board's ground for a square's side: the grid from (0, 0) with y up, its outer lines and start pad.
Footprint = Callable[[float], Geometry]
_FEWEST_COLUMNS = 4


def layouts(footprint: Footprint, track: Track) -> Callable[[float], GroundLayout]:
    return lambda side: board_layout(footprint(side), track, side)


def _with_fewer(footprint: Footprint, columns: int, fewer: int, side: float) -> Geometry:
    """The footprint of a smaller square grid with the same lines and start pad."""
    overhang = footprint(side).bounds[2] - columns * side
    ground = shapely.box(0, 0, fewer * side, fewer * side) | shapely.box(
        0, -PAD_DEPTH * side, PAD_WIDTH * side, 0
    )
    return ground.buffer(overhang, join_style="mitre")


def _fewer_squares(search: SiteSearch, footprint: Footprint, track: Track, most: float) -> Iterator[Message]:
    """The largest smaller count whose squares can be stood on, if there is one."""
    # Ten columns at most are tried one by one; larger counts are nobody's way out of a small yard.
    for fewer in range(min(math.isqrt(track.squares - 1), 10), _FEWEST_COLUMNS - 1, -1):
        least = max(STANDING_SIDE, LEAST_WIDTH / fewer)
        smaller = partial(_with_fewer, footprint, track.columns, fewer)
        if side := search.largest_side(
            layouts(smaller, make_track(fewer**2, fewer)), least, max(most, USUAL_SIDE)
        ):
            # Larger squares have wider lines than the footprint's, which may take one step back.
            for each in (each for each in (side, side - SIDE_STEP) if each >= least):
                width = fewer * each / 1000
                way = Message("site.fewer_squares", squares=fewer**2, side=each, columns=fewer, width=width)
                yield way.advising(squares=fewer**2, columns=fewer, width=f"{width:g}m", square=None)
            return


def _no_room(
    search: SiteSearch,
    footprint: Footprint,
    track: Track,
    side: float,
    works: Trial | None,
    other_ways: Callable[[], Iterable[Message]],
) -> BoardgenError:
    columns, has_gaps = track.columns, bool(track.blocked)
    # Squares that are too small leave too small a gap, so the size that fits may be a larger one.
    most, step = (max(side, USUAL_SIDE), FINE_STEP) if has_gaps else (side, SIDE_STEP)
    largest = works and search.largest_side(
        layouts(footprint, track), LEAST_WIDTH / columns, most, step, has_gaps
    )
    fewer = in_turn(
        *(other_ways() if works else ()), first_working(_fewer_squares(search, footprint, track, side), works)
    )
    if largest:
        fewer = in_turn(
            Message("site.largest_width", width=columns * largest / 1000, side=largest),
            first_working([use_width(columns * largest)], works),
            fewer,
        )
    return no_room(search, board_layout(footprint(side), track, side), fewer, LEAST_WIDTH, bool(works))


def fit_board(
    site: Site,
    footprint: Footprint,
    track: Track,
    side: float | None = None,
    works: Trial | None = untried,
    step: int = SIDE_STEP,
    other_ways: Callable[[], Iterable[Message]] = tuple,
    again: bool = False,
) -> Fit:
    """Place the board. With no `side`, take the largest squares that fit, up to 500 mm.

    `other_ways` gives more advice for a refusal. With `again`, the board may be on the ground already.
    """
    search, layout_for, warnings = SiteSearch(site), layouts(footprint, track), []
    if side is None:
        least, most = min(LEAST_WIDTH / track.columns, USUAL_SIDE), min(USUAL_SIDE, usual_side(track))
        side = search.largest_side(layout_for, least, most, step, bool(track.blocked))
        if side is None:
            # The refusal is about a size that would be chosen, or its nearest place could be this very one.
            elsewhere = site.placing.at and search.unfixed().largest_side(layout_for, least, most, step)
            refused = elsewhere or math.ceil(least / step) * step
            raise _no_room(search, footprint, track, refused, works, other_ways)
        if side < STANDING_SIDE:
            fewer = first_working(_fewer_squares(search, footprint, track, USUAL_SIDE), works)
            way_out = fewer or Message("yard.fewer_are_larger")
            warnings.append(offering(Message("site.small_squares", side=side, way_out=way_out)))
    if fit := fit_layout(search, layout_for(side), again, warnings):
        return fit
    raise _no_room(search, footprint, track, side, works, other_ways)
