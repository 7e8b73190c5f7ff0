"""The place that a board lies in: sky, horizon, land, and the strips round its edges."""

import math
from collections.abc import Sequence

from boardgen._common.pictures import is_raster, pixels_for, shrunk
from boardgen._documents.task_pictures import picture_aspect, picture_items
from boardgen._drawing.box import Box
from boardgen._drawing.colour import WHITE, mix
from boardgen._drawing.items import Group, Item, Shape
from boardgen._themes.drawings import Drawing, drawing
from boardgen._themes.look import Look

_BANDS = 24
#: Neighbours overlap by this share of a strip's depth, so that no viewer shows a seam.
_OVERLAP = 0.006
#: However small the print: an A3 page at 210 ppi, and the picture beside an A3 title at 400.
_LEAST_BACKGROUND_PIXELS, _LEAST_FIGURE_PIXELS = 3500, 1200


def has_scene(look: Look) -> bool:
    return bool(look.theme.sky or look.theme.land) or "background" in look.theme.pictures


def shaded(box: Box, colours: Sequence[str]) -> list[Item]:
    """A colour gradient from the top down, in bands too fine to see."""
    if len(set(colours)) < 2:
        return [Shape(box.polygon(), colours[0] if colours else WHITE)]
    items: list[Item] = []
    for index, band in enumerate(box.rows(_BANDS)):
        stop, share = divmod(index / (_BANDS - 1) * (len(colours) - 1), 1)
        colour = mix(colours[int(stop)], colours[min(int(stop) + 1, len(colours) - 1)], share)
        items.append(
            Shape(band._replace(bottom=max(box.bottom, band.bottom - band.height)).polygon(), colour)
        )
    return items


def strip_across(strip: Drawing | None, box: Box) -> list[Item]:
    """As high as `box`, and repeated from its middle outwards. Every other one is mirrored, so they join."""
    if not strip or box.height <= 0:
        return []
    scale = box.height / strip.height
    length, items = strip.width * scale, list[Item]()
    count = min(math.ceil(box.width / length - 1e-6), 40)
    for index in range(count):
        left = box.centre[0] + (index - count / 2) * length
        window = box._replace(
            left=max(box.left, left - _OVERLAP * box.height), right=min(box.right, left + length)
        )
        shapes = strip.put(strip.width / 2, complex(left + length / 2, box.bottom), scale, index % 2 == 1)
        items.append(Group(shapes, clip=window.polygon()))
    return items


def strips_down(strip: Drawing | None, box: Box, width: float) -> list[Item]:
    """Up the left and right edges of `box`, ending with a whole one at its top."""
    if not strip or box.height <= 0:
        return []
    count = min(max(1, round(box.height / (strip.height * width / strip.width))), 40)
    scale = box.height / count / strip.height
    return [
        item
        for index in reversed(range(count))
        for x in (box.left, box.right)
        for item in strip.put(0, complex(x, box.bottom + index * strip.height * scale), scale, x == box.right)
    ]


def _within(picture: bytes, pixels: int) -> bytes:
    return shrunk(picture, pixels) if is_raster(picture) else picture


def figure(look: Look, name: str, box: Box, across: float = 0.5, mirrored: bool = False) -> list[Item]:
    """A picture that may be the user's own, which is never mirrored."""
    if name not in look.theme.pictures:
        return []
    if name not in look.theme.own_pictures and (own := drawing(look, name)):
        return own.standing(box, across, mirrored)
    # The start's picture is the largest, at up to two squares.
    picture = _within(look.theme.pictures[name], max(_LEAST_FIGURE_PIXELS, 2 * look.square_pixels))
    width = min(box.width, box.height * picture_aspect(picture))
    left, height = box.left + (box.width - width) * across, width / picture_aspect(picture)
    return picture_items(picture, Box(left, box.bottom, left + width, box.bottom + height), look)


def covering(box: Box, aspect: float) -> Box:
    """The smallest box of this shape that covers `box`."""
    (x, y), height = box.centre, max(box.height, box.width / aspect)
    return Box(x, y, x, y).inset(-height * aspect / 2, -height / 2)


def background(box: Box, look: Look, in_squares: bool = False) -> list[Item]:
    """The user's picture, cut to fill `box`, with the pixels that this size needs.

    `box` is in millimetres, unless it is `in_squares`.
    """
    picture = look.theme.pictures["background"]
    whole = covering(box, picture_aspect(picture))
    longest = max(whole.width, whole.height)
    needed = math.ceil(longest * look.square_pixels) if in_squares else pixels_for(longest)
    picture = _within(picture, max(_LEAST_BACKGROUND_PIXELS, needed))
    return [Group(picture_items(picture, whole, look), clip=box.polygon())]
