"""Stencils as a cutting service wants them: closed hairlines in three layers, with no live text."""

from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._drawing.box import Box
from boardgen._drawing.fonts import load_fonts
from boardgen._drawing.items import Group, Item, Page, Shape
from boardgen._drawing.outlines import text_outline
from boardgen._drawing.shapes import polygons, simple_parts, together
from boardgen._drawing.typeset import Style, label
from boardgen._yard.pose import posed
from boardgen._yard.stencils.nesting import Nested
from boardgen._yard.stencils.stencil import Stencil

_CUT, _ENGRAVE, _HAIRLINE = "#ff0000", "#0000ff", 0.1
_GUIDE_WIDTH = 0.6


class Outlines(NamedTuple):
    sheet: BaseGeometry
    cut: BaseGeometry
    mark: BaseGeometry


def guide_lines(stencil: Stencil) -> BaseGeometry:
    """Those that lie on the material."""
    sheet = Box(0, 0, stencil.width, stencil.height).inset(1)
    lines = shapely.union_all(shapely.clip_by_rect(simple_parts(stencil.guides), *sheet))
    return lines - stencil.opening.buffer(1, 2)


def outlines(stencil: Stencil, board_id: str) -> Outlines:
    font, (left, top) = load_fonts().regular, (10, stencil.height - 20)
    name = label(stencil.name, left, top, Style(font, 36).within(stencil.name, stencil.width - 20))
    small = Style(font, 18)
    words = [name, label("100 mm", left, 13, small), label(board_id, left + 100, 13, small, "right")]
    engraved = [*map(text_outline, words), shapely.box(left, 8, left + 100, 10)]
    guides = guide_lines(stencil) - shapely.union_all([each.envelope.buffer(1.5, 1) for each in engraved])
    thin = guides.buffer(_GUIDE_WIDTH / 2, 1, cap_style="flat")
    return Outlines(
        stencil.sheet,
        stencil.opening,
        together([*(each.simplify(0.03) for each in engraved), *polygons(thin)]),
    )


def _layers(all_outlines: list[Outlines]) -> list[Item]:
    layers = zip(Outlines._fields, zip(*all_outlines, strict=True), strict=True)
    return [
        Group(
            [Shape(shape, None, _ENGRAVE if name == "mark" else _CUT, _HAIRLINE) for shape in shapes],
            name,
            layer=True,
        )
        for name, shapes in layers
    ]


def stencil_page(stencil: Stencil, drawn: Outlines) -> Page:
    return Page(stencil.width, stencil.height, _layers([drawn]))


def cut_sheet_page(sheet: list[Nested], drawn: dict[str, Outlines], stock: tuple[float, float]) -> Page:
    laid = [Outlines(*(posed(shape, where) for shape in drawn[stencil.name])) for stencil, where in sheet]
    return Page(*stock, _layers(laid))
