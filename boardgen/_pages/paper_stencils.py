"""The stencils at true size on office paper, to trace and cut by hand."""

from boardgen._art.look import Look
from boardgen._drawing.box import Box
from boardgen._drawing.fitting import (
    line_in,
)
from boardgen._drawing.items import Item, Page, Shape
from boardgen._drawing.paper import A4
from boardgen._pages.flow import Flow
from boardgen._pages.tiles import OVERLAP, Tiling, tile_pages, tiling_map
from boardgen._yard.stencils.cut_files import guide_lines
from boardgen._yard.stencils.kit import Kit
from boardgen._yard.stencils.stencil import Stencil, border_for

#: Only this much of the border is printed, which saves many sheets.
_SHOWN_BORDER = 14.0
_ACROSS = 4


def _drawing(stencil: Stencil, look: Look) -> tuple[list[Item], Tiling]:
    extent = Box(*stencil.opening.bounds).inset(-_SHOWN_BORDER)
    items: list[Item] = [
        Shape(stencil.opening, "#e2e2e2", look.theme.ink, 0.35),
        Shape(guide_lines(stencil) & extent.polygon(), None, "#0072b2", 0.3),
    ]
    return items, Tiling.of(extent, A4)


def paper_stencil_pages(kit: Kit, look: Look, name: str) -> list[Page]:
    words, drawings = look.words, {stencil.name: _drawing(stencil, look) for stencil in kit.stencils}
    flow = Flow(look, words("paper_stencils.title"), name)
    sheets = sum(len(tiling) for _, tiling in drawings.values())
    flow.title(
        words("paper_stencils.title"), words("paper_stencils.summary", stencils=len(drawings), sheets=sheets)
    )
    flow.steps(
        words.lines("tiles.steps", overlap=words.number(OVERLAP))
        + words.lines("paper_stencils.steps", border=words.number(border_for(kit.bridge)))
    )
    tiled = [(stencil, *drawing) for stencil, drawing in drawings.items() if len(drawing[1]) > 1]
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
    pages = flow.pages()
    for stencil, (items, tiling) in drawings.items():
        pages += tile_pages(items, tiling, look, name, stencil)
    return pages
