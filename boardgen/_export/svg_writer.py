"""A page as an SVG at true size: millimetres, Inkscape layers, text as outlines."""

from xml.etree.ElementTree import Element, SubElement, tostring

import numpy as np
from shapely.geometry.base import BaseGeometry

from boardgen._common.files import data_url
from boardgen._drawing.items import Group, Item, Page, Picture, Shape, Text
from boardgen._drawing.outlines import outlined, paths
from boardgen._drawing.pictures.credit import credited
from boardgen._drawing.pictures.resolution import raster_data

_DECLARATION = '<?xml version="1.0" encoding="utf-8" ?>\n'
_NAMESPACES = {
    "xmlns": "http://www.w3.org/2000/svg",
    "xmlns:inkscape": "http://www.inkscape.org/namespaces/inkscape",
    "xmlns:xlink": "http://www.w3.org/1999/xlink",
}


def _number(value: float) -> str:
    return f"{value:.3f}".rstrip("0").rstrip(".")


class _SvgWriter:
    def __init__(self, page: Page) -> None:
        self.definitions = Element("defs")
        self.width, self.height = page.width, page.height

    def element(self, item: Item) -> Element:
        if isinstance(item, Text):
            element = self.element(outlined(item))
            element.set("aria-label", item.font.as_read(item.text))
        elif isinstance(item, Picture):
            return self._picture(item)
        else:
            element = self._shape(item) if isinstance(item, Shape) else self._group(item)
        if item.id:
            element.set("id", item.id)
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

    def _shape(self, shape: Shape) -> Element:
        rings, lines = self._path_data(shape.geometry)
        look = {}
        if shape.stroke:
            look = {"stroke": shape.stroke, "stroke-width": _number(shape.width), "stroke-linejoin": "round"}
            if shape.dash:
                look["stroke-dasharray"] = " ".join(map(_number, shape.dash))
            elif lines:
                look["stroke-linecap"] = "round"
        drawn = [(rings, shape.fill or "none"), (lines, "none")]
        elements = [Element("path", {"d": data, "fill": fill, **look}) for data, fill in drawn if data]
        if len(elements) == 1:
            return elements[0]
        group = Element("g")
        group.extend(elements)
        return group

    def _picture(self, picture: Picture) -> Element:
        data = raster_data(picture, max(self.width, self.height))
        kind = "png" if data.startswith(b"\x89PNG") else "jpeg"
        x, bottom = picture.x, self.height - picture.y
        element = Element(
            "image",
            {"xlink:href": data_url(f"image/{kind}", data)},
            x=_number(x),
            y=_number(bottom - picture.height),
            width=_number(picture.width),
            height=_number(picture.height),
            preserveAspectRatio="none",
        )
        if picture.angle:
            element.set("transform", f"rotate({-picture.angle},{x},{bottom})")
        return element

    def _group(self, group: Group) -> Element:
        element = Element("g")
        if group.layer:
            element.set("inkscape:groupmode", "layer")
            if group.id:
                element.set("inkscape:label", group.id)
        if group.clip is not None:
            name = f"clip-{len(self.definitions) + 1}"
            clip = SubElement(self.definitions, "clipPath", id=name)
            SubElement(clip, "path", d=self._path_data(group.clip)[0] or "M0 0Z")
            element.set("clip-path", f"url(#{name})")
        element.extend([self.element(item) for item in group.items])
        return element


def write_svg(page: Page, title: str = "", language: str = "en") -> bytes:
    page = credited(page, language, on_paper=False)
    writer, width, height = _SvgWriter(page), _number(page.width), _number(page.height)
    size = {"width": f"{width}mm", "height": f"{height}mm", "viewBox": f"0 0 {width} {height}"}
    root = Element("svg", {"baseProfile": "full", "version": "1.1", **size, **_NAMESPACES})
    if title:
        SubElement(root, "title").text = "".join(letter if letter.isprintable() else " " for letter in title)
    root.extend([writer.definitions, *map(writer.element, page.items)])
    for element in root.iter():
        element.attrib = {name: value for name, value in sorted(element.attrib.items()) if value}
    return (_DECLARATION + tostring(root, encoding="unicode")).encode()
