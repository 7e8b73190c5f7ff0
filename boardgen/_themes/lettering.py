"""A title in bouncing letters of many colours."""

import math
from collections.abc import Sequence

import shapely

from boardgen._drawing.colour import WHITE
from boardgen._drawing.items import Item, Shape, Text
from boardgen._drawing.outlines import on_line
from boardgen._drawing.shapes import placed, polygons, together
from boardgen._drawing.text.runs import inked
from boardgen._themes.look import Look

#: In sizes of the type: how far the outlines reach, and the most that a letter rises or sinks.
REACH, _EDGE, _MONO_EDGE, _BOUNCE = 0.13, 0.065, 0.036, 0.026
_TILT = 3.0
#: In sizes of the type: how far the backing reaches, and half the widest gap that it bridges.
BACKING, _BRIDGE = 0.22, 0.5
#: In millimetres. Smaller letters would be all outline.
_SMALLEST = 5.0
#: Later scripts join or stack their letters.
_LAST_SEPARATE_LETTER = "\u058f"


def backing(lines: Sequence[Text], look: Look) -> list[Item]:
    """A white cloud under a title, which keeps all scenery from between its letters."""
    boxes = [
        on_line(line, placed(shape.envelope, x, y))
        for line in lines
        for shape, x, y in inked(line.font.runs(line.text, line.paragraph))
        if not shape.is_empty
    ]
    if not boxes:
        return []
    size = lines[0].size
    grown = shapely.union_all(shapely.buffer(boxes, (BACKING + _BRIDGE) * size, quad_segs=6))
    cloud = together(shapely.Polygon(part.exterior) for part in polygons(grown.buffer(-_BRIDGE * size, 6)))
    return [Shape(cloud, WHITE, look.theme.ink if look.mono else None, 0.25)]


def lettered(line: Text, look: Look, first: int = 0) -> list[Item]:
    """The line itself lies under its letters, so it can still be searched. `first` picks the first colour."""
    theme = look.theme
    glyphs = [
        (shape, x, y)
        for shape, x, y in inked(line.font.runs(line.text, line.paragraph))
        if not shape.is_empty
    ]
    is_apart = not any(letter.isalpha() and letter > _LAST_SEPARATE_LETTER for letter in line.text)
    letters = []
    for index, (shape, x, y) in enumerate(glyphs):
        swing = math.sin(index * 2.2 + first) * (is_apart and not look.mono and line.size >= _SMALLEST)
        middle = shapely.centroid(shape)
        upright = placed(shape, -middle.x, -middle.y)
        tilt = _TILT * swing * (-1) ** index
        letters.append(on_line(line, placed(upright, x + middle.x, y + middle.y + _BOUNCE * swing, tilt)))
    whole, edge = together(letters), theme.letter_edge or theme.ink
    halo = Shape(whole, WHITE, WHITE, 2 * REACH * line.size)
    if line.size < _SMALLEST:
        return [halo, line]
    colours = (theme.letters or (WHITE,))[: None if is_apart else 1]
    return [
        halo,
        line,
        Shape(whole, edge, edge, 2 * line.size * (_MONO_EDGE if look.mono else _EDGE)),
        *(
            Shape(together(letters[(index - first) % len(colours) :: len(colours)]), colour)
            for index, colour in enumerate(colours)
        ),
    ]
