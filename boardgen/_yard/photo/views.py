"""The painting as a picture of pixels: in the customer's photo, or from above."""

import io

from shapely.geometry.base import BaseGeometry

from boardgen._base.files import File
from boardgen._drawing.shapes import placed
from boardgen._yard.painting.ground_picture import ground
from boardgen._yard.painting.painting import STAGES, Painting
from boardgen._yard.painting.palette import ASPHALT
from boardgen._yard.photo.coverage import rasterise
from boardgen._yard.photo.overlay import paint_photo
from boardgen._yard.photo.perspective import parse_points
from boardgen._yard.pose import pose, posed

_THUMBNAIL_PIXELS = 420


def _coats(painting: Painting) -> list[tuple[str, BaseGeometry]]:
    coats = ((colour.hex, painting.painted(colour, stage)) for stage in STAGES for colour in painting.colours)
    return [(colour, shape) for colour, shape in coats if not shape.is_empty]


def in_photo(painting: Painting, photo: File, points: str, size: tuple[float, float]) -> bytes:
    """In the middle of the marked rectangle, with the start pad nearest."""
    x, y = painting.extent.centre
    coats = [(colour, placed(shape, size[0] / 2 - x, size[1] / 2 - y)) for colour, shape in _coats(painting)]
    return paint_photo(photo, parse_points(points), size, coats)


def thumbnail(painting: Painting) -> bytes:
    from PIL import Image

    box = ground(painting)
    scale, downward = (
        _THUMBNAIL_PIXELS / max(box.width, box.height),
        pose(complex(-box.left, box.top), flipped=True),
    )
    coats = [(ASPHALT, box.inset(-box.width / 10).polygon()), *_coats(painting)]
    size = max(1, round(box.width * scale)), max(1, round(box.height * scale))
    pixels = rasterise(
        [(colour, placed(posed(shape, downward), 0, 0, scale=scale)) for colour, shape in coats], size
    )
    stream = io.BytesIO()
    Image.fromarray(pixels[..., :3].astype("uint8")).save(stream, "PNG")
    return stream.getvalue()
