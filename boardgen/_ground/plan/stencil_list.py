"""The list of stencils, to check a delivery against."""

from boardgen._documents.flow import Flow
from boardgen._drawing.box import Box
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.text.fitting import line_in
from boardgen._drawing.transform import fitted
from boardgen._ground.stencils.cut_files import guide_lines
from boardgen._ground.stencils.kit import Kit
from boardgen._ground.stencils.stencil_names import own_name

_ACROSS = 7


def stencil_list(flow: Flow, kit: Kit) -> None:
    look, words = flow.look, flow.look.words
    if not kit.stencils:
        return
    flow.new_page()
    flow.heading(words("plan.stencils"))
    how = "plan.card_how" if kit.order.kind == "none" else "plan.stencils_how"
    saves_sheets = len(kit.job_sheets) < len(kit.sheets)
    folder = "job-sheets" if saves_sheets else "cut-sheets"
    flow.bullets(
        words.lines(how, folder=folder, bridge=words.short(round(kit.order.bridge, 1)))
        + [words("plan.standard_kit")] * kit.order.is_standard
    )
    if not all(part.uses for part in kit.parts):
        flow.bullets([words("plan.needed_pieces")])
    if saves_sheets:
        flow.bullets([words("plan.job_sheets", job=len(kit.job_sheets), kit=len(kit.sheets))])
    if any("-part-" in stencil.name for stencil in kit.stencils):
        flow.bullets([words("plan.split_stencils")])
    names = {each.name: own_name(each.name, words) for each in kit.stencils}
    is_translated = any(own != name for name, own in names.items())
    if is_translated:
        flow.bullets([words("plan.engraved_names")])
    flow.top -= 3
    # A translated name stands above the engraved one, with room to wrap.
    extra = 6.0 * is_translated
    for first in range(0, len(kit.stencils), _ACROSS):
        for stencil, cell in zip(
            kit.stencils[first : first + _ACROSS],
            flow.figure(24 + extra, 1.5).columns(_ACROSS, 2.5),
            strict=False,
        ):
            whole = Box(0, 0, stencil.width, stencil.height)
            hair = max(stencil.width / cell.width, stencil.height / 15) * 0.15
            drawn: list[Item] = [
                Shape(stencil.sheet, "#ececec", look.quiet, hair),
                Shape(stencil.opening, look.theme.ink if stencil.part.uses else "#c8c8c8"),
                Shape(guide_lines(stencil), None, "#0072b2", hair),
            ]
            facts = f"{stencil.width:.0f} × {stencil.height:.0f}  ·  {len(stencil.part.uses)}×"
            flow.add(fitted(drawn, cell._replace(bottom=cell.bottom + 9 + extra), whole))
            name = cell._replace(bottom=cell.bottom + 3.8, top=cell.bottom + 9)
            if names[stencil.name] == stencil.name:
                flow.add(line_in(stencil.name, name, look.bold(8.5), baseline=cell.bottom + 5))
            else:
                above = cell._replace(bottom=cell.bottom + 7.5, top=cell.bottom + 9 + extra)
                flow.add(line_in(names[stencil.name], above, look.bold(8.5), baseline=cell.bottom + 9))
                flow.add(line_in(f"[{stencil.name}]", name, look.regular(7.5), baseline=cell.bottom + 5))
            below = cell._replace(bottom=cell.bottom - 1.5, top=name.bottom)
            flow.add(line_in(facts, below, look.regular(7.5), baseline=cell.bottom + 1.2))
