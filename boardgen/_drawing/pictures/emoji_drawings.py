"""An emoji as a drawing. A page that shows one gets its credit when it is written."""

from functools import lru_cache

from boardgen._drawing.box import Box
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.pictures.openmoji import artwork
from boardgen._drawing.pictures.openmoji import is_emoji as is_emoji


@lru_cache(maxsize=1024)
def emoji_drawing(text: str, mono: bool = False) -> tuple[Item, ...]:
    """Centred in the unit square, which its longer side fills. `mono` gives line art."""
    return tuple(Shape(outline, colour, is_emoji=True) for outline, colour in artwork(text, mono).layers)


def emoji_extent(text: str) -> Box:
    """The part of the unit square that has ink."""
    _, width, height = artwork(text, False)
    return Box(0, 0, 1, 1).inset((1 - width) / 2, (1 - height) / 2)
