"""How many pixels a picture gets: in a print, and in a preview of a large print."""

import math
from collections.abc import Sequence
from dataclasses import replace

from boardgen._common.pictures import pixels_for, shrunk
from boardgen._drawing.items import Group, Item, Picture
from boardgen._drawing.pictures.picture_specs import picture_format

_PREVIEW_PIXELS = 2000
#: An SVG gets 400 to the inch, up to an A3 page's length at 300. Beyond that it gets what a photograph would.
_FINE_PIXELS_A_MILLIMETRE, _MOST_FINE_PIXELS = 400 / 25.4, 5000
_FEWEST_PIXELS = 256


def _svg_pixels(length: float) -> int:
    """In doubling steps, so that a picture which is shown at many sizes is drawn and stored at few."""
    fine = 2 ** math.ceil(math.log2(max(length * _FINE_PIXELS_A_MILLIMETRE, _FEWEST_PIXELS)))
    return max(min(fine, _MOST_FINE_PIXELS), pixels_for(length))


def raster_data(picture: Picture, most_svg_pixels: float = math.inf) -> bytes:
    """A PNG or JPEG. An SVG is drawn only now, when its size on the page is known."""
    if picture_format(picture.data) != "svg":
        return picture.data
    from boardgen._drawing.pictures.svg_pictures import svg_png

    pixels = min(_svg_pixels(max(picture.width, picture.height)), most_svg_pixels)
    return svg_png(picture.data, int(pixels), picture.grey, picture.mirrored)


def with_small_pictures(items: Sequence[Item]) -> list[Item]:
    def small(item: Item) -> Item:
        if isinstance(item, Group):
            return replace(item, items=with_small_pictures(item.items))
        if not isinstance(item, Picture):
            return item
        if picture_format(item.data) == "svg":
            return replace(item, data=raster_data(item, _PREVIEW_PIXELS))
        return replace(item, data=shrunk(item.data, _PREVIEW_PIXELS))

    return [small(item) for item in items]
