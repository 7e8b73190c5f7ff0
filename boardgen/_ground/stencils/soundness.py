"""Whether a stencil survives cutting."""

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._drawing.shapes import polygons

#: Curves are chains of short lines, so a web is measured with this much give.
_GIVE = 0.995


def core(sheet: BaseGeometry, opening: BaseGeometry, web: float) -> list[BaseGeometry]:
    """What is left of the material once every edge is pared by half a web, largest first."""
    pared = (sheet - opening).buffer(-web * _GIVE / 2, 8)
    return sorted(polygons(pared), key=lambda piece: -piece.area)


def close_pairs(openings: list[BaseGeometry], web: float) -> list[tuple[int, int]]:
    pairs = shapely.STRtree(openings).query(openings, "dwithin", web * _GIVE).T.tolist()
    return [(first, second) for first, second in pairs if first < second]


def weakness(sheet: BaseGeometry, opening: BaseGeometry, web: float, border: float) -> str | None:
    """Paring alone misses small islands and thin webs between openings, so those are looked for first."""
    openings = polygons(opening)
    if not openings:
        return "it has no opening left"
    if not sheet.buffer(-border * _GIVE).contains(shapely.MultiPolygon(openings)):
        return "its border is too narrow"
    if len(polygons(sheet - opening)) > 1:
        return "a piece would fall out"
    if close_pairs(openings, web):
        return "the web between two openings is too thin"
    if len(core(sheet, opening, web)) != 1:
        return "a piece hangs on a thin neck"
    return None


def holds_on_two_bridges(island: BaseGeometry, shape: BaseGeometry, opening: BaseGeometry) -> bool:
    """Whether at least two separate bridges leave this island of the unbridged `shape`."""
    bridges = polygons((shape - opening).buffer(-0.05).buffer(0.05))
    return sum(bridge.distance(island) < 0.2 for bridge in bridges) >= 2
