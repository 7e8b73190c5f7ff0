"""How much of each pixel each colour covers."""

from collections.abc import Iterator, Sequence

import numpy as np
import shapely
from PIL import Image, ImageDraw
from shapely import Geometry
from shapely.affinity import affine_transform

from boardgen._drawing.shapes import simple_parts

#: Samples along each side of a pixel.
_FINE = 4
_STRIP_ROWS = 256


def _mask(shape: Geometry, size: tuple[int, int]) -> Image.Image:
    mask = Image.new("1", size)
    pen = ImageDraw.Draw(mask)
    parts = simple_parts(shape)
    areas = parts[shapely.area(parts) > 0]
    # Largest first, so that a hole does not wipe out an island inside it.
    areas = areas[np.argsort(-shapely.area(shapely.envelope(areas)), kind="stable")]
    rings, owners = shapely.get_rings(areas, return_index=True)
    for ring, is_outline in zip(rings, np.diff(owners, prepend=-1).tolist(), strict=True):
        pen.polygon(shapely.get_coordinates(ring).ravel().tolist(), fill=is_outline)
    return mask


def _strips(layers: Sequence[tuple[str, Geometry]], width: int, height: int) -> Iterator[np.ndarray]:
    for top in range(0, height, _STRIP_ROWS):
        rows = min(_STRIP_ROWS, height - top)
        strip = Image.new("RGBA", (width * _FINE, rows * _FINE))
        for colour, shape in layers:
            seen = shapely.clip_by_rect(shape, 0, top, width, top + rows)
            if seen.is_empty:
                continue
            left, upper, right, lower = (int(bound * _FINE) for bound in seen.bounds)
            fine = affine_transform(seen, [_FINE, 0, 0, _FINE, -left, -upper])
            strip.paste(
                colour, (left, upper - top * _FINE), _mask(fine, (right - left + 1, lower - upper + 1))
            )
        yield np.asarray(strip.reduce(_FINE))


def rasterise(layers: Sequence[tuple[str, Geometry]], size: tuple[int, int]) -> np.ndarray:
    """RGBA rows. Later layers lie on top; colours that meet leave no seam. Strips keep the memory small."""
    return np.concatenate(list(_strips(layers, *size)))
