"""A task's picture, drawn in a box."""

import io

from boardgen._art.look import Look
from boardgen._drawing.box import Box
from boardgen._drawing.items import Item, Picture


def picture_aspect(picture: bytes) -> float:
    """Its width against its height."""
    from PIL import Image

    with Image.open(io.BytesIO(picture)) as opened:
        return opened.width / opened.height


def picture_in(picture: bytes, box: Box) -> Picture:
    """A PNG or JPEG, as large as fits, in the middle of the box."""
    aspect, (x, y) = picture_aspect(picture), box.centre
    height = min(box.height, box.width / aspect)
    return Picture(picture, x - height * aspect / 2, y - height / 2, height * aspect, height)


def picture_items(picture: bytes, box: Box, look: Look) -> list[Item]:
    return [picture_in(picture, box)]
