"""The list of stencils, to check a delivery against."""

from boardgen._drawing.box import Box
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.transform import fitted
from boardgen._drawing.typeset import label
from boardgen._pages.flow import Flow
from boardgen._yard.stencils.cut_files import guide_lines
from boardgen._yard.stencils.kit import Kit

_ACROSS = 5


def stencil_list(flow: Flow, kit: Kit) -> None:
    look, words = flow.look, flow.look.words
    flow.new_page()
    flow.heading(words("plan.stencils"))
    flow.bullets(words.lines("plan.stencils_how", bridge=words.short(round(kit.bridge, 1))))
    if any("-part-" in stencil.name for stencil in kit.stencils):
        flow.bullets([words("plan.split_stencils")])
    flow.top -= 3
    for first in range(0, len(kit.stencils), _ACROSS):
        for stencil, cell in zip(
            kit.stencils[first : first + _ACROSS], flow.figure(33).columns(_ACROSS, 4), strict=False
        ):
            whole, (x, _) = Box(0, 0, stencil.width, stencil.height), cell.centre
            hair = max(stencil.width / cell.width, stencil.height / 24) * 0.15
            drawn: list[Item] = [
                Shape(stencil.sheet, "#ececec", look.quiet, hair),
                Shape(stencil.opening, look.theme.ink),
                Shape(guide_lines(stencil), None, "#0072b2", hair),
            ]
            facts = f"{stencil.width:.0f} × {stencil.height:.0f} mm  ·  {len(stencil.part.uses)}×"
            flow.add(fitted(drawn, cell._replace(bottom=cell.bottom + 9), whole))
            flow.add(
                [
                    label(
                        stencil.name,
                        x,
                        cell.bottom + 5,
                        look.bold(8.5).within(stencil.name, cell.width),
                        "centre",
                    )
                ]
            )
            flow.add(
                [label(facts, x, cell.bottom + 1.2, look.regular(7.5).within(facts, cell.width), "centre")]
            )
