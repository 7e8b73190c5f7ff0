"""The painting as a picture of pixels: in the customer's photo, or from above."""

import io
from collections.abc import Sequence

import shapely
from PIL import Image
from shapely.affinity import affine_transform
from shapely.geometry.base import BaseGeometry

from boardgen._common.files import File
from boardgen._drawing.box import Box
from boardgen._drawing.shapes import placed
from boardgen._ground.painting.ground_picture import SEALED, picture_box
from boardgen._ground.painting.painting import STAGES, Painting, Patch
from boardgen._ground.painting.palette import ASPHALT
from boardgen._ground.photo.coverage import rasterise
from boardgen._ground.photo.overlay import paint_photo
from boardgen._ground.photo.perspective import Pixel, anticlockwise
from boardgen._ground.photo.places import Places, Size
from boardgen._ground.pose import heading, pose, posed
from boardgen._ground.site.room import Transform

_THUMBNAIL_PIXELS = 420
#: In square millimetres. Patches that share less only meet.
_LEAST_OVERLAP = 25


def _lying_on_others(patches: Sequence[Patch]) -> list[Patch]:
    """In their order: those that cover some of an earlier patch of another colour."""
    if len({each.colour for each in patches}) < 2:
        return []
    shapes = [each.geometry for each in patches]
    upper = {
        later
        for later, earlier in shapely.STRtree(shapes).query(shapes, "intersects").T.tolist()
        if later > earlier
        and patches[later].colour != patches[earlier].colour
        and (shapes[later] & shapes[earlier]).area > _LEAST_OVERLAP
    }
    return [patches[index] for index in sorted(upper)]


def _coats(painting: Painting) -> list[tuple[str, BaseGeometry]]:
    coats = []
    for stage in STAGES:
        coats += [(colour.hex, painting.painted(colour, stage)) for colour in painting.colours]
        own = [each for each in painting.patches if each.stage == stage]
        coats += [(each.colour.hex, each.geometry) for each in _lying_on_others(own)]
    return [(colour, shape) for colour, shape in coats if not shape.is_empty]


def turned_extent(painting: Painting, turn: float) -> Box:
    return Box(*placed(painting.layout.footprint, 0, 0, turn).bounds) if turn else painting.extent


def in_rectangle(
    painting: Painting, photo: File, points: tuple[Pixel, ...], size: Size, turn: float = 0
) -> bytes:
    """For a painting with no site: in the middle of the marked rectangle. Unturned, its start is nearest."""
    (x, y), (width, depth), along = turned_extent(painting, turn).centre, size, heading(turn)
    corners = (0, 0), (width, 0), (width, depth), (0, depth)
    centred = along.real, -along.imag, along.imag, along.real, width / 2 - x, depth / 2 - y
    return as_planned(painting, centred, photo, anticlockwise(points), corners)


def as_planned(
    painting: Painting, transform: Transform, photo: File, points: tuple[Pixel, ...], places: Places
) -> bytes:
    """`transform` takes the painting to the ground that `places` are measured on."""
    coats = [(colour, affine_transform(shape, transform)) for colour, shape in _coats(painting)]
    sealed = affine_transform(painting.layout.footprint, transform) if painting.is_primed else None
    return paint_photo(photo, points, places, coats, sealed)


def thumbnail(painting: Painting, turn: float = 0) -> bytes:
    box = turned_extent(painting, turn).inset(-painting.side / 4) if turn else picture_box(painting)
    scale, downward = (
        _THUMBNAIL_PIXELS / max(box.width, box.height),
        pose(complex(-box.left, box.top), flipped=True),
    )
    sealed = [(SEALED, painting.layout.footprint)] * painting.is_primed
    turned = [(colour, placed(shape, 0, 0, turn)) for colour, shape in (*sealed, *_coats(painting))]
    coats = [(ASPHALT, box.inset(-box.width / 10).polygon()), *turned]
    size = max(1, round(box.width * scale)), max(1, round(box.height * scale))
    pixels = rasterise(
        [(colour, placed(posed(shape, downward), 0, 0, scale=scale)) for colour, shape in coats], size
    )
    stream = io.BytesIO()
    Image.fromarray(pixels[..., :3].astype("uint8")).save(stream, "PNG")
    return stream.getvalue()
