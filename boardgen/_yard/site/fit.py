"""The board in its site, or the reason why it cannot be."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import shapely
from shapely import Geometry
from shapely.affinity import affine_transform

from boardgen._base.errors import BoardgenError
from boardgen._yard.site.site import Site, Spot
from boardgen._yard.site.site_search import Footprint, SiteSearch, Transform
from boardgen._yard.site.tapes import Tape, choose_tapes, crossing_sines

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
    warnings: tuple[str, ...]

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


def _fewer_squares(search: SiteSearch, footprint: Footprint, columns: int, rows: int, most: float) -> str:
    """Advice on the largest smaller count whose squares can be stood on, if there is one."""
    # Ten columns at most are tried one by one; larger counts are nobody's way out of a small yard.
    for fewer in range(min(math.isqrt(columns * rows - 1), 10), _FEWEST_COLUMNS - 1, -1):
        least = max(STANDING_SIDE, LEAST_WIDTH / fewer)
        smaller = partial(_with_fewer, footprint, columns, fewer)
        if side := search.largest_side(smaller, least, max(most, USUAL_SIDE)):
            return (
                f" With {fewer**2} squares they can be {side:g} mm, big enough to stand on: "
                f"--squares {fewer**2} --columns {fewer} --width {fewer * side / 1000:g}m."
            )
    return ""


def _no_room(
    site: Site, search: SiteSearch, footprint: Footprint, columns: int, rows: int, side: float
) -> str:
    message = (
        f"{site.source}: a board {round(columns * side) / 1000:g} m wide does not fit with its start pad"
    )
    message += f", {site.clearance / 1000:g} m from the walls" if site.clearance else ""
    message += " and clear of the obstacles." if site.obstacles else "."
    if largest := search.largest_side(footprint, LEAST_WIDTH / columns, side):
        width = f"{columns * largest / 1000:g}"
        message += (
            f" The largest width that fits is {width} m, with {largest:g} mm squares: --width {width}m."
        )
    advice = _fewer_squares(search, footprint, columns, rows, side)
    if not largest and not advice:
        advice = f" No board of {LEAST_WIDTH / 1000:g} m or more does. Check the measures"
        advice += " and the clearances." if site.clearance or site.obstacles else "."
    return message + advice


def _tape_warnings(site: Site, tapes: tuple[Tape, Tape], corners: tuple[Spot, ...]) -> Iterator[str]:
    way_out = "Name two better [[fixed_point]] tables in a site file."
    if not all(tapes[0].clear + tapes[1].clear):
        yield f"{site.source}: a wall or an obstacle is in the way of a tape to the board's corners. {way_out}"
    sines = crossing_sines(tapes[0].at, tapes[1].at, corners)
    if min(map(abs, sines)) < math.sin(math.radians(_LEAST_CROSSING_DEGREES)):
        yield f"{site.source}: the two tapes meet too flatly to fix every corner of the board well. {way_out}"


def fit_board(site: Site, footprint: Footprint, columns: int, rows: int, side: float | None = None) -> Fit:
    """Place the board. With no `side`, take the largest squares that fit, up to 500 mm."""
    search = SiteSearch(site)
    warnings = [
        f"{site.source}: obstacle {obstacle.name or number} lies outside the site. "
        "Check its coordinates, which are metres."
        for number, obstacle in enumerate(site.obstacles, 1)
        if obstacle.shape.distance(site.outline) > obstacle.clearance
    ]
    if side is None:
        least = min(LEAST_WIDTH / columns, USUAL_SIDE)
        side = search.largest_side(footprint, least, USUAL_SIDE)
        if side is None:
            raise BoardgenError(_no_room(site, search, footprint, columns, rows, least), site.option)
        if side < STANDING_SIDE:
            warnings.append(
                f"{site.source}: the largest squares that fit are {side:g} mm, which is small to stand on."
                + _fewer_squares(search, footprint, columns, rows, USUAL_SIDE)
            )
    painting = footprint(side)
    transform = search.place(painting)
    if transform is None:
        raise BoardgenError(_no_room(site, search, footprint, columns, rows, side), site.option)
    width, height = columns * side, rows * side
    grid = affine_transform(shapely.LineString([(0, 0), (width, 0), (width, height), (0, height)]), transform)
    corners = tuple((round(x, 3), round(y, 3)) for x, y in grid.coords)
    tapes = choose_tapes(site, corners)
    warnings += _tape_warnings(site, tapes, corners)
    return Fit(site, side, transform, corners, affine_transform(painting, transform), tapes, tuple(warnings))
