"""The stencils at true size on office paper, to trace and cut by hand."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
import shapely

from boardgen._documents.flow import Flow
from boardgen._documents.tiles import FOOT, OVERLAP, Tiling, sheet_foot, tile_pages, tiling_map
from boardgen._drawing.box import Box
from boardgen._drawing.items import Item, Page, Shape
from boardgen._drawing.paper_sizes import A4, MARGIN
from boardgen._drawing.text.fitting import line_in
from boardgen._drawing.text.typeset import label
from boardgen._ground.pose import pose, posed
from boardgen._ground.stencils.cut_files import guide_lines
from boardgen._ground.stencils.kit import Kit
from boardgen._ground.stencils.nesting import Nested, nest
from boardgen._ground.stencils.stencil import Stencil, border_for
from boardgen._ground.stencils.stencil_names import full_name
from boardgen._themes.look import Look

#: Only this much of the border is printed, which saves many sheets.
_SHOWN_BORDER = 3.0
_ACROSS = 4


class _Pattern(NamedTuple):
    name: str
    items: list[Shape]
    extent: Box

    @property
    def width(self) -> float:
        return self.extent.width

    @property
    def height(self) -> float:
        return self.extent.height


def _pattern(stencil: Stencil, look: Look) -> _Pattern:
    shown = (stencil.opening | stencil.window).envelope.buffer(_SHOWN_BORDER, join_style="mitre")
    # A digit is laid by lines that may lie further out, and a number's two sheets by their edges.
    if not stencil.part.is_template:
        shown = stencil.sheet.buffer(0.5)
    elif stencil.part.least_sheet:
        shown |= posed(stencil.part.least_sheet.inset(-0.5).polygon(), np.linalg.inv(stencil.to_part))
    extent = Box(*shown.bounds)
    items = [
        Shape(stencil.opening | stencil.window, "#e2e2e2", look.theme.ink, 0.35),
        Shape(guide_lines(stencil) & extent.polygon(), None, "#0072b2", 0.3),
        *([] if stencil.part.is_template else [Shape(stencil.sheet.envelope, None, look.theme.ink, 0.35)]),
    ]
    return _Pattern(full_name(stencil.name, look.words), items, extent)


def _shared_page(patterns: list[Nested[_Pattern]], area: Box, look: Look, name: str) -> Page:
    items: list[Item] = []
    for (title, drawn, extent), where in patterns:
        own = pose(complex(area.left, area.bottom)) @ where @ pose(-complex(extent.left, extent.bottom))
        items += [replace(each, geometry=posed(each.geometry, own)) for each in drawn]
        x, y = shapely.maximum_inscribed_circle(posed(drawn[0].geometry, own), 1).coords[0]
        style = look.bold(9)
        half = style.width(title) / 2
        x = min(max(x, area.left + half), area.right - half)
        items.append(label(title, x, y, style, "centre", middle=True))
    return Page(A4.width, A4.height, [*items, *sheet_foot("", name, A4.width, look)])


def paper_stencil_pages(kit: Kit, look: Look, name: str) -> list[Page]:
    words, patterns = look.words, [_pattern(stencil, look) for stencil in kit.stencils]
    area = Box(0, FOOT, A4.width, A4.height).inset(MARGIN + 0.3)
    small = [
        each
        for each in patterns
        if min(each.width, each.height) <= area.width and max(each.width, each.height) <= area.height
    ]
    shared = nest(small, (area.width, area.height), gap=0)
    tiled = [(each.name, each.items, Tiling.of(each.extent, A4)) for each in patterns if each not in small]
    flow = Flow(look, words("paper_stencils.title"), name)
    sheets = len(shared) + sum(len(tiling) for _, _, tiling in tiled)
    flow.title(
        words("paper_stencils.title"), words("paper_stencils.summary", stencils=len(patterns), sheets=sheets)
    )
    flow.steps(
        words.lines("tiles.steps", overlap=words.number(OVERLAP))
        + words.lines(
            "paper_stencils.card_steps" if kit.order.kind == "none" else "paper_stencils.steps",
            border=words.number(border_for(kit.widest_bridge)),
        )
    )
    if tiled:
        flow.heading(words("paper_stencils.maps"), keep=42)
    for first in range(0, len(tiled), _ACROSS):
        for (stencil, items, tiling), cell in zip(
            tiled[first : first + _ACROSS], flow.figure(40).columns(_ACROSS, 5), strict=False
        ):
            flow.add(tiling_map(items, tiling, cell._replace(bottom=cell.bottom + 6), look))
            flow.add(
                line_in(stencil, cell._replace(top=cell.bottom + 6), look.bold(9), baseline=cell.bottom + 1.5)
            )
    pages = [*flow.pages(), *(_shared_page(each, area, look, name) for each in shared)]
    return pages + [
        page for title, items, tiling in tiled for page in tile_pages(items, tiling, look, name, title)
    ]
