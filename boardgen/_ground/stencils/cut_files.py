"""Stencils as a cutting service wants them: closed hairlines in three layers, with no live text."""

from functools import lru_cache
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._drawing.box import Box
from boardgen._drawing.items import Group, Item, Page, Shape, Text
from boardgen._drawing.outlines import text_outline
from boardgen._drawing.shapes import polygons, simple_parts, together
from boardgen._drawing.text.fonts import load_fonts
from boardgen._drawing.text.typeset import Style, label
from boardgen._ground.pose import posed
from boardgen._ground.stencils.nesting import Nested
from boardgen._ground.stencils.stencil import Stencil

_COLOURS = {"mark": "#0000ff", "cut": "#ff0000", "sheet": "#00a000"}
_HAIRLINE, _GUIDE_WIDTH, _LEFT = 0.1, 0.6, 10.0


class Outlines(NamedTuple):
    """In the order of cutting: once its outline is cut, a stencil is loose and may shift."""

    mark: BaseGeometry
    cut: BaseGeometry
    sheet: BaseGeometry


@lru_cache(maxsize=128)
def guide_lines(stencil: Stencil) -> BaseGeometry:
    """The stencil's guides, clipped to where there is material to engrave."""
    sheet = Box(0, 0, stencil.width, stencil.height).inset(1)
    lines = shapely.union_all(shapely.clip_by_rect(simple_parts(stencil.guides), *sheet))
    return lines - together([stencil.opening, stencil.window]).buffer(1, 2)


def _engraved(text: Text) -> BaseGeometry:
    return text_outline(text).simplify(0.03, preserve_topology=False)


@lru_cache(maxsize=4)
def _reference(caption: str) -> tuple[BaseGeometry, ...]:
    small = Style(load_fonts().regular, 18)
    words = label("100 mm", _LEFT, 19, small), label(caption, _LEFT + 100, 19, small, "right")
    return *map(_engraved, words), shapely.box(_LEFT, 14, _LEFT + 100, 16)


def outlines(stencil: Stencil, caption: str) -> Outlines:
    """`caption` tells one kit from another."""
    style = Style(load_fonts().regular, 36).within(stencil.name, stencil.width - 2 * _LEFT)
    engraved = [_engraved(label(stencil.name, _LEFT, stencil.height - 26, style)), *_reference(caption)]
    guides = guide_lines(stencil) - shapely.union_all([each.envelope.buffer(1.5, 1) for each in engraved])
    thin = guides.buffer(_GUIDE_WIDTH / 2, 1, cap_style="flat")
    marks = together([*engraved, *polygons(thin)])
    return Outlines(marks, stencil.opening, stencil.sheet)


def _layers(all_outlines: list[Outlines]) -> list[Item]:
    layers = zip(Outlines._fields, zip(*all_outlines, strict=True), strict=True)
    return [
        Group(
            [Shape(shape, None, _COLOURS[name], _HAIRLINE) for shape in shapes],
            name,
            layer=True,
        )
        for name, shapes in layers
    ]


def stencil_page(stencil: Stencil, drawn: Outlines) -> Page:
    return Page(stencil.width, stencil.height, _layers([drawn]))


def cut_sheet_page(
    sheet: list[Nested[Stencil]], drawn: dict[str, Outlines], stock: tuple[float, float]
) -> Page:
    laid = [Outlines(*(posed(shape, where) for shape in drawn[stencil.name])) for stencil, where in sheet]
    return Page(*stock, _layers(laid))
