"""A user's SVG as plain shapes."""

import io
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple
from xml.etree import ElementTree

import numpy as np
import shapely
import svgelements as svg
from shapely.geometry.base import BaseGeometry

from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Message
from boardgen._drawing.box import Box
from boardgen._drawing.colour import WHITE, mix
from boardgen._drawing.items import Group, Item, Shape
from boardgen._drawing.outlines import bounds
from boardgen._drawing.pictures.svg_screening import MOST_PARTS, MOST_POINTS, screened, too_intricate
from boardgen._drawing.shapes import polygons, together
from boardgen._drawing.transform import moved

#: An outline this many times as long as it is wide may cross itself too often to be filled.
_MOST_TANGLED = 300
#: The points that stand for one curve: in a small picture, and in one that may fill a page.
_CURVE, _LONG_CURVE = 12, 24
_ARC = np.linspace(0, 1, 25)[1:]
_UNDRAWN = {
    "filter": Message("pictures.filters"),
    "mask": Message("pictures.masks"),
    **dict.fromkeys(("marker", "marker-start", "marker-mid", "marker-end"), Message("pictures.arrowheads")),
}


class SvgPicture(NamedTuple):
    """Its longer side is 1, and its bottom left corner is the origin."""

    items: tuple[Item, ...]
    extent: Box
    left_out: tuple[Message, ...]
    simplified: tuple[Message, ...]


def _winding(rings: list[np.ndarray], x: float, y: float) -> int:
    total = 0
    for ring in rings:
        (x0, y0), (x1, y1) = ring[:-1].T, ring[1:].T
        side = (x1 - x0) * (y - y0) - (x - x0) * (y1 - y0)
        total += int(((y0 <= y) & (y < y1) & (side > 0)).sum() - ((y1 <= y) & (y < y0) & (side < 0)).sum())
    return total


def _inside(lines: list[np.ndarray], rule: str | None) -> BaseGeometry:
    rings = [np.vstack((line, line[:1])) for line in lines if len(line) > 2]
    if not rings:
        return shapely.Polygon()
    if len(rings) == 1 and (plain := shapely.Polygon(rings[0])).is_valid:
        return plain
    edges = shapely.MultiLineString(rings)
    if edges.length > _MOST_TANGLED * math.dist(edges.bounds[:2], edges.bounds[2:]):
        raise too_intricate()
    faces = shapely.get_parts(shapely.polygonize([shapely.union_all([edges])]))
    if len(faces) > MOST_PARTS / 5:
        raise too_intricate()
    outlines = np.array([shapely.LineString(ring) for ring in rings])
    tree, kept = shapely.STRtree(outlines), []
    for face, spot in zip(faces, shapely.point_on_surface(faces), strict=True):
        turns = _winding([rings[index] for index in tree.query(spot)], spot.x, spot.y)
        if turns % 2 if rule == "evenodd" else turns:
            kept.append(face)
    return shapely.union_all(kept)


def _points(segment: Any, curve: int) -> list[Any]:
    """After its start. Béziers are worked out here, in a fraction of the library's time."""
    if isinstance(segment, svg.Move | svg.Linear):
        return [(segment.end.x, segment.end.y)]
    if isinstance(segment, svg.Arc):
        return list(segment.npoint(_ARC).tolist())
    controls = [(point.x, point.y) for point in segment]
    return list((_bernstein(len(controls) - 1, curve) @ controls).tolist())


@lru_cache(4)
def _bernstein(degree: int, steps: int) -> np.ndarray:
    along, power = np.linspace(0, 1, steps + 1)[1:, None], np.arange(degree + 1)
    return (
        np.array([math.comb(degree, each) for each in power]) * along**power * (1 - along) ** (degree - power)
    )


@dataclass
class _Tracer:
    gradients: dict[str, list[str]]
    left_out: list[Message]
    simplified: list[Message] = field(default_factory=list)
    painted: list[Shape] = field(default_factory=list)
    points: int = 0
    curve: int = _CURVE

    def lines(self, shape: Any, matrix: Any) -> list[np.ndarray]:
        """With y up."""
        runs: list[list[Any]] = []
        for segment in shape.segments(False):
            if isinstance(segment, svg.Move) or not runs:
                runs.append([])
            added = _points(segment, self.curve)
            runs[-1].extend(added)
            self.points += len(added)
            if self.points > MOST_POINTS:
                raise too_intricate()
        turn = np.array(((matrix.a, -matrix.b), (matrix.c, -matrix.d)), float)
        lines = [
            np.array(run, float) @ turn + (float(matrix.e), -float(matrix.f)) for run in runs if len(run) > 1
        ]
        if not all((abs(line) < 1e9).all() for line in lines):
            raise ValueError
        return lines

    def paint(self, shape: Any, part: str, opacity: float, area: BaseGeometry) -> str | None:
        """One solid colour for the fill or the stroke."""
        colour, given = getattr(shape, part), str(shape.values.get(part, ""))
        if link := re.match(r"""\s*url\(\s*["']?#?([^"')]*)""", given):
            stops = [svg.Color(stop) for stop in self.gradients.get(link[1], [])]
            self.simplified.append(Message("pictures.gradients") if stops else Message("pictures.patterns"))
            levels = [(stop.red or 0, stop.green or 0, stop.blue or 0) for stop in stops] or [(200, 200, 200)]
            colour = svg.Color(*(round(level) for level in np.mean(levels, axis=0)))
        if colour is None or colour.value is None or (opacity := opacity * colour.opacity) <= 0.01:
            return None
        if opacity > 0.99:
            return colour.hexrgb
        self.simplified.append(Message("pictures.transparency"))
        spot = area.point_on_surface()
        under = (below.fill for below in self.painted[:-200:-1] if below.geometry.intersects(spot))
        return mix(next(under, None) or WHITE, colour.hexrgb, opacity)

    def shapes(self, shape: Any, opacity: float) -> list[Item]:
        values, items = shape.values, list[Item]()
        if values.get("visibility") in ("hidden", "collapse") or not (
            lines := self.lines(shape, shape.transform)
        ):
            return []
        if values.get("fill") != "none":
            area = together(polygons(_inside(lines, values.get("fill-rule"))))
            if not area.is_empty and (fill := self.paint(shape, "fill", opacity, area)):
                self.painted.append(Shape(area, fill))
                items.append(self.painted[-1])
        scale, edges = math.sqrt(abs(shape.transform.determinant)), shapely.MultiLineString(lines)
        if (stroke := self.paint(shape, "stroke", opacity, edges)) and (
            width := shape.stroke_width * scale
        ) > 0:
            if not width < 1e9:
                raise ValueError
            if values.get("stroke-dasharray", "none") != "none":
                self.simplified.append(Message("pictures.dashes"))
            items.append(Shape(edges, None, stroke, width))
        return items

    def items(self, node: Any, opacity: float = 1) -> list[Item]:
        own = node.values.get("attributes", {})
        self.left_out += [what for key, what in _UNDRAWN.items() if own.get(key, "none") != "none"]
        share = str(own.get("opacity", 1)).strip()
        opacity *= min(1, float(share.rstrip("%")) / (100 if share.endswith("%") else 1))
        if isinstance(node, svg.Shape):
            items = self.shapes(node, opacity)
        else:
            children = node if isinstance(node, svg.Group | svg.Use) else ()
            items = [item for child in children for item in self.items(child, opacity)]
        if not (items and (clip := getattr(node, "clip_path", None))):
            return items
        parts = [part for each in clip for part in (each.select() if isinstance(each, svg.Use) else [each])]
        window = shapely.union_all(
            [
                _inside(self.lines(part, part.transform * node.transform), part.values.get("clip-rule"))
                for part in parts
                if isinstance(part, svg.Shape)
            ]
        )
        return [] if window.is_empty else [Group(items, clip=window)]


def _thinned(item: Item) -> Item:
    """Without the points that no printer could show."""
    if isinstance(item, Group):
        return Group([_thinned(member) for member in item.items], clip=item.clip)
    assert isinstance(item, Shape)
    return Shape(item.geometry.simplify(0.0004), item.fill, item.stroke, item.width)


def _traced(data: bytes, curve: int = _CURVE) -> tuple[list[Item], Box | None, _Tracer]:
    """In the file's own units, with its page if it has one."""
    root, gradients, left_out = screened(data)
    view = [float(edge) for edge in root.attrib.pop("viewBox", "").replace(",", " ").split()]
    size = [svg.Length(root.attrib.pop(key, "100%")).value(ppi=96) for key in ("width", "height")]
    if not view and all(isinstance(length, int | float) for length in size):
        view = [0, 0, *size]
    if view:
        # Percentages need a size to go by. This one moves and scales nothing.
        root.attrib.update(viewBox=f"0 0 {view[2]} {view[3]}", width=str(view[2]), height=str(view[3]))
    source = io.BytesIO(ElementTree.tostring(root))
    width, height = view[2:] or (None, None)
    tracer = _Tracer(gradients, left_out, curve=curve)
    items = tracer.items(svg.SVG.parse(source, reify=False, width=width, height=height, on_error="raise"))
    return items, Box(view[0], -view[1] - view[3], view[0] + view[2], -view[1]) if view else None, tracer


def _read(data: bytes) -> SvgPicture:
    items, page, tracer = _traced(data)
    extent = bounds(items)
    if page:
        seen = Box(*map(max, extent[:2], page[:2]), *map(min, extent[2:], page[2:]))
        items, extent = items if seen == extent else [Group(items, clip=page.polygon())], seen
    if not (extent.width > 1e-9 and extent.height > 1e-9):
        raise BoardgenError(Message("pictures.empty_svg"))
    scale = 1 / max(extent.width, extent.height)
    return SvgPicture(
        tuple(map(_thinned, moved(items, -extent.left * scale, -extent.bottom * scale, scale=scale))),
        Box(0, 0, extent.width * scale, extent.height * scale),
        tuple(dict.fromkeys(tracer.left_out)),
        tuple(dict.fromkeys(tracer.simplified)),
    )


@contextmanager
def _as_damaged() -> Iterator[None]:
    try:
        with np.errstate(all="ignore"):
            yield
    except BoardgenError:
        raise
    except Exception:  # The parsers raise many types on a damaged file.
        raise BoardgenError(Message("pictures.damaged_svg")) from None


@lru_cache(256)
def svg_picture(data: bytes) -> SvgPicture:
    with _as_damaged():
        return _read(data)


def svg_on_page(data: bytes) -> tuple[list[Item], Box]:
    """Uncut and in the file's own units, for a picture whose place on its page matters."""
    with _as_damaged():
        items, page, _ = _traced(data, _LONG_CURVE)
        return items, page or bounds(items)
