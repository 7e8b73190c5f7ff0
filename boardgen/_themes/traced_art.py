"""The bundled pictures, traced beforehand, since reading their SVG was half of a board's time.

Each is found by its file's checksum, so a changed picture is traced as a user's is. `python -m scripts.traced_art`
renews the store.
"""

import hashlib
import io
import json
import zipfile
from functools import cache
from pathlib import Path
from typing import NamedTuple

import shapely

from boardgen._drawing.items import Shape
from boardgen._drawing.shapes import polygons, together

STORE = Path(__file__).with_name("traced_art.zip")


class Traced(NamedTuple):
    shapes: list[Shape]
    width: float
    height: float


def key_of(svg: bytes) -> str:
    return hashlib.sha256(svg).hexdigest()[:24]


def _rounded(geometry: shapely.Geometry) -> shapely.Geometry:
    """To a thousandth of a unit, which is far below what prints. Plain rounding would leave slivers invalid."""
    if isinstance(geometry, shapely.GeometryCollection):
        return together(polygons(shapely.set_precision(geometry, 0.001)))
    return shapely.set_precision(geometry, 0.001)


def packed(picture: Traced) -> str:
    shapes = [
        [shapely.to_wkt(_rounded(each.geometry), 3), each.fill, each.stroke, each.width]
        for each in picture.shapes
    ]
    return json.dumps([shapes, picture.width, picture.height])


@cache
def _store() -> zipfile.ZipFile:
    """In memory, so that threads and forked processes can share it."""
    return zipfile.ZipFile(io.BytesIO(STORE.read_bytes()))


def ready_traced(svg: bytes) -> Traced | None:
    try:
        shapes, width, height = json.loads(_store().read(key_of(svg)))
    except KeyError:
        return None
    geometries = shapely.from_wkt([shape[0] for shape in shapes])
    return Traced(
        [Shape(each, *shape[1:]) for each, shape in zip(geometries, shapes, strict=True)], width, height
    )
