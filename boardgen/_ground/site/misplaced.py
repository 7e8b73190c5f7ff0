"""Why a painting cannot lie at the place that the site file fixes, and the nearest place where it can."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import shapely
from shapely import Geometry, Point

from boardgen._common.messages import Listed, Message
from boardgen._ground.site.free_ground import Ground, edges
from boardgen._ground.site.room import ROUNDING, LayoutRoom
from boardgen._ground.site.site import Obstacle, Placing, written
from boardgen._ground.site.site_search import SiteSearch

_MOST_NAMED = 3
#: Enough to round a place to whole centimetres and stay on free ground.
IN_HAND = 7.5


def _metres(lacking: float) -> float:
    return math.ceil(lacking - ROUNDING) / 1000


def _at_walls(room: LayoutRoom, paint: Geometry) -> Iterator[tuple[float, Message]]:
    site, outside = room.site, paint - room.site.outline
    walls = shapely.linestrings(edges(site.outline))
    if outside.area:
        rim = shapely.points(shapely.get_coordinates(outside.segmentize(100)))
        farthest = rim[shapely.distance(rim, site.outline).argmax()]
        wall = min(walls, key=farthest.distance)
        gaps = [(-wall.distance(farthest), wall)]
    else:
        gaps = [(wall.distance(paint), wall) for wall in walls]
    for gap, wall in gaps:
        if (lacking := site.clearance - gap) > ROUNDING:
            start, end = map(written, wall.coords)
            facts = {"start": start, "end": end, "by": _metres(lacking), "clearance": site.clearance / 1000}
            yield (
                lacking,
                Message("site.over_wall", **facts) if gap < 0 else Message("site.near_wall", **facts),
            )


def _way_off(room: LayoutRoom, obstacle: Obstacle, degrees: float, spot: Point) -> float:
    """How far the painting must move to be clear of this obstacle alone."""
    reach = 2 * (room.layout.footprint.length + obstacle.shape.length + obstacle.clearance)
    alone = replace(room.site, outline=spot.buffer(reach, 1), clearance=0, obstacles=(obstacle,))
    return spot.distance(LayoutRoom(alone, Ground(alone), room.layout).free_spots(degrees))


def _at_obstacles(room: LayoutRoom, paint: Geometry, degrees: float) -> Iterator[tuple[float, Message]]:
    for number, each in enumerate(room.site.obstacles, 1):
        gap, name = paint.distance(each.core) - each.radius, each.name or number
        if paint.intersects(each.core):
            lacking = _way_off(room, each, degrees, Point(room.site.placing.at))
            yield lacking, Message("site.on_obstacle", name=name, by=_metres(lacking))
        elif (lacking := each.clearance - gap) > ROUNDING:
            facts = {"name": name, "by": _metres(lacking), "clearance": each.clearance / 1000}
            yield lacking, Message("site.near_obstacle", **facts)


def _asked_angles(search: SiteSearch, room: LayoutRoom) -> list[float]:
    """The first few that the site file allows at its place."""
    spot = Point(room.site.placing.at)
    return [angle for angle in search.angles if not room.facing(angle, spot).is_empty][:4]


def covers_target(search: SiteSearch, room: LayoutRoom) -> bool:
    """Whether the point that the start should face is under the painting, at every angle."""
    spot, target = np.array(room.site.placing.at), Point(room.site.placing.start_point)
    return all(room.laid(angle, spot).intersects(target) for angle in search.angles)


def broken_clearances(search: SiteSearch, room: LayoutRoom) -> Listed | None:
    """At the angle where the least is lacking, the worst first."""

    def faults(degrees: float) -> list[tuple[float, Message]]:
        paint = room.laid(degrees, np.array(room.site.placing.at))
        return sorted([*_at_walls(room, paint), *_at_obstacles(room, paint, degrees)], reverse=True)

    found = map(faults, _asked_angles(search, room))
    least = min(found, key=lambda each: round(sum(lacking for lacking, _ in each)), default=[])
    return Listed(message for _, message in least[:_MOST_NAMED]) if least else None


def place_message(placing: Placing) -> Message:
    assert placing.at
    x, y = (round(float(each) / 1000, 4) + 0.0 for each in placing.at)
    return Message("site.corner_at" if placing.by_corner else "site.centre_at", x=x, y=y)


def nearest_place(search: SiteSearch, room: LayoutRoom) -> Message | None:
    placing, angles = room.site.placing, search.angles
    asked = Point(placing.at)
    for first in range(0, len(angles), 4):
        regions = [room.facing(angle, room.free_spots(angle)) for angle in angles[first : first + 4]]
        for in_hand, digits in ((IN_HAND, -1), (ROUNDING, 1)):
            inner = shapely.union_all([region.buffer(-in_hand) for region in regions])
            if inner.is_empty:
                continue
            x, y = shapely.get_coordinates(shapely.shortest_line(inner, asked))[0].round(digits)
            moved = SiteSearch(replace(room.site, placing=replace(placing, at=(x, y))))
            if moved.fits(moved.room(room.layout)):
                away = round(asked.distance(Point(x, y)) / 1000, 2)
                return Message("site.nearest_place", line=place_message(moved.site.placing), away=away)
    return None
