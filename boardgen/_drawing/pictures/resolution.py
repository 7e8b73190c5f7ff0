"""How many pixels a picture gets: in a print, and in a preview of a large print."""

import math
from collections.abc import Sequence
from dataclasses import replace

from boardgen._common.pictures import pixels_for, shrunk
from boardgen._drawing.items import Group, Item, Picture
from boardgen._drawing.pictures.picture_specs import picture_format

_PREVIEW_PIXELS = 2000
#: A page up to A2's length is read from near by. There an SVG gets 300 pixels to the inch, twice a mat's.
_LONGEST_NEAR_PAGE, _MOST_NEAR_PIXELS = 600, 5000
_STEP = 512


def raster_data(picture: Picture, page_length: float, most_svg_pixels: float = math.inf) -> bytes:
    """A PNG or JPEG. An SVG is drawn only now, when its size on the page is known."""
    if picture_format(picture.data) != "svg":
        return picture.data
    from boardgen._drawing.pictures.svg_pictures import svg_png

    pixels = pixels_for(max(picture.width, picture.height))
    if page_length <= _LONGEST_NEAR_PAGE:
        pixels = max(pixels, min(2 * pixels, _MOST_NEAR_PIXELS))
    # In steps, so that a picture which is shown at many sizes is drawn and stored at few.
    pixels = _STEP * math.ceil(pixels / _STEP)
    return svg_png(picture.data, int(min(pixels, most_svg_pixels)), picture.grey, picture.mirrored)


def with_small_pictures(items: Sequence[Item]) -> list[Item]:
    def small(item: Item) -> Item:
        if isinstance(item, Group):
            return replace(item, items=with_small_pictures(item.items))
        if not isinstance(item, Picture):
            return item
        if picture_format(item.data) == "svg":
            return replace(item, data=raster_data(item, math.inf, _PREVIEW_PIXELS))
        return replace(item, data=shrunk(item.data, _PREVIEW_PIXELS))

    return [small(item) for item in items]
