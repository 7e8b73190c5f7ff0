"""The list of stencils, to check a delivery against."""

from boardgen._common.wording import Wording
from boardgen._documents.flow import Flow
from boardgen._drawing.box import Box
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.text.fitting import line_in
from boardgen._drawing.transform import fitted
from boardgen._ground.stencils.cut_files import guide_lines
from boardgen._ground.stencils.kit import Kit
from boardgen._ground.stencils.stencil import Stencil
from boardgen._ground.stencils.stencil_names import own_name

#: Stencils of several games have longer names.
_ACROSS, _ACROSS_IN_GROUPS = 7, 6
#: For the name of a game, and the first row of its stencils.
_GROUP_ROOM = 54.0


def _how(kit: Kit, words: Wording, saves_sheets: bool) -> list[str]:
    has_standard = not kit.part_list.is_one_off
    if kit.order.kind == "none":
        making, drawing = words.lines("plan.card_how")
        return [making, *[drawing] * has_standard]
    widths = dict.fromkeys(words.short(round(each, 1)) for each in (kit.order.bridge, kit.widest_bridge))
    folder = "job-sheets" if saves_sheets else "cut-sheets"
    how = words.lines("plan.stencils_how", folder=folder, bridge="–".join(widths))
    if not (has_standard and kit.order.is_standard):
        return how
    return [*how, words("plan.with_standard_kit" if kit.games else "plan.standard_kit")]


def _notes(kit: Kit, words: Wording) -> list[list[str]]:
    saves_sheets = 0 < len(kit.job_sheets) < len(kit.sheets)
    notes = [_how(kit, words, saves_sheets)]
    if any(games[1:] for games in kit.games.values()):
        notes.append([words("plan.shared_stencils")])
    if any(part.is_kept and not part.is_template and kit.games.get(part.name, ())[1:] for part in kit.parts):
        notes.append([words("plan.lent_digits")])
    if kit.has_kept_parts:
        notes.append([words("plan.kept_stencils", job=len(kit.job_sheets))])
    if not all(part.uses for part in kit.parts):
        notes.append([words("plan.needed_pieces")])
    if saves_sheets and not kit.has_kept_parts:
        notes.append([words("plan.job_sheets", job=len(kit.job_sheets), kit=len(kit.sheets))])
    if any("-part-" in stencil.name for stencil in kit.stencils):
        notes.append([words("plan.split_stencils")])
    return notes


def _pictures(
    flow: Flow, stencils: list[Stencil], names: dict[str, str], is_translated: bool, across: int
) -> None:
    look = flow.look
    # A translated name stands above the engraved one, with room to wrap.
    extra = 6.0 * is_translated
    for first in range(0, len(stencils), across):
        for stencil, cell in zip(
            stencils[first : first + across],
            flow.figure(24 + extra, 1.5).columns(across, 2.5),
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


def stencil_list(flow: Flow, kit: Kit) -> None:
    words = flow.look.words
    if not kit.stencils:
        return
    flow.new_page()
    flow.heading(words("plan.stencils"))
    for note in _notes(kit, words):
        flow.bullets(note)
    names = {each.name: own_name(each.name, words) for each in kit.stencils}
    is_translated = any(own != name for name, own in names.items())
    if is_translated:
        flow.bullets([words("plan.engraved_names")])
    flow.top -= 3
    if not kit.games:
        _pictures(flow, kit.stencils, names, is_translated, _ACROSS)
    for game in dict.fromkeys(games[0] for games in kit.games.values()):
        stencils = [each for each in kit.stencils if kit.games[each.part.name][0] == game]
        flow.need(_GROUP_ROOM)
        flow.top -= 1.5
        flow.text(game, flow.look.bold(flow.points * 1.1, flow.look.theme.title), 1)
        if others := dict.fromkeys(other for each in stencils for other in kit.games[each.part.name][1:]):
            flow.note(words("plan.also_for", games=", ".join(others)))
        _pictures(flow, stencils, names, is_translated, _ACROSS_IN_GROUPS)
