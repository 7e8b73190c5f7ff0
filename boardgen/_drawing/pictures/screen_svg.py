"""Items as a small SVG, for a web page."""

import io
from collections.abc import Sequence

from shapely.geometry.base import BaseGeometry

from boardgen._common.files import data_url
from boardgen._drawing.box import Box
from boardgen._drawing.items import Group, Item, Picture, Shape
from boardgen._drawing.outlines import bounds, paths
from boardgen._drawing.transform import fitted

_SIDE, _IMAGE_PIXELS = 1000, 700


def _path(geometry: BaseGeometry, with_lines: bool = True) -> str:
    rings, lines = paths(geometry)
    runs = [(ring, "Z") for ring in rings] + [(line, "") for line in lines if with_lines]
    return "".join(
        "M" + " ".join(f"{x:.1f},{-y:.1f}" for x, y in points.tolist()) + end for points, end in runs
    )


def _image(picture: Picture) -> str:
    """An upright SVG picture, as pixels: none of a user's markup reaches a screen."""
    from boardgen._drawing.pictures.svg_pictures import svg_image

    stream = io.BytesIO()
    svg_image(picture.data, _IMAGE_PIXELS, picture.grey, picture.mirrored).save(stream, "WEBP", quality=90)
    return (
        f'<image x="{picture.x:.1f}" y="{-picture.y - picture.height:.1f}" '
        f'width="{picture.width:.1f}" height="{picture.height:.1f}" '
        f'href="{data_url("image/webp", stream.getvalue())}"/>'
    )


def _elements(items: Sequence[Item], name: str = "clip") -> str:
    parts = []
    for index, item in enumerate(items):
        if isinstance(item, Group):
            own = f"{name}-{index}"
            inside = _elements(item.items, own)
            if item.clip is not None:
                window = f'<clipPath id="{own}"><path d="{_path(item.clip)}"/></clipPath>'
                inside = f'{window}<g clip-path="url(#{own})">{inside}</g>'
            parts.append(inside)
        elif isinstance(item, Shape):
            if item.fill:
                parts.append(f'<path d="{_path(item.geometry, False)}" fill="{item.fill}"/>')
            if item.stroke:
                pen = f'stroke="{item.stroke}" stroke-width="{item.width:.1f}"'
                parts.append(f'<path d="{_path(item.geometry)}" fill="none" {pen}/>')
        elif isinstance(item, Picture):
            parts.append(_image(item))
    return "".join(parts)


def screen_svg(shapes: Sequence[Item], extent: Box | None = None) -> bytes:
    """It shows `extent`, or else all the shapes."""
    extent = extent or bounds(shapes)
    aspect = extent.width / extent.height
    width, height = _SIDE * min(1, aspect), _SIDE * min(1, 1 / aspect)
    items = fitted(shapes, Box(0, -height, width, 0), extent)
    size = f'width="{width:.1f}" height="{height:.1f}" viewBox="0 0 {width:.1f} {height:.1f}"'
    start = f'<svg xmlns="http://www.w3.org/2000/svg" {size} stroke-linecap="round" stroke-linejoin="round">'
    return f"{start}{_elements(items)}</svg>".encode()
