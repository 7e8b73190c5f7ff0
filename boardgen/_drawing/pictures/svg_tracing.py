"""An SVG as plain shapes in solid colours, which can be bent, tinted and outlined.

That is exact for the bundled art. For a user's picture it is an attempt, to be compared with what resvg draws.
"""

import io
import math
import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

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
from boardgen._drawing.pictures.svg_parsing import MOST_SVG_BYTES, expanded, svg_tree
from boardgen._drawing.shapes import polygons, together

#: An outline this many times as long as it is wide may cross itself too often to be filled.
_MOST_TANGLED = 300
_MOST_PARTS, _MOST_POINTS = 5000, 200_000
#: The points that stand for one curve.
_CURVE = 24
_ARC = np.linspace(0, 1, _CURVE + 1)[1:]
_TRACED = {
    *("path", "circle", "ellipse", "line", "polyline", "polygon", "rect"),
    *("svg", "g", "a", "switch", "defs", "use", "symbol", "clipPath"),
}


def _untraceable() -> BoardgenError:
    return BoardgenError(
        Message("pictures.untraceable", parts=_MOST_PARTS, curves=_MOST_POINTS // (_CURVE + 1))
    )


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
        raise _untraceable()
    faces = shapely.get_parts(shapely.polygonize([shapely.union_all([edges])]))
    if len(faces) > _MOST_PARTS / 5:
        raise _untraceable()
    outlines = np.array([shapely.LineString(ring) for ring in rings])
    tree, kept = shapely.STRtree(outlines), []
    for face, spot in zip(faces, shapely.point_on_surface(faces), strict=True):
        turns = _winding([rings[index] for index in tree.query(spot)], spot.x, spot.y)
        if turns % 2 if rule == "evenodd" else turns:
            kept.append(face)
    return shapely.union_all(kept)


def _points(segment: Any) -> list[Any]:
    """After its start. Béziers are worked out here, in a fraction of the library's time."""
    if isinstance(segment, svg.Move | svg.Linear):
        return [(segment.end.x, segment.end.y)]
    if isinstance(segment, svg.Arc):
        return list(segment.npoint(_ARC).tolist())
    controls = [(point.x, point.y) for point in segment]
    return list((_bernstein(len(controls) - 1) @ controls).tolist())


@lru_cache(4)
def _bernstein(degree: int) -> np.ndarray:
    along, power = np.linspace(0, 1, _CURVE + 1)[1:, None], np.arange(degree + 1)
    return (
        np.array([math.comb(degree, each) for each in power]) * along**power * (1 - along) ** (degree - power)
    )


@dataclass
class _Tracer:
    gradients: dict[str, list[str]]
    painted: list[Shape] = field(default_factory=list)
    points: int = 0

    def lines(self, shape: Any, matrix: Any) -> list[np.ndarray]:
        """With y up."""
        runs: list[list[Any]] = []
        for segment in shape.segments(False):
            if isinstance(segment, svg.Move) or not runs:
                runs.append([])
            added = _points(segment)
            runs[-1].extend(added)
            self.points += len(added)
            if self.points > _MOST_POINTS:
                raise _untraceable()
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
            levels = [(stop.red or 0, stop.green or 0, stop.blue or 0) for stop in stops] or [(200, 200, 200)]
            colour = svg.Color(*(round(level) for level in np.mean(levels, axis=0)))
        if colour is None or colour.value is None or (opacity := opacity * colour.opacity) <= 0.01:
            return None
        if opacity > 0.99:
            return colour.hexrgb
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
            items.append(Shape(edges, None, stroke, width))
        return items

    def items(self, node: Any, opacity: float = 1) -> list[Item]:
        own = node.values.get("attributes", {})
        share = (re.findall(r"(?:^|;)opacity:([^;]+)", own.get("style", "")) or [own.get("opacity", "1")])[-1]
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


def _gradients(root: Element) -> dict[str, list[str]]:
    """The colours of each, by its id."""

    def colour(stop: Element) -> str:
        styled = re.search(r"stop-color\s*:([^;]+)", stop.get("style", ""))
        return styled[1].strip() if styled else stop.get("stop-color", "black")

    found = [node for node in root.iter() if node.tag in ("linearGradient", "radialGradient")]
    own = {node.get("id", ""): [colour(stop) for stop in node.findall("stop")[:16]] for node in found}
    return {
        node.get("id", ""): own[node.get("id", "")] or own.get(node.get("href", "")[1:], []) for node in found
    }


def _prune(node: Element, shared: Element) -> None:
    """Symbols and clipping paths move to `shared`, since svgelements must meet them before their use."""
    node[:] = [child for child in node if child.tag in _TRACED]
    for child in node:
        _prune(child, shared)
        if child.tag in ("a", "switch"):
            child.tag = "g"
    shared.extend([child for child in node if child.tag in ("symbol", "clipPath")])
    node[:] = [child for child in node if child.tag not in ("symbol", "clipPath")]


def _place_symbols(root: Element) -> None:
    """As groups, since svgelements knows no symbols. Each use gives one a size of its own."""
    symbols = {f"#{symbol.get('id')}": symbol for symbol in root.iter("symbol")}
    for use in list(root.iter("use")):
        if (symbol := symbols.get(use.get("href", ""))) is not None and symbol.get("viewBox"):
            size = {key: use.get(key) or symbol.get(key) or "100%" for key in ("width", "height")}
            view = ElementTree.SubElement(use, "svg", {"viewBox": symbol.attrib["viewBox"], **size})
            ElementTree.SubElement(view, "use", href=use.attrib.pop("href"))
    for symbol in list(root.iter("symbol")):
        symbol.tag = "g"
        for key in ("viewBox", "width", "height"):
            symbol.attrib.pop(key, None)


def _check_weight(root: Element) -> None:
    """Before the slow work of reading the outlines."""
    letters = numbers = 0
    for parts, node in enumerate(expanded(root), 1):
        steps = (node.get("d", "") + node.get("points", "")).lower()
        numbers += len(re.findall(r"[0-9]*\.[0-9]+|[0-9]+", steps))
        # svgelements reads a transform again for all that lies under it.
        letters += sum(map(len, node.attrib.values())) + len(node.get("transform", "")) * len(node)
        # It also looks back to the last move at each closing, which takes long when there are few moves.
        looking_back = len(re.findall(r"z[\s,]*[^m\s,]", steps)) * len(steps)
        if parts > _MOST_PARTS or numbers > _MOST_POINTS or max(letters, looking_back) > MOST_SVG_BYTES:
            raise _untraceable()


def _traced(root: Element) -> tuple[list[Item], Box]:
    tracer, shared = _Tracer(_gradients(root)), Element("defs")
    _prune(root, shared)
    root.insert(0, shared)
    _place_symbols(root)
    _check_weight(root)
    view = [float(edge) for edge in root.attrib.pop("viewBox", "").replace(",", " ").split()]
    size = [svg.Length(root.attrib.pop(key, "100%")).value(ppi=96) for key in ("width", "height")]
    if not view and all(isinstance(length, int | float) for length in size):
        view = [0, 0, *size]
    if view:
        # Percentages need a size to go by. This one moves and scales nothing.
        root.attrib.update(viewBox=f"0 0 {view[2]} {view[3]}", width=str(view[2]), height=str(view[3]))
    source = io.BytesIO(ElementTree.tostring(root))
    width, height = view[2:] or (None, None)
    items = tracer.items(svg.SVG.parse(source, reify=False, width=width, height=height, on_error="raise"))
    return items, Box(view[0], -view[1] - view[3], view[0] + view[2], -view[1]) if view else bounds(items)


def svg_on_page(data: bytes) -> tuple[list[Item], Box]:
    """The shapes, uncut and in the file's own units, and its page. Style sheets must have been made inline."""
    try:
        with np.errstate(all="ignore"):
            return _traced(svg_tree(data))
    except Exception:  # svgelements raises many types on what it cannot read.
        raise _untraceable() from None
