"""Turning a shape into openings that leave the stencil in one strong piece."""

from collections.abc import Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._drawing.shapes import placed, polygons
from boardgen._ground.stencils.soundness import close_pairs, core

#: A little over the asked width, so that rounding in a file never brings a web under it.
_SPARE = 1.02
#: Upright bridges look like a stencil typeface, so another angle must save this much more paint.
_UPRIGHT_BONUS = 0.75
_MOST_REPAIRS = 12
_GAPS_BETWEEN_TIES = 5


def islands(shape: BaseGeometry) -> list[BaseGeometry]:
    return [shapely.Polygon(ring) for part in polygons(shape) for ring in part.interiors]


def _bridges_of(island: BaseGeometry, shape: BaseGeometry, web: float, angles: Sequence[int]) -> BaseGeometry:
    """A straight strip through the island, from one side's open ground to the other's."""
    x, y = shapely.maximum_inscribed_circle(island, web / 20).coords[0]
    x, y = island.centroid.coords[0] if island.buffer(-web / 2).contains(island.centroid) else (x, y)
    reach, choices = island.length + 20 * web, []
    strip = shapely.box(-reach, -web / 2, reach, web / 2)
    crossed = shapely.intersection([placed(strip, x, y, angle) for angle in angles], shape)
    pieces, owners = shapely.get_parts(crossed, return_index=True)
    areas = shapely.area(pieces)
    touches = (areas > 0) & (shapely.distance(pieces, island) < 1e-6)
    for index, angle in enumerate(angles):
        crossings = pieces[own := touches & (owners == index)]
        lost = sum(areas[own].tolist()) * (_UPRIGHT_BONUS if angle == 90 else 1)
        choices.append((len(crossings) < 2, round(lost, 3), angle, crossings))
    return shapely.union_all(min(choices)[3]).buffer(web / 500, join_style="mitre")


def _without_crumbs(opening: BaseGeometry, web: float) -> BaseGeometry:
    """Specks and slivers that no roller could paint through are left uncut."""
    return shapely.MultiPolygon([part for part in polygons(opening) if not part.buffer(-web / 8).is_empty])


def strengthened(opening: BaseGeometry, web: float) -> BaseGeometry:
    """With every thin web and thin neck widened at the openings' cost."""
    wide = web * _SPARE
    for _ in range(_MOST_REPAIRS):
        parts = polygons(opening := _without_crumbs(opening, web))
        if not parts:
            break
        if pairs := close_pairs(parts, web * 1.01):
            for pair in pairs:
                smaller, larger = sorted(pair, key=lambda index: parts[index].area)
                parts[larger] -= parts[smaller].buffer(wide, 8)
            opening = shapely.union_all(parts)
            continue
        main, *loose = core(opening.envelope.buffer(4 * web), opening, web * 1.01)
        if not loose:
            break
        opening -= shapely.union_all(
            [shapely.shortest_line(piece, main).buffer(wide * 0.52, 8) for piece in loose]
        )
    return opening


def bridged(shape: BaseGeometry, web: float, in_a_row: bool = False) -> BaseGeometry:
    """Islands that stand `in_a_row` along x are bridged to each other, and to the sides now and then."""
    found = sorted(islands(shape), key=lambda island: island.bounds)
    angles = (0,) if in_a_row else range(0, 180, 15)
    strips = [_bridges_of(island, shape, web * _SPARE, angles) for island in found]
    if in_a_row:
        tied = found[_GAPS_BETWEEN_TIES - 1 : -2 : _GAPS_BETWEEN_TIES]
        strips += [_bridges_of(island, shape, web * _SPARE, (90,)) for island in tied]
    return strengthened(shape - shapely.union_all(strips) if strips else shape, web)
