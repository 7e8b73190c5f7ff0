"""Items as plain geometry."""

import math
from collections.abc import Iterable, Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._drawing.box import Box
from boardgen._drawing.items import Group, Item, Picture, Shape, Text
from boardgen._drawing.shapes import placed, simple_parts, together
from boardgen._drawing.text.runs import EmojiRun, inked


def text_outline(text: Text) -> BaseGeometry:
    parts = list(inked(text.font.runs(text.text, text.paragraph)))
    glyphs = np.array([outline for outline, _, _ in parts], dtype=object)
    origins = np.array([(x, y) for _, x, y in parts]).reshape(-1, 2)
    points, owners = shapely.get_coordinates(glyphs, return_index=True)
    points = (points + origins[owners]) * (text.stretch, 1)
    line = together(shapely.set_coordinates(glyphs, points))
    return placed(line, text.x, text.y, text.angle, text.size)


def on_line(text: Text, geometry: BaseGeometry, start: float = 0) -> BaseGeometry:
    """From a type size of 1, at `start` along the line, to its place on the page."""
    stretched = shapely.transform(
        geometry, lambda points: (points + np.array((start, 0))) * (text.stretch, 1)
    )
    return placed(stretched, text.x, text.y, text.angle, text.size)


def emoji_shapes(text: Text) -> list[Shape]:
    """The pictures in a line, which `text_outline` leaves out."""
    shapes, start = [], 0.0
    for run in () if text.text.isascii() else text.font.runs(text.text, text.paragraph):
        if isinstance(run, EmojiRun):
            shapes += [Shape(on_line(text, ink, start), colour, is_emoji=True) for ink, colour in run.layers]
        start += run.width
    return shapes


def outlined(item: Item) -> Item:
    """The same item with no live text in it."""
    if isinstance(item, Text):
        if pictures := emoji_shapes(item):
            return Group([Shape(text_outline(item), item.colour), *pictures], item.id)
        return Shape(text_outline(item), item.colour, id=item.id)
    if isinstance(item, Group):
        return Group([outlined(member) for member in item.items], item.id, item.layer, item.clip)
    return item


def frame(item: Text | Picture) -> BaseGeometry:
    """The rectangle that holds a picture, or a line of text with its accents and descenders."""
    if isinstance(item, Picture):
        return placed(shapely.box(0, 0, item.width, item.height), item.x, item.y, item.angle)
    bottom, top = item.font.reach(item.text)
    line = shapely.box(0, min(-0.25, bottom), item.font.width(item.text) * item.stretch, max(0.95, top))
    return placed(line, item.x, item.y, item.angle, item.size)


def bounds(items: Iterable[Item]) -> Box:
    """The bounding box. With nothing drawn, its width and height are negative."""
    boxes = [Box(math.inf, math.inf, -math.inf, -math.inf)]
    for item in items:
        if isinstance(item, Group):
            box = bounds(item.items)
            if item.clip is not None:
                clip = item.clip.bounds
                box = Box(*map(max, box[:2], clip[:2]), *map(min, box[2:], clip[2:]))
            boxes.append(box)
        elif not isinstance(item, Shape):
            boxes.append(Box(*frame(item).bounds))
        elif not item.geometry.is_empty:
            boxes.append(Box(*item.geometry.bounds).inset(-item.width / 2 if item.stroke else 0))
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    return Box(min(lefts), min(bottoms), max(rights), max(tops))


def lie_within(items: Sequence[Item], outline: BaseGeometry) -> list[bool]:
    """For each: whether it surely does, with its lines' width. It may touch the edge."""
    shapes = [item if isinstance(item, Shape) else Shape(bounds([item]).polygon()) for item in items]
    reach = np.array([shape.width / 2 if shape.stroke else 0 for shape in shapes]) - 1e-9
    boxes = shapely.bounds(np.fromiter((shape.geometry for shape in shapes), object))
    shapely.prepare(outline)
    return list(shapely.covers(outline, shapely.box(*(boxes + np.outer(reach, (-1, -1, 1, 1))).T)))


def paths(geometry: BaseGeometry) -> tuple[list[np.ndarray], list[np.ndarray]]:
    """The points of each closed ring, without the repeated last one, and of each open line.

    Holes run against their outlines, so the non-zero rule fills overlapping parts correctly.
    """
    # Most shapes are one line or one ring, and need few calls.
    if isinstance(geometry, shapely.LineString):
        points = shapely.get_coordinates(geometry)
        return [], [points] if len(points) else []
    if isinstance(geometry, shapely.Polygon) and not shapely.get_num_interior_rings(geometry):
        ring = shapely.get_coordinates(geometry)
        return [ring[:-1] if shapely.is_ccw(geometry.exterior) else ring[:0:-1]] if len(ring) else [], []
    parts = simple_parts(geometry)
    sides = shapely.get_dimensions(parts)
    rings = parts[sides == 2]
    if len(rings):
        rings = shapely.orient_polygons(rings)
        # Without holes, a polygon's points are its ring's.
        rings = shapely.get_rings(rings) if shapely.get_num_interior_rings(rings).any() else rings
    return [ring[:-1] for ring in _points_of_each(rings)], _points_of_each(parts[sides == 1])


def _points_of_each(lines: np.ndarray) -> list[np.ndarray]:
    if not len(lines):
        return []
    points = shapely.get_coordinates(lines)
    ends = shapely.get_num_coordinates(lines).cumsum().tolist()
    return [points[start:end] for start, end in zip([0, *ends], ends, strict=False)]
