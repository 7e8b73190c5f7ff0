"""The painting as a picture of pixels: in the customer's photo, or from above."""

import io

from PIL import Image
from shapely.affinity import affine_transform
from shapely.geometry.base import BaseGeometry

from boardgen._common.files import File
from boardgen._drawing.shapes import placed
from boardgen._ground.painting.ground_picture import SEALED, picture_box
from boardgen._ground.painting.painting import STAGES, Painting
from boardgen._ground.painting.palette import ASPHALT
from boardgen._ground.photo.coverage import rasterise
from boardgen._ground.photo.overlay import paint_photo
from boardgen._ground.photo.perspective import Pixel, anticlockwise
from boardgen._ground.photo.places import Places, Size
from boardgen._ground.pose import pose, posed
from boardgen._ground.site.room import Transform

_THUMBNAIL_PIXELS = 420


def _coats(painting: Painting) -> list[tuple[str, BaseGeometry]]:
    coats = ((colour.hex, painting.painted(colour, stage)) for stage in STAGES for colour in painting.colours)
    return [(colour, shape) for colour, shape in coats if not shape.is_empty]


def in_rectangle(painting: Painting, photo: File, points: tuple[Pixel, ...], size: Size) -> bytes:
    """For a painting with no site: in the middle of the marked rectangle, with the start pad nearest."""
    (x, y), (width, depth) = painting.extent.centre, size
    corners = (0, 0), (width, 0), (width, depth), (0, depth)
    centred = 1, 0, 0, 1, width / 2 - x, depth / 2 - y
    return as_planned(painting, centred, photo, anticlockwise(points), corners)


def as_planned(
    painting: Painting, transform: Transform, photo: File, points: tuple[Pixel, ...], places: Places
) -> bytes:
    """`transform` takes the painting to the ground that `places` are measured on."""
    coats = [(colour, affine_transform(shape, transform)) for colour, shape in _coats(painting)]
    sealed = affine_transform(painting.layout.footprint, transform) if painting.is_primed else None
    return paint_photo(photo, points, places, coats, sealed)


def thumbnail(painting: Painting) -> bytes:
    box = picture_box(painting)
    scale, downward = (
        _THUMBNAIL_PIXELS / max(box.width, box.height),
        pose(complex(-box.left, box.top), flipped=True),
    )
    sealed = [(SEALED, painting.layout.footprint)] * painting.is_primed
    coats = [(ASPHALT, box.inset(-box.width / 10).polygon()), *sealed, *_coats(painting)]
    size = max(1, round(box.width * scale)), max(1, round(box.height * scale))
    pixels = rasterise(
        [(colour, placed(posed(shape, downward), 0, 0, scale=scale)) for colour, shape in coats], size
    )
    stream = io.BytesIO()
    Image.fromarray(pixels[..., :3].astype("uint8")).save(stream, "PNG")
    return stream.getvalue()
