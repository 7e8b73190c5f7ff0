"""Site files, and `--area`."""

import math
import re
from dataclasses import replace
from typing import Annotated, Any, Self

import shapely
from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, TypeAdapter, model_validator
from shapely import Point, Polygon

from boardgen._common.errors import BoardgenError, bad_option, shorten
from boardgen._common.files import MEGABYTE, File, Source, read_beside, read_file
from boardgen._common.format_versions import Text, Versioned, read_versioned
from boardgen._common.messages import Listed, Message
from boardgen._common.model import Model, Number
from boardgen._common.units import LONGEST, Length, parse_length, parse_size
from boardgen._ground.site.site import FixedPoint, Obstacle, Placing, Site, SiteMarking, Spot, written

WALL_CLEARANCE = 1500.0
OBSTACLE_CLEARANCE = 500.0
MOST_CORNERS = 200
MOST_OBSTACLES = 100
MOST_OBSTACLE_CORNERS = 600
MOST_SVG_BYTES = 2 * MEGABYTE
_MOST_NAMED = 8
#: North is up the drawing.
_SIDES = {
    **{"top": 1j, "bottom": -1j, "left": -1, "right": 1},
    **{"north": 1j, "south": -1j, "west": -1, "east": 1},
    **{"northeast": 1 + 1j, "northwest": -1 + 1j, "southeast": 1 - 1j, "southwest": -1 - 1j},
}

#: A drawing is larger than any site file, and should be named for what it is.
_MOST_DRAWING_BYTES = 50 * MEGABYTE
_DRAWING_MARKS = {
    "DXF": rb"(?m)^[ ]{0,4}0\s+SECTION\s+2\s|\AAutoCAD Binary DXF",
    "DWG": rb"\AAC10\d\d",
    "GeoJSON": rb'"type"\s*:\s*"(?:Feature|FeatureCollection|(?:Multi)?Polygon|GeometryCollection)"',
    "KML": rb"<kml[\s>]",
}


def _without_unit(value: object) -> object:
    if isinstance(value, str) and (match := re.fullmatch(r"\s*(-?)(.*[0-9]\s*[a-zA-Z]+)\s*", value[:100])):
        return parse_length(match[2]) / (-1000 if match[1] else 1000)
    return value


def _to_millimetres(metres: float) -> float:
    if abs(metres) > LONGEST / 1000:
        raise BoardgenError(Message("site.too_far", metres=metres, most=LONGEST / 1000))
    return round(metres * 1000, 3)


def _pair(value: object) -> object:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise BoardgenError(Message("site.not_a_point", value=shorten(value)))
    return value


def _simple(corners: tuple[Spot, ...]) -> tuple[Spot, ...]:
    if len(set(corners)) < 3 or shapely.MultiPoint(corners).convex_hull.area < 1:
        raise BoardgenError(Message("site.flat_outline"))
    reason = shapely.is_valid_reason(Polygon(corners))
    if match := re.search(r"\[(\S+) (\S+)\]", reason):
        x, y = (round(float(value) / 1000, 2) for value in match.groups())
        raise BoardgenError(Message("site.crossing_outline", x=x, y=y))
    return corners


_Metres = Annotated[Number, BeforeValidator(_without_unit), AfterValidator(_to_millimetres)]
_Spot = Annotated[tuple[_Metres, _Metres], BeforeValidator(_pair)]
_Outline = Annotated[tuple[_Spot, ...], Field(max_length=MOST_CORNERS), AfterValidator(_simple)]


def _polygon(corners: tuple[Spot, ...]) -> Polygon:
    return shapely.remove_repeated_points(Polygon(corners))


class _Obstacle(Model):
    name: Text = ""
    outline: _Outline | None = None
    centre: _Spot | None = None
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
    at: _Spot


def _one_or_many(value: Any) -> Any:
    return [value] if isinstance(value, dict) else value


def _without_degrees(value: object) -> object:
    return (
        re.sub(r"(?i)(°|deg|degrees)$", "", value.strip()).replace("−", "-")
        if isinstance(value, str)
        else value
    )


_TEXT, _SPOT = TypeAdapter(Text), TypeAdapter(_Spot, config={"allow_inf_nan": False})


def _word_or_point(value: object) -> object:
    """A union would report the faults of both its kinds."""
    return (_SPOT if isinstance(value, list | tuple | float) else _TEXT).validate_python(value)


class _PlaceTable(Model):
    centre: _Spot | None = None
    corner_a: _Spot | None = None
    turn: Annotated[Number, BeforeValidator(_without_degrees), Field(ge=-360, le=360)] | None = None
    start: Annotated[str | Spot | None, PlainValidator(_word_or_point)] = None

    @model_validator(mode="after")
    def _one_place(self) -> Self:
        if self.centre and self.corner_a:
            raise BoardgenError(Message("site.two_places"))
        return self


class _MarkingTable(_PlaceTable):
    kind: Text
    width: _Metres | None = None
    colours: Text | None = None


class _SiteFile(Versioned):
    NEWEST = 3

    name: Text = ""
    outline: _Outline | None = None
    width: _Metres | None = None
    depth: _Metres | None = None
    clearance: Length = WALL_CLEARANCE
    obstacle: Annotated[
        tuple[_Obstacle, ...], Field(max_length=MOST_OBSTACLES), BeforeValidator(_one_or_many)
    ] = ()
    fixed_point: Annotated[tuple[_FixedPoint, ...], BeforeValidator(_one_or_many)] = ()
    board: _PlaceTable = _PlaceTable()
    marking: Annotated[tuple[_MarkingTable, ...], BeforeValidator(_one_or_many)] = ()
    north: Number | None = None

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


def _start(site: Site, word: str) -> Spot | complex:
    """The point that has this name, or else a unit step towards this side."""
    marks = [(each.name, each.core.centroid.coords[0]) for each in site.obstacles]
    marks += [(each.name, each.at) for each in site.fixed_points]
    named = {at for name, at in marks if name and name.casefold() == word.casefold()}
    if len(named) > 1:
        raise BoardgenError(Message("site.start_twice", name=shorten(word)))
    if named:
        return named.pop()
    if way := _SIDES.get(re.sub("[ _-]", "", word.lower())):
        return complex(way) / abs(way)
    names = list(dict.fromkeys(shorten(name) for name, _ in marks if name))[:_MOST_NAMED]
    words = Listed(["top", "bottom", "left", "right", *names], None)
    raise BoardgenError(Message("site.unknown_start", given=shorten(word), words=words))


def _placing(site: Site, table: _PlaceTable) -> Placing:
    placing = Placing(table.centre or table.corner_a, table.corner_a is not None, table.turn)
    if placing.at and not site.outline.envelope.intersects(Point(placing.at)):
        raise BoardgenError(Message("site.place_outside", point=written(placing.at)).at(placing.key))
    start = _start(site, table.start) if isinstance(table.start, str) else table.start
    return (
        replace(placing, start_way=start)
        if isinstance(start, complex)
        else replace(placing, start_point=start)
    )


def _drawing_format(file: File) -> str | None:
    """The name of a surveyor's or map program's format, which a user may take for a site file."""
    start = file.data[:20_000].replace(b"\0", b"")
    return next((name for name, mark in _DRAWING_MARKS.items() if re.search(mark, start)), None)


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
    )
    try:
        markings = tuple(
            SiteMarking(
                each.kind,
                each.width,
                each.colours,
                _placing(surveyed, each),
                read_beside(file, each.kind, MOST_SVG_BYTES, "site")
                if each.kind.lower().endswith(".svg")
                else None,
            )
            for each in site.marking
        )
        return replace(surveyed, placing=_placing(surveyed, site.board), markings=markings, north=site.north)
    except BoardgenError as error:
        raise BoardgenError(error.message.at(file.name, "board"), "site") from None


def area_site(text: str) -> Site:
    """A plain rectangle such as `12x8m`: ground that is free to paint, right to its edge."""
    try:
        width, depth = parse_size(text)
    except BoardgenError as error:
        raise bad_option("area", error.message) from None
    return Site(
        shapely.box(0, 0, width, depth), 0.0, source=Message("site.area", size=shorten(text)), option="area"
    )
