"""What a brush can paint of a picture at one size, with bare gaps between its colours."""

import math
from collections import defaultdict
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._drawing.shapes import placed, polygons
from boardgen._ground.painting.palette import PaintColour

#: In millimetres: the narrowest stroke or bare line, and the gap that lets two colours be wet together.
FINEST, GAP = 10.0, 12.0
#: Only what is narrower than this is trimmed, so that a stroke near the limit does not fall into dashes.
_SLIVER = 6.0
#: As shares of the picture's longer side: a speck, all specks end to end, and the longest tip that may be blunted.
_SPECK, _ALL_SPECKS, _TIP = 0.02, 0.2, 0.08
#: A piece is spoilt when less of it is left: of what is wide enough to paint, and after the gaps.
_LEAST_WIDE, _LEAST_LEFT = 0.7, 0.3


class Piece(NamedTuple):
    shape: BaseGeometry
    #: None for bare ground.
    paint: PaintColour | None


class Brushwork(NamedTuple):
    pieces: list[Piece]
    #: What is lost and would be missed, the largest first.
    too_fine: list[BaseGeometry]
    specks: int


def _span(shape: BaseGeometry) -> float:
    return math.dist(shape.bounds[:2], shape.bounds[2:])


def _thickness(shape: BaseGeometry) -> float:
    return float(2 * shape.area / shape.length)


def _wide_part(shape: BaseGeometry, least: float = FINEST) -> BaseGeometry:
    """Without what is narrower than `least`. Corners stay sharp."""
    core = shape.buffer(-least / 2, join_style="mitre", mitre_limit=2)
    return core.buffer(least / 2 + 0.3, join_style="mitre", mitre_limit=3) & shape


def _holds_a_brush(shape: BaseGeometry) -> bool:
    return not shape.buffer(-FINEST / 2, 1).is_empty


def _lost(shape: BaseGeometry, kept: BaseGeometry, size: float) -> list[BaseGeometry]:
    """All of it if it is spoilt, or else its long thin stretches."""
    rest = shape - kept.buffer(size / 2000, 1)
    if rest.area > (1 - _LEAST_WIDE) * shape.area:
        return [shape]
    return [each for each in polygons(rest) if each.length / 2 > _TIP * size]


def _counters(pieces: list[Piece], tree: shapely.STRtree, reach: float) -> set[int]:
    """Those that are only the background, seen through a letter such as O or B."""
    found = set()
    for at, (shape, _) in enumerate(pieces):
        if 1 <= len(shape.interiors) <= 2:
            around = {
                pieces[each].paint for each in tree.query(shape.exterior, "dwithin", reach) if each != at
            }
            for ring in shape.interiors:
                inside = tree.query(shapely.Polygon(ring).buffer(reach, 1), "contains").tolist()
                found |= {each for each in inside if len(inside) == 1 and pieces[each].paint in around}
    return found


def _with_gaps(pieces: list[Piece], size: float) -> tuple[list[BaseGeometry], set[int]]:
    """Each piece's shape, and the counters. The stouter of two gives way, so that lettering keeps its weight."""
    shapes = [each.shape for each in pieces]
    tree = shapely.STRtree(shapes)
    counters = _counters(pieces, tree, size / 700)
    order = sorted(range(len(shapes)), key=lambda at: (at in counters, _thickness(shapes[at])))
    halos: dict[int, BaseGeometry] = {}
    for at in order:
        near = tree.query(shapes[at], "dwithin", GAP).tolist()
        taken = [halos[each] for each in near if each in halos and pieces[each].paint != pieces[at].paint]
        left = _wide_part(shapes[at] - shapely.union_all(taken) if taken else shapes[at], _SLIVER)
        shapes[at] = shapely.MultiPolygon([each for each in polygons(left) if _holds_a_brush(each)])
        halos[at] = shapes[at].buffer(GAP, 4)
    return shapes, counters


def _is_seam(shape: BaseGeometry, pieces: list[Piece], width: float, size: float) -> bool:
    """Whether it only peeps out between two other colours. A long hairline across one colour is meant."""
    if _thickness(shape) >= width:
        return False
    if _span(shape) < _TIP * size:
        return True
    around, beside = shape.buffer(2 * width, 1), defaultdict(list)
    for other, paint in pieces:
        if _thickness(other) >= width and other.intersects(around):
            beside[paint].append((other & around).buffer(2 * width, 1))
    return bool(sum((shapely.union_all(each) & shape).area for each in beside.values()) > 1.5 * shape.area)


def _tidy(shape: BaseGeometry) -> BaseGeometry:
    """Without pinholes and needless points."""
    holes = [ring for ring in shape.interiors if _holds_a_brush(shapely.Polygon(ring))]
    return shapely.Polygon(shape.exterior, holes).simplify(0.3)


def brushwork(traced: list[Piece], scale: float, size: float, seam: float) -> Brushwork:
    """`scale` takes the pieces to millimetres, in which the picture's longer side is `size`.

    `seam` is the width, in millimetres too, of the widest flaw between two colours.
    """
    scaled = [Piece(placed(shape, 0, 0, scale=scale), paint) for shape, paint in traced]
    box = shapely.box(*shapely.total_bounds([each.shape for each in scaled]))
    frame = box.buffer(5 * FINEST, 1)
    around = [*scaled, Piece(frame - box, None)]
    painted = [each for each in scaled if each.paint and not _is_seam(each.shape, around, seam, size)]
    seams = sum(bool(each.paint) for each in scaled) - len(painted)
    shapes, counters = _with_gaps(painted, size)
    lost, pieces = [], []
    for at, ((shape, paint), left) in enumerate(zip(painted, shapes, strict=True)):
        pieces += [Piece(_tidy(each), paint) for each in polygons(left)]
        if at not in counters:
            is_eaten = left.area < _LEAST_LEFT * shape.area
            lost += [shape] if is_eaten else _lost(shape, _wide_part(shape), size)
    # A bare line may be thin in the picture, if a gap widens it on the ground.
    open_ground = _wide_part(frame - shapely.union_all([each.shape for each in pieces]))
    lost += [part for shape, paint in scaled if not paint for part in _lost(shape, open_ground, size)]
    meant = [each for each in lost if not _is_seam(each, around, seam, size)]
    seams, lost = seams + len(lost) - len(meant), meant
    spans = np.array([_span(each) for each in lost])
    is_speck = spans < _SPECK * size
    if spans[is_speck].sum() > _ALL_SPECKS * size:
        is_speck[:] = False
    return Brushwork(
        pieces, [lost[at] for at in np.argsort(-spans) if not is_speck[at]], int(is_speck.sum()) + seams
    )
