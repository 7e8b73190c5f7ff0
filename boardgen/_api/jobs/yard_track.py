"""The track that suits a yard's site. It is chosen before the board is designed."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from boardgen._api.job import asked_track
from boardgen._api.jobs.yard_options import ground_for, line_width, side_step, site_of
from boardgen._api.requests import YardRequest
from boardgen._board.track import Track
from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Message
from boardgen._common.units import parse_length
from boardgen._ground.site.detour import Detour
from boardgen._ground.site.limits import LEAST_WIDTH, MOST_WIDTH, STANDING_SIDE
from boardgen._ground.site.site import Site
from boardgen._ground.site.site_columns import largest_side, roomiest_track, takes, track_with_side
from boardgen._ground.site.site_search import SiteSearch
from boardgen._ground.suggestions import Trial, first_working

_FEWER_SQUARES = (100, 81, 64, 49, 36, 25, 16)


@dataclass(frozen=True)
class TrackChoice:
    """`track` is None where the options' own stays. `request` has the size in terms that suit the track."""

    request: YardRequest
    track: Track | None = None
    notes: tuple[Message, ...] = ()
    warnings: tuple[Message, ...] = ()


def changed(request: YardRequest, **changes: object) -> YardRequest:
    """None drops an option."""
    options = {name: getattr(request, name) for name in request.model_fields_set} | changes
    return YardRequest(**{name: value for name, value in options.items() if value is not None})


def _detour(request: YardRequest, search: SiteSearch, usual: Track) -> Detour:
    return Detour(search, usual.squares, request.columns, partial(line_width, request))


def _largest(request: YardRequest, search: SiteSearch, usual: Track) -> tuple[Track, float]:
    ground, step = partial(ground_for, request), side_step(request, usual)
    plain = (
        (usual, largest_side(search, usual, ground, 0, step))
        if request.columns
        else roomiest_track(search, usual, request.shape or "grid", ground, step)
    )
    return (request.around_obstacles and _detour(request, search, usual).largest(plain[1])) or plain


def _with_side(request: YardRequest, search: SiteSearch, usual: Track, side: float) -> Track | None:
    ground, shape = partial(ground_for, request), request.shape or "grid"
    if takes(search, usual, ground, side):
        return usual
    # A place that breaks a clearance is refused, and not met by a board of another shape.
    keeps_columns = request.columns or (
        search.site.placing.at and takes(search.unfixed(), usual, ground, side)
    )
    plain = None if keeps_columns else track_with_side(search, usual, shape, ground, side)
    return plain or (_detour(request, search, usual).with_side(side) if request.around_obstacles else None)


def _told(request: YardRequest, usual: Track, track: Track) -> Message:
    if request.around_obstacles and not track.is_plain:
        return Message("site.track_around", columns=track.columns, rows=track.rows).about("around_obstacles")
    return Message("site.other_columns", columns=track.columns, usual=usual.columns).about("columns")


def choose_track(request: YardRequest) -> TrackChoice:
    if request.board:
        unused = request.around_obstacles and not request.reuse
        fixed = (Message("site.track_fixed").about("around_obstacles"),) if unused else ()
        return TrackChoice(request, warnings=fixed)
    if (request.columns and not request.around_obstacles) or not (site := site_of(request)):
        return TrackChoice(request)
    if request.around_obstacles and site.placing.by_corner:
        raise BoardgenError(Message("site.corner_unknown").at(site.source, "board"), "site")
    usual, search = asked_track(request), SiteSearch(site)
    if request.square:
        track = _with_side(request, search, usual, parse_length(request.square))
    elif request.width:
        width = parse_length(request.width)
        side = width / usual.columns
        track = _with_side(request, search, usual, side) if LEAST_WIDTH <= width <= MOST_WIDTH else None
        if track and track.columns != usual.columns:
            # The board file then keeps the squares' size, which means the same on either track.
            side = math.floor(side * 1000) / 1000
            told = Message(
                "site.other_width", asked=width / 1000, side=side, width=round(side * track.columns) / 1000
            )
            sized = changed(request, width=None, square=f"{side:.10g}mm")
            return TrackChoice(sized, track, (_told(request, usual, track),), (told.about("width"),))
    else:
        track = _largest(request, search, usual)[0]
    if track is None or track == usual:
        kept = (Message("site.plain_kept").about("around_obstacles"),) if request.around_obstacles else ()
        return TrackChoice(request, notes=kept)
    return TrackChoice(request, track, (_told(request, usual, track),))


def _could_go_round(request: YardRequest, site: Site) -> bool:
    in_the_way = bool(site.obstacles) or site.outline.convex_hull.area > 1.01 * site.outline.area
    ruled_out = request.board or request.around_obstacles or site.placing.by_corner
    return in_the_way and not ruled_out and request.shape in (None, "grid")


def other_tracks(request: YardRequest, works: Trial) -> Iterator[Message]:
    """Ways out for a board that does not fit, each of which has been tried."""
    if request.board or not (site := site_of(request)):
        return
    usual = asked_track(request)
    ways = [[Message("site.go_round").advising(around_obstacles=True)]] * _could_go_round(request, site)
    track, side = usual, 0.0
    if (request.width or request.square) and (request.around_obstacles or not request.columns):
        track, side = _largest(request, SiteSearch(site), usual)
    if track != usual:
        ways.append([Message("site.other_track", side=side).advising(square=f"{side:g}mm", width=None)])
    elif request.around_obstacles and not side:
        ways.append(
            [
                Message("site.fewer_fit", squares=count).advising(squares=count, width=None, square=None)
                for count in _FEWER_SQUARES
                if count < usual.squares
            ]
        )
    yield from filter(None, (first_working(each, works) for each in ways))


def larger_round_obstacles(request: YardRequest, site: Site, side: float, works: Trial) -> Message | None:
    """For squares that came out too small to stand on."""
    if side >= STANDING_SIDE or request.width or request.square or not _could_go_round(request, site):
        return None
    found = _detour(request, SiteSearch(site), asked_track(request)).largest(STANDING_SIDE - 1)
    ways = [Message("site.larger_round", side=found[1]).advising(around_obstacles=True)] if found else []
    return first_working(ways, works)
