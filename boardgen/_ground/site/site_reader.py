"""Site files, and `--area`."""

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Annotated, Any, Self

import shapely
from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, model_validator
from shapely import Point, Polygon

from boardgen._common.errors import BoardgenError, bad_option, shorten
from boardgen._common.files import MEGABYTE, File, Source, read_beside, read_file
from boardgen._common.format_versions import Text, Versioned, read_versioned
from boardgen._common.messages import Message
from boardgen._common.model import Model
from boardgen._common.units import Length, parse_size
from boardgen._ground import MOST_MARKINGS
from boardgen._ground.site.place_tables import (
    MarkingTable,
    Metres,
    PlaceTable,
    TypedSpot,
    placing_of,
    respelt,
)
from boardgen._ground.site.place_words import north_degrees
from boardgen._ground.site.site import (
    FixedPoint,
    Obstacle,
    Site,
    SiteMarking,
    Spot,
)

WALL_CLEARANCE = 1500.0
OBSTACLE_CLEARANCE = 500.0
MOST_CORNERS = 200
MOST_OBSTACLES = 100
MOST_OBSTACLE_CORNERS = 600
MOST_SVG_BYTES = 2 * MEGABYTE

#: A drawing is larger than any site file, and should be named for what it is.
_MOST_DRAWING_BYTES = 50 * MEGABYTE
_DRAWING_MARKS = {
    "DXF": rb"(?m)^[ ]{0,4}0\s+SECTION\s+2\s|\AAutoCAD Binary DXF",
    "DWG": rb"\AAC10\d\d",
    "GeoJSON": rb'"type"\s*:\s*"(?:Feature|FeatureCollection|(?:Multi)?Polygon|GeometryCollection)"',
    "KML": rb"<kml[\s>]",
}


def _simple(corners: tuple[Spot, ...]) -> tuple[Spot, ...]:
    if len(set(corners)) < 3 or shapely.MultiPoint(corners).convex_hull.area < 1:
        raise BoardgenError(Message("site.flat_outline"))
    reason = shapely.is_valid_reason(Polygon(corners))
    if match := re.search(r"\[(\S+) (\S+)\]", reason):
        x, y = (round(float(value) / 1000, 2) for value in match.groups())
        raise BoardgenError(Message("site.crossing_outline", x=x, y=y))
    return corners


_Outline = Annotated[tuple[TypedSpot, ...], Field(max_length=MOST_CORNERS), AfterValidator(_simple)]


def _polygon(corners: tuple[Spot, ...]) -> Polygon:
    return shapely.remove_repeated_points(Polygon(corners))


class _Obstacle(Model):
    name: Text = ""
    outline: _Outline | None = None
    centre: TypedSpot | None = None
    radius: Length | None = None
    clearance: Length = OBSTACLE_CLEARANCE

    @model_validator(mode="after")
    def _one_shape(self) -> Self:
        circle = (self.centre is not None, self.radius is not None)
        if any(circle) if self.outline else not all(circle):
            raise BoardgenError(Message("site.obstacle_shape"))
        if self.radius is not None and self.radius < 1:
            raise BoardgenError(Message("site.small_radius"))
        return self

    def obstacle(self) -> Obstacle:
        core = _polygon(self.outline) if self.outline else Point(self.centre)
        return Obstacle(self.name, core, self.radius or 0.0, self.clearance)


class _FixedPoint(Model):
    name: Text
    at: TypedSpot


def _one_or_many(value: Any) -> Any:
    return [value] if isinstance(value, dict) else value


class _SiteFile(Versioned):
    NEWEST = 3

    name: Text = ""
    outline: _Outline | None = None
    width: Metres | None = None
    depth: Metres | None = None
    clearance: Length = WALL_CLEARANCE
    obstacle: Annotated[
        tuple[_Obstacle, ...], Field(max_length=MOST_OBSTACLES), BeforeValidator(_one_or_many)
    ] = ()
    fixed_point: Annotated[tuple[_FixedPoint, ...], BeforeValidator(_one_or_many)] = ()
    board: PlaceTable = PlaceTable()
    marking: Annotated[tuple[MarkingTable, ...], BeforeValidator(_one_or_many)] = ()
    north: Annotated[float | None, PlainValidator(north_degrees)] = None

    @model_validator(mode="before")
    @classmethod
    def _few_markings(cls, data: Any) -> Any:
        data = respelt(data, {"markings": "marking"})
        tables = data.get("marking") if isinstance(data, dict) else None
        if isinstance(tables, list) and len(tables) > MOST_MARKINGS:
            raise BoardgenError(
                Message("markings.too_many", count=len(tables), most=MOST_MARKINGS).at("marking")
            )
        return data

    @model_validator(mode="after")
    def _whole(self) -> Self:
        sides = [side for side in (self.width, self.depth) if side is not None]
        if len(sides) != (0 if self.outline else 2):
            raise BoardgenError(Message("site.yard_shape"))
        if sides and min(sides) < 1:
            raise BoardgenError(Message("site.empty_yard"))
        if sum(len(obstacle.outline or ()) for obstacle in self.obstacle) > MOST_OBSTACLE_CORNERS:
            raise BoardgenError(Message("site.too_many_corners", most=MOST_OBSTACLE_CORNERS))
        if len(self.fixed_point) not in (0, 2):
            raise BoardgenError(Message("site.two_points"))
        if self.fixed_point and math.dist(*(point.at for point in self.fixed_point)) < 1000:
            raise BoardgenError(Message("site.points_close"))
        return self


def _drawing_format(file: File) -> str | None:
    """The name of a surveyor's or map program's format, which a user may take for a site file."""
    start = file.data[:20_000].replace(b"\0", b"")
    return next((name for name, mark in _DRAWING_MARKS.items() if re.search(mark, start)), None)


@contextmanager
def _in_table(file: File, *table: object) -> Iterator[None]:
    try:
        yield
    except BoardgenError as error:
        raise BoardgenError(error.message.at(file.name, *table), "site") from None


def read_site(source: Source) -> Site:
    file = read_file(source, _MOST_DRAWING_BYTES, "site")
    if kind := _drawing_format(file):
        raise BoardgenError(Message("site.drawing_file", kind=kind).at(file.name), "site")
    file = read_file(file, MEGABYTE, "site")
    site = read_versioned(_SiteFile, file, "site")
    surveyed = Site(
        outline=_polygon(site.outline) if site.outline else shapely.box(0, 0, site.width, site.depth),
        clearance=site.clearance,
        obstacles=tuple(obstacle.obstacle() for obstacle in site.obstacle),
        fixed_points=tuple(FixedPoint(point.name, point.at) for point in site.fixed_point),
        name=site.name,
        source=file.name,
        north=site.north,
    )
    with _in_table(file, "board"):
        placing = placing_of(surveyed, site.board)
    markings = []
    for number, table in enumerate(site.marking, 1):
        with _in_table(file, "marking", Message("values.item", number=number)):
            own, is_picture = placing_of(surveyed, table), table.kind.lower().endswith(".svg")
            picture = read_beside(file, table.kind, MOST_SVG_BYTES, "site") if is_picture else None
            markings.append(SiteMarking(table.kind, table.width, table.colours, own, picture))
    return replace(surveyed, placing=placing, markings=tuple(markings))


def area_site(text: str) -> Site:
    """A plain rectangle such as `12x8m`: ground that is free to paint, right to its edge."""
    try:
        width, depth = parse_size(text)
    except BoardgenError as error:
        raise bad_option("area", error.message) from None
    return Site(
        shapely.box(0, 0, width, depth), 0.0, source=Message("site.area", size=shorten(text)), option="area"
    )
