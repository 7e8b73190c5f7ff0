"""A page as an SVG at true size: millimetres, Inkscape layers, text as outlines."""

import io
from typing import Any

import numpy as np
import svgwrite
from shapely.geometry.base import BaseGeometry
from svgwrite.extensions import Inkscape

from boardgen._common.files import data_url
from boardgen._drawing.items import Group, Item, Page, Picture, Shape, Text
from boardgen._drawing.outlines import outlined, paths
from boardgen._drawing.pictures.credit import credited
from boardgen._drawing.pictures.resolution import raster_data


def _number(value: float) -> str:
    return f"{value:.3f}".rstrip("0").rstrip(".")


class _SvgWriter:
    def __init__(self, page: Page) -> None:
        width, height = _number(page.width), _number(page.height)
        self.drawing = svgwrite.Drawing(
            size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False
        )
        self.inkscape = Inkscape(self.drawing)
        self.width, self.height = page.width, page.height
        self.clips = 0

    def element(self, item: Item) -> Any:
        if isinstance(item, Text):
            element = self.element(outlined(item))
            element["aria-label"] = item.font.as_read(item.text)
        elif isinstance(item, Picture):
            return self._picture(item)
        else:
            element = self._shape(item) if isinstance(item, Shape) else self._group(item)
        if item.id:
            element["id"] = item.id
        return element

    def _path_data(self, geometry: BaseGeometry) -> tuple[str, str]:
        rings, lines = (
            "".join(["M%.2f %.2fL" + "%.2f %.2f " * (len(points) - 1) + ending for points in kind])
            % tuple((np.concatenate(kind) * (1, -1) + (0, self.height)).ravel().tolist())
            if kind
            else ""
            for kind, ending in zip(paths(geometry), ("Z", ""), strict=True)
        )
        return rings, lines

    def _shape(self, shape: Shape) -> Any:
        rings, lines = self._path_data(shape.geometry)
        look = {}
        if shape.stroke:
            look = {"stroke": shape.stroke, "stroke_width": _number(shape.width), "stroke_linejoin": "round"}
            if shape.dash:
                look["stroke_dasharray"] = " ".join(map(_number, shape.dash))
            elif lines:
                look["stroke_linecap"] = "round"
        drawn = [(rings, shape.fill or "none"), (lines, "none")]
        elements = [self.drawing.path(data, fill=fill, **look) for data, fill in drawn if data]
        if len(elements) == 1:
            return elements[0]
        group = self.drawing.g()
        group.elements += elements
        return group

    def _picture(self, picture: Picture) -> Any:
        data = raster_data(picture, max(self.width, self.height))
        kind = "png" if data.startswith(b"\x89PNG") else "jpeg"
        x, bottom = picture.x, self.height - picture.y
        element = self.drawing.image(
            data_url(f"image/{kind}", data),
            insert=(_number(x), _number(bottom - picture.height)),
            size=(_number(picture.width), _number(picture.height)),
            preserveAspectRatio="none",
        )
        if picture.angle:
            element.rotate(-picture.angle, (x, bottom))
        return element

    def _group(self, group: Group) -> Any:
        element = self.inkscape.layer(label=group.id) if group.layer else self.drawing.g()
        if group.clip is not None:
            self.clips += 1
            clip = self.drawing.defs.add(self.drawing.clipPath(id=f"clip-{self.clips}"))
            clip.add(self.drawing.path(self._path_data(group.clip)[0] or "M0 0Z"))
            element["clip-path"] = f"url(#clip-{self.clips})"
        element.elements += map(self.element, group.items)
        return element


def write_svg(page: Page, title: str = "", language: str = "en") -> bytes:
    page = credited(page, language, on_paper=False)
    writer = _SvgWriter(page)
    if title:
        writer.drawing.set_desc(title="".join(letter if letter.isprintable() else " " for letter in title))
    writer.drawing.elements += map(writer.element, page.items)
    stream = io.StringIO()
    writer.drawing.write(stream)
    return stream.getvalue().encode()
