"""The board in its site, or the reason why it cannot be."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import shapely
from shapely import Geometry
from shapely.affinity import affine_transform

from boardgen._base.errors import BoardgenError
from boardgen._base.messages import Listed, Message
from boardgen._yard.site.site import Site, Spot
from boardgen._yard.site.site_search import SIDE_STEP, Footprint, SiteSearch, Transform
from boardgen._yard.site.tapes import Tape, choose_tapes, crossing_sines
from boardgen._yard.ways_out import Trial, first_working, in_turn, offering, untried, use_width

USUAL_SIDE = 500.0
STANDING_SIDE = 300.0
LEAST_WIDTH = 2000.0
_FEWEST_COLUMNS = 4
_LEAST_CROSSING_DEGREES = 15


@dataclass(frozen=True)
class Fit:
    """Everything is in the site's millimetres.

    `transform` takes the painting there, by `shapely.affinity.affine_transform`; it never mirrors.
    `corners` are the grid's bottom left (square 1), bottom right, top right and top left, at line centres.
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
        return math.degrees(math.atan2(self.transform[2], self.transform[0]))

    @property
    def to_walls(self) -> float:
        return self.footprint.distance(self.site.outline.exterior)


def _with_fewer(footprint: Footprint, columns: int, fewer: int, side: float) -> Geometry:
    """The footprint of a smaller square grid with the same lines and start pad."""
    whole = footprint(side)
    left, bottom, right, _ = whole.bounds
    overhang = right - columns * side
    far = fewer * side + overhang
    return shapely.box(-overhang, -overhang, far, far) | (whole & shapely.box(left, bottom, far, side))


def _fewer_squares(
    search: SiteSearch, footprint: Footprint, columns: int, rows: int, most: float
) -> Iterator[Message]:
    """The largest smaller count whose squares can be stood on, if there is one."""
    # Ten columns at most are tried one by one; larger counts are nobody's way out of a small yard.
    for fewer in range(min(math.isqrt(columns * rows - 1), 10), _FEWEST_COLUMNS - 1, -1):
        least = max(STANDING_SIDE, LEAST_WIDTH / fewer)
        smaller = partial(_with_fewer, footprint, columns, fewer)
        if side := search.largest_side(smaller, least, max(most, USUAL_SIDE)):
            # Larger squares have wider lines than the footprint's, which may take one step back.
            for each in (each for each in (side, side - SIDE_STEP) if each >= least):
                width = fewer * each / 1000
                way = Message("site.fewer_squares", squares=fewer**2, side=each, columns=fewer, width=width)
                yield way.advising(squares=fewer**2, columns=fewer, width=f"{width:g}m", square=None)
            return


def _no_room(
    site: Site,
    search: SiteSearch,
    footprint: Footprint,
    columns: int,
    rows: int,
    side: float,
    works: Trial | None,
) -> BoardgenError:
    largest = works and search.largest_side(footprint, LEAST_WIDTH / columns, side)
    fewer = first_working(_fewer_squares(search, footprint, columns, rows, side), works)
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


def fit_board(
    site: Site,
    footprint: Footprint,
    columns: int,
    rows: int,
    side: float | None = None,
    works: Trial | None = untried,
) -> Fit:
    """Place the board. With no `side`, take the largest squares that fit, up to 500 mm."""
    search = SiteSearch(site)
    warnings = [
        Message("site.obstacle_outside", name=obstacle.name or number)
        for number, obstacle in enumerate(site.obstacles, 1)
        if obstacle.shape.distance(site.outline) > obstacle.clearance
    ]
    if side is None:
        least = min(LEAST_WIDTH / columns, USUAL_SIDE)
        side = search.largest_side(footprint, least, USUAL_SIDE)
        if side is None:
            raise _no_room(site, search, footprint, columns, rows, least, works)
        if side < STANDING_SIDE:
            fewer = first_working(_fewer_squares(search, footprint, columns, rows, USUAL_SIDE), works)
            way_out = fewer or Message("yard.fewer_are_larger")
            warnings.append(offering(Message("site.small_squares", side=side, way_out=way_out)))
    painting = footprint(side)
    transform = search.place(painting)
    if transform is None:
        raise _no_room(site, search, footprint, columns, rows, side, works)
    width, height = columns * side, rows * side
    grid = affine_transform(shapely.LineString([(0, 0), (width, 0), (width, height), (0, height)]), transform)
    corners = tuple((round(x, 3), round(y, 3)) for x, y in grid.coords)
    tapes = choose_tapes(site, corners)
    warnings += _tape_warnings(tapes, corners)
    placed = tuple(warning.at(site.source).about(site.option) for warning in warnings)
    return Fit(site, side, transform, corners, affine_transform(painting, transform), tapes, placed)
