"""Moving, turning and scaling items."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from boardgen._drawing.box import Box
from boardgen._drawing.items import Group, Item, Page, Shape, Text, geometries_of
from boardgen._drawing.outlines import bounds
from boardgen._drawing.shapes import placed


def moved(items: Sequence[Item], x: float, y: float, angle: float = 0, scale: float = 1) -> list[Item]:
    """Scaled and turned about the origin, which then moves to (x, y). Line widths scale too."""
    turn = cmath.rect(scale, math.radians(angle))
    geometries = iter(placed(np.fromiter(geometries_of(items), object), x, y, angle, scale))

    def move(item: Item) -> Item:
        if isinstance(item, Shape):
            return item.scaled_to(next(geometries), scale)
        if isinstance(item, Group):
            clip = None if item.clip is None else next(geometries)
            return replace(item, items=[move(member) for member in item.items], clip=clip)
        at = complex(item.x, item.y) * turn + complex(x, y)
        if isinstance(item, Text):
            return replace(item, x=at.real, y=at.imag, angle=item.angle + angle, size=item.size * scale)
        width, height = item.width * scale, item.height * scale
        return replace(item, x=at.real, y=at.imag, angle=item.angle + angle, width=width, height=height)

    return [move(item) for item in items]


def fitted(items: Sequence[Item], box: Box, extent: Box | None = None) -> list[Item]:
    """Scaled to fill `box` without distortion, and centred in it. `extent` stands in for their bounds."""
    extent = extent or bounds(items)
    scale = min(box.width / extent.width, box.height / extent.height)
    (x, y), (own_x, own_y) = box.centre, extent.centre
    return moved(items, x - own_x * scale, y - own_y * scale, scale=scale)


def page_of(items: Sequence[Item], box: Box) -> Page:
    """A page that shows `box` at true size."""
    return Page(box.width, box.height, moved(items, -box.left, -box.bottom))
