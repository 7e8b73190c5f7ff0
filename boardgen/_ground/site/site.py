"""A yard as surveyed, in millimetres with y up."""

import json
from dataclasses import dataclass

import shapely
from shapely import Geometry, Point, Polygon

from boardgen._common.files import File

Spot = tuple[float, float]
#: The `option` of a rectangle that is made up for several games with no site.
MADE_UP = "markings"


@dataclass(frozen=True)
class Obstacle:
    """Either an outline, or a centre with a radius."""

    name: str
    core: Polygon | Point
    radius: float
    clearance: float

    @property
    def shape(self) -> Polygon:
        return self.core.buffer(self.radius) if self.radius else self.core


@dataclass(frozen=True)
class FixedPoint:
    """Somewhere to hook a tape. An unnamed one is a corner of the yard."""

    name: str
    at: Spot


@dataclass(frozen=True)
class Placing:
    """What the site file fixes about the painting's place. Whatever is None is searched for.

    `at` is its centre, or corner A if `by_corner`. `turn` is the direction of A-B, in degrees anticlockwise
    from the x axis. The start looks along the unit step `start_way`, or towards `start_point`; with either, `turn`
    holds only up to quarter turns.
    """

    at: Spot | None = None
    by_corner: bool = False
    turn: float | None = None
    start_way: complex | None = None
    start_point: Spot | None = None

    @property
    def is_free(self) -> bool:
        return self == Placing()

    @property
    def has_start(self) -> bool:
        return self.start_way is not None or self.start_point is not None

    @property
    def key(self) -> str:
        """What the file calls `at`."""
        return "corner_a" if self.by_corner else "centre"


@dataclass(frozen=True)
class SiteMarking:
    """A `[[marking]]` table. Whatever is None is chosen."""

    #: As typed. If it names a picture, that is in `picture`.
    kind: str
    width: float | None = None
    colours: str | None = None
    placing: Placing = Placing()
    picture: File | None = None


@dataclass(frozen=True)
class Site:
    """`source` and `option` say where it came from, for errors. `name` is the user's, and may be empty."""

    outline: Polygon
    clearance: float
    obstacles: tuple[Obstacle, ...] = ()
    fixed_points: tuple[FixedPoint, ...] = ()
    name: str = ""
    source: str = ""
    option: str = "site"
    placing: Placing = Placing()
    markings: tuple[SiteMarking, ...] = ()
    #: In degrees anticlockwise from the top of the drawing. None where the file does not say.
    north: float | None = None


def open_ground(site: Site) -> Geometry:
    return site.outline - shapely.union_all([each.shape for each in site.obstacles])


def _figure(number: float) -> str:
    return f"{round(number, 4) + 0.0:.10g}"


def written(spot: Spot) -> str:
    """As a site file has it, in metres."""
    return f"[{_figure(spot[0] / 1000)}, {_figure(spot[1] / 1000)}]"


def area_lines(site: Site) -> list[str]:
    """The start of a site file, for a site that has none."""
    width, depth = (_figure(each / 1000) for each in site.outline.bounds[2:])
    lines = [f"width = {width}", f"depth = {depth}", 'clearance = "0m"']
    return lines if site.option in ("area", MADE_UP) else []


def _place_lines(corner: Spot, degrees: float) -> list[str]:
    return [f"corner_a = {written(corner)}", f"turn = {_figure(degrees % 360)}"]


def placing_lines(site: Site, corner: Spot, degrees: float) -> list[str]:
    """The lines of a site file that fix corner A and the turn. For `--area`, they make a whole file."""
    return [*area_lines(site), "[board]", *_place_lines(corner, degrees)]


def marking_lines(marking: SiteMarking, corner: Spot, degrees: float) -> list[str]:
    """The table that gives this game in this place."""
    width = marking.width and f"{marking.width / 1000:.10g}m"
    texts = {"kind": marking.kind, "width": width, "colours": marking.colours}
    keys = [f"{key} = {json.dumps(text, ensure_ascii=False)}" for key, text in texts.items() if text]
    return ["[[marking]]", *keys, *_place_lines(corner, degrees)]
