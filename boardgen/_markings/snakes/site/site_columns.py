"""The columns that suit a site."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from shapely import Geometry

from boardgen._board.track import MOST_COLUMNS, Track
from boardgen._board.track_shapes import ShapeName, make_track
from boardgen._ground.site.site_search import SiteSearch
from boardgen._markings.snakes.painting.board_layout import board_layout
from boardgen._markings.snakes.site.board_fit import layouts
from boardgen._markings.snakes.site.size_limits import (
    LEAST_SOUGHT_SIDE,
    LEAST_WIDTH,
    USUAL_SIDE,
    is_allowed,
    usual_side,
)

#: The ground that a track needs with squares of a given side.
TrackFootprint = Callable[[Track, float], Geometry]

_FEWEST_COLUMNS, _FEWEST_ROWS = 4, 3
#: How much larger the squares must be to give up the usual track, a full rectangle, or a more compact one.
OVER_USUAL, _OVER_FULL, _OVER_COMPACT = 1.1, 1.07, 1.04


def _is_full(track: Track) -> bool:
    return track.squares % track.columns == 0 or (bool(track.open_ground) and track.rows % 2 == 1)


def other_columns(usual: Track, shape: ShapeName) -> Iterator[Track]:
    """Full rectangles first, and among them the most compact."""
    counts = range(_FEWEST_COLUMNS, min(MOST_COLUMNS, usual.squares // 2) + 1)
    tracks = (make_track(usual.squares, columns, shape) for columns in counts)
    others = (track for track in tracks if track != usual and track.rows >= _FEWEST_ROWS)
    yield from sorted(others, key=lambda track: (not _is_full(track), track.columns + track.rows))


def largest_side(search: SiteSearch, track: Track, ground: TrackFootprint, least: float, step: int) -> float:
    """Zero if no allowed size from `least` up fits."""
    least = max(least, min(LEAST_WIDTH / track.columns, USUAL_SIDE))
    most = min(USUAL_SIDE, usual_side(track), search.side_bound(track.columns, track.rows))
    return search.largest_side(layouts(partial(ground, track), track), least, most, step) or 0.0


def roomiest_track(
    search: SiteSearch, usual: Track, shape: ShapeName, ground: TrackFootprint, step: int
) -> tuple[Track, float]:
    """The track with the largest squares, and their side: zero if nothing fits."""
    best, side = usual, largest_side(search, usual, ground, 0, step)
    to_beat = max(side * OVER_USUAL, LEAST_SOUGHT_SIDE)
    search = search.narrowed()
    for track in other_columns(usual, shape) if to_beat <= USUAL_SIDE else ():
        margin = _OVER_FULL if _is_full(best) and not _is_full(track) else _OVER_COMPACT
        if found := largest_side(search, track, ground, math.ceil(max(to_beat, side * margin)), step):
            best, side = track, found
    return best, side


def track_with_side(
    search: SiteSearch, usual: Track, shape: ShapeName, ground: TrackFootprint, side: float
) -> Track | None:
    """The first of the other tracks that fits with these squares."""
    search = search.narrowed()
    return next((track for track in other_columns(usual, shape) if takes(search, track, ground, side)), None)


def takes(search: SiteSearch, track: Track, ground: TrackFootprint, side: float) -> bool:
    return (
        is_allowed(track, side)
        and side <= search.side_bound(track.columns, track.rows)
        and search.fits(search.room(board_layout(ground(track, side), track, side)))
    )
