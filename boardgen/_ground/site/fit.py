"""The board in its site, or the reason why it cannot be."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

import shapely
from shapely import Geometry
from shapely.affinity import affine_transform

from boardgen._board.track import Track
from boardgen._board.track_shapes import make_track
from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Listed, Message
from boardgen._ground.painting.setting_out_corners import setting_out_corners
from boardgen._ground.painting.start_pad import PAD_DEPTH, PAD_WIDTH
from boardgen._ground.site.limits import LEAST_WIDTH, STANDING_SIDE, USUAL_SIDE, usual_side
from boardgen._ground.site.misplaced import broken_clearances, covers_target, nearest_place
from boardgen._ground.site.placing_lines import placing_lines, written
from boardgen._ground.site.room import Room, Transform
from boardgen._ground.site.site import Site, Spot
from boardgen._ground.site.site_search import FINE_STEP, SIDE_STEP, Footprint, SiteSearch
from boardgen._ground.site.tapes import Tape, choose_tapes, crossing_sines
from boardgen._ground.suggestions import Trial, first_working, in_turn, offering, untried, use_width

_FEWEST_COLUMNS = 4
_LEAST_CROSSING_DEGREES = 15
_SHORTEST_QUEUE = 1000.0


def _degrees(transform: Transform) -> float:
    return math.degrees(math.atan2(transform[2], transform[0]))


@dataclass(frozen=True)
class Fit:
    """Everything is in the site's millimetres.

    `transform` takes the painting there, by `shapely.affinity.affine_transform`; it never mirrors.
    `corners` are the four points that the crew sets out, at line centres: a plain grid's own corners,
    anticlockwise from square 1.
    """

    site: Site
    side: float
    transform: Transform
    corners: tuple[Spot, ...]
    footprint: Geometry
    tapes: tuple[Tape, Tape]
    warnings: tuple[Message, ...]

    @property
    def degrees(self) -> float:
        """How far the board is turned anticlockwise from the site's x axis."""
        return _degrees(self.transform)

    @property
    def lines(self) -> list[str]:
        """What a site file needs to give this place again."""
        return placing_lines(self.site, self.corners[0], self.degrees)

    @property
    def to_walls(self) -> float:
        return self.footprint.distance(self.site.outline.exterior)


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
        if side := search.largest_side(smaller, make_track(fewer**2, fewer), least, max(most, USUAL_SIDE)):
            # Larger squares have wider lines than the footprint's, which may take one step back.
            for each in (each for each in (side, side - SIDE_STEP) if each >= least):
                width = fewer * each / 1000
                way = Message("site.fewer_squares", squares=fewer**2, side=each, columns=fewer, width=width)
                yield way.advising(squares=fewer**2, columns=fewer, width=f"{width:g}m", square=None)
            return


def _misplaced(search: SiteSearch, room: Room, smaller: Message | None, advise: bool) -> Message:
    """For a board that the site file's `[board]` table leaves no room for."""
    site, free, width = room.site, search.unfixed(), round(room.track.columns * room.side) / 1000
    if site.placing.at and site.placing.start_point and covers_target(search, room):
        return Message("site.start_under_board", point=written(site.placing.start_point))
    moved = nearest_place(search, room) if advise and site.placing.at else None
    if advise and not moved and free.fits(free.room(room.footprint, room.track, room.side)):
        moved = Message("site.fits_unfixed")
    way_out = in_turn(moved, smaller) or Message("site.none_fits_clear", least=LEAST_WIDTH / 1000)
    if advise and site.placing.at and (faults := broken_clearances(search, room)):
        return Message("site.misplaced", width=width, faults=faults, way_out=way_out)
    return Message("site.no_room_as_fixed", width=width, way_out=way_out)


def _no_room(
    site: Site,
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
    largest = works and search.largest_side(footprint, track, LEAST_WIDTH / columns, most, step, has_gaps)
    fewer = in_turn(
        *(other_ways() if works else ()), first_working(_fewer_squares(search, footprint, track, side), works)
    )
    if largest:
        way_out = in_turn(
            Message("site.largest_width", width=columns * largest / 1000, side=largest),
            first_working([use_width(columns * largest)], works),
            fewer,
        )
    elif site.clearance or site.obstacles:
        way_out = fewer or Message("site.none_fits_clear", least=LEAST_WIDTH / 1000)
    else:
        way_out = fewer or Message("site.none_fits", least=LEAST_WIDTH / 1000)
    if not site.placing.is_free:
        room = search.room(footprint(side), track, side)
        message = _misplaced(search, room, way_out if largest else fewer, bool(works))
        return BoardgenError(offering(message).at(site.source), site.option)
    width = round(columns * side) / 1000
    limits = [
        *([Message("site.from_walls", clearance=site.clearance / 1000)] if site.clearance else []),
        *([Message("site.clear_of_obstacles")] if site.obstacles else []),
    ]
    message = (
        Message("site.no_room_clear", width=width, limits=Listed(limits), way_out=way_out)
        if limits
        else Message("site.no_room", width=width, way_out=way_out)
    )
    return BoardgenError(offering(message).at(site.source), site.option)


def _tape_warnings(tapes: tuple[Tape, Tape], corners: tuple[Spot, ...]) -> Iterator[Message]:
    if not all(tapes[0].clear + tapes[1].clear):
        yield Message("site.tape_blocked")
    sines = crossing_sines(tapes[0].at, tapes[1].at, corners)
    if min(map(abs, sines)) < math.sin(math.radians(_LEAST_CROSSING_DEGREES)):
        yield Message("site.tapes_flat")


def _corners(room: Room, transform: Transform) -> tuple[Spot, ...]:
    grid = shapely.LineString([(x * room.side, y * room.side) for x, y in setting_out_corners(room.track)])
    return tuple((round(x, 3), round(y, 3)) for x, y in affine_transform(grid, transform).coords)


def _start_warnings(search: SiteSearch, room: Room, transform: Transform, again: bool) -> Iterator[Message]:
    site = room.site
    if not site.placing.is_free:
        if (length := search.queue(room, transform).length) < _SHORTEST_QUEUE:
            yield Message("site.short_queue", length=round(length / 1000, 1))
    elif again and (earlier := search.place_by_room(room)) and earlier != transform:
        lines = placing_lines(site, _corners(room, earlier)[0], _degrees(earlier))
        yield Message("site.placed_otherwise", lines=Listed(lines, "line"))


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
    search = SiteSearch(site)
    warnings = [
        Message("site.obstacle_outside", name=obstacle.name or number)
        for number, obstacle in enumerate(site.obstacles, 1)
        if obstacle.shape.distance(site.outline) > obstacle.clearance
    ]
    if side is None:
        least = min(LEAST_WIDTH / track.columns, USUAL_SIDE)
        side = search.largest_side(
            footprint, track, least, min(USUAL_SIDE, usual_side(track)), step, bool(track.blocked)
        )
        if side is None:
            raise _no_room(site, search, footprint, track, least, works, other_ways)
        if side < STANDING_SIDE:
            fewer = first_working(_fewer_squares(search, footprint, track, USUAL_SIDE), works)
            way_out = fewer or Message("yard.fewer_are_larger")
            warnings.append(offering(Message("site.small_squares", side=side, way_out=way_out)))
    painting = footprint(side)
    room = search.room(painting, track, side)
    transform = search.place(room)
    if transform is None:
        raise _no_room(site, search, footprint, track, side, works, other_ways)
    corners = _corners(room, transform)
    tapes = choose_tapes(site, corners)
    warnings += [*_tape_warnings(tapes, corners), *_start_warnings(search, room, transform, again)]
    placed = tuple(warning.at(site.source).about(site.option) for warning in warnings)
    return Fit(site, side, transform, corners, affine_transform(painting, transform), tapes, placed)
