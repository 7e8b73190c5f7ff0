"""A theme's ornament, to fill the space beside a title."""

import math
from random import Random

import numpy as np
import shapely

from boardgen._drawing.box import Box
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.shapes import ellipse, placed, polygon, star
from boardgen._themes.look import Look

_ALONG = np.linspace(0, 1, 14)
_LEAF = polygon(
    np.concatenate([(_ALONG + 0.24j * side * np.sin(np.pi * _ALONG**0.8))[::side] for side in (1, -1)])
)


def _vine(box: Box, look: Look) -> list[Item]:
    colours, size = look.theme.ornament_colours, box.height * 0.5
    stem_colour, length = look.edge(colours[0]), box.width - 2 * size

    def at(along: float) -> tuple[float, float]:
        return box.left + size + along, box.centre[1] + size * 0.2 * math.sin(along / size * 1.1)

    items: list[Item] = [
        Shape(
            shapely.LineString(map(at, np.linspace(0, length, int(length / size * 8) + 2))),
            None,
            stem_colour,
            size * 0.05,
        )
    ]
    for index, along in enumerate(np.linspace(0, length, max(2, round(length / size / 0.62))).tolist()):
        if index % 6 == 0:
            petals = shapely.union_all(
                [placed(ellipse(0.25, 0, 0.19, corners=16), 0, 0, 72 * turn) for turn in range(5)]
            )
            colour = colours[-1 - index // 6 % 2 % len(colours)]
            items.append(
                Shape(placed(petals, *at(along), index * 20, size), colour, look.edge(colour), size * 0.04)
            )
            items.append(
                Shape(ellipse(*at(along), size * 0.13, corners=16), "#ffffff", look.edge(colour), size * 0.04)
            )
        else:
            leaf = placed(_LEAF, *at(along), 48 if index % 2 else -48, size * 0.92)
            items.insert(0, Shape(leaf, colours[index // 2 % 2 % len(colours)], stem_colour, size * 0.04))
    return items


def _bunting(box: Box, look: Look) -> list[Item]:
    colours, size = look.theme.ornament_colours, box.height * 0.62
    flags = max(2, int(box.width / size / 0.95))
    swags = max(1, round(flags / 8))

    def at(share: float) -> complex:
        sag = abs(math.sin(math.pi * share * swags))
        return complex(box.left + share * box.width, box.top - box.height * (0.04 + 0.28 * sag))

    items: list[Item] = []
    for index in range(flags):
        left, right = at((index + 0.1) / flags), at((index + 0.9) / flags)
        tip = (left + right) / 2 - 1j * size * (right - left) / abs(right - left)
        colour = colours[index % len(colours)]
        items.append(Shape(polygon(np.array((left, right, tip))), colour, look.edge(colour), size * 0.035))
    string = shapely.LineString(
        [(point.real, point.imag) for point in map(at, np.linspace(0, 1, 24 * swags + 1))]
    )
    return [*items, Shape(string, None, look.theme.ink, size * 0.04)]


def _stars(box: Box, look: Look) -> list[Item]:
    colours, random = look.theme.ornament_colours, Random(round(box.left))
    items: list[Item] = []
    for index, cell in enumerate(box.columns(max(1, int(box.width / box.height / 0.62)))):
        radius = min(cell.width * 0.52, box.height * (0.32, 0.13, 0.22, 0.1, 0.26)[index % 5])
        y = cell.centre[1] + (box.height / 2 - radius * 1.1) * random.uniform(0.3, 1) * (-1) ** index
        shape = star(0, 0, radius, 0.5, 5) if index % 2 == 0 else star(0, 0, radius * 1.1, 0.38, 4)
        colour = colours[index % len(colours)]
        turned = placed(shape, cell.centre[0], y, random.uniform(-20, 20) * (index % 2 == 0))
        items.append(Shape(turned, colour, look.edge(colour), box.height * 0.018))
    return items


def ornament(box: Box, look: Look) -> list[Item]:
    """Nothing, if the box is too short to hold it."""
    draw = {"leaves": _vine, "bunting": _bunting, "stars": _stars}.get(look.theme.ornament)
    return draw(box, look) if draw and box.width > 1.8 * box.height > 0 else []
