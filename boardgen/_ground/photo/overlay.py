"""Paint on a photo, lit as the ground under it is."""

import io
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageFilter
from shapely import Geometry

from boardgen._common.files import File
from boardgen._common.messages import Message
from boardgen._common.pictures import open_picture, stored_longest_side
from boardgen._ground.painting.ground_picture import SEALED_SHADE
from boardgen._ground.photo.coverage import rasterise
from boardgen._ground.photo.perspective import Perspective, Pixel, points_error
from boardgen._ground.site.site import Spot

LONGEST_SIDE = 2000
_OPACITY = 0.92
#: Paint hides the stones' colours but not their relief, so only part of the grain comes through.
_GRAIN = 0.4
#: Lit paint is a little darker than its swatch, which leaves the grain room to show on white.
_EXPOSURE = 0.94


def _lighting(photo: Image.Image, painted: np.ndarray) -> np.ndarray:
    """Each pixel's brightness against well-lit ground: shadows in full, grain in part."""
    grey = photo.convert("L")
    sharp = np.asarray(grey, dtype=np.float32) + 8
    soft = np.asarray(grey.filter(ImageFilter.GaussianBlur(max(photo.size) / 500)), dtype=np.float32) + 8
    shade = np.minimum(soft / np.percentile(soft[painted], 75), 1.05)
    return _EXPOSURE * shade * (sharp / soft) ** _GRAIN


def paint_photo(
    photo: File,
    points: tuple[Pixel, ...],
    places: tuple[Spot, ...],
    painting: Sequence[tuple[str, Geometry]],
    sealed: Geometry | None = None,
) -> bytes:
    """A JPEG of the photo with the painting on the ground.

    `points` show `places`. `painting` holds hex colours and their shapes, lowest first, in the same millimetres
    as the places. It may reach outside them. `sealed` is the ground that a clear primer darkens.
    """
    picture = open_picture(photo, "photo", LONGEST_SIDE).convert("RGB")
    scale = max(picture.size) / stored_longest_side(photo)
    width, height = (round(side / scale) for side in picture.size)
    spare = 0 if scale == 1 else 1 / scale  # The shorter side was rounded when the photo shrank.
    for x, y in points:
        if not (0 <= x <= width + spare and 0 <= y <= height + spare):
            raise points_error(
                Message("photo.point_outside", x=x, y=y, name=photo.name, width=width, height=height)
            )
    view = Perspective.through(tuple((x * scale, y * scale) for x, y in points), places)
    paint = rasterise([(colour, view.project(shape)) for colour, shape in painting], picture.size)
    painted = paint[..., 3] > 0
    if not painted.any():
        raise points_error(Message("photo.board_outside", name=photo.name))
    result = np.array(picture)
    if sealed is not None:
        primer = rasterise([("#000000", view.project(sealed))], picture.size)[..., 3]
        shade = 1 - primer[primer > 0, None] * np.float32((1 - SEALED_SHADE) / 255)
        result[primer > 0] = np.rint(result[primer > 0] * shade)
    lit = paint[painted, :3] * _lighting(picture, painted)[painted, None]
    cover = paint[painted, 3:] * np.float32(_OPACITY / 255)
    result[painted] = np.rint(result[painted] * (1 - cover) + np.minimum(lit, 255) * cover)
    stream = io.BytesIO()
    Image.fromarray(result).save(stream, "JPEG", quality=90, subsampling=0)
    return stream.getvalue()
