"""How each kind of work is done. The timetable says when."""

from collections.abc import Iterator

import numpy as np
import shapely

from boardgen._board.proportions import NUMBER_INSET
from boardgen._documents.flow import Flow
from boardgen._drawing.box import Box
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.shapes import line, together
from boardgen._drawing.text.fitting import line_in
from boardgen._drawing.transform import fitted
from boardgen._ground.plan.drafting import ACCENT, centimetres
from boardgen._ground.plan.shopping_list import waits
from boardgen._ground.pose import posed_point
from boardgen._ground.stencils.cut_files import guide_lines
from boardgen._ground.stencils.stencil import Stencil
from boardgen._markings.snakes.painting.motifs import JUMP_GAP, MARK_GAP
from boardgen._markings.snakes.plan.board_project import BoardProject


def _stages(project: BoardProject) -> Iterator[tuple[str, list[str]]]:
    """The key of each title, and the keys of its texts."""
    scheme, grit = project.painting.scheme, ["grit"] * bool(project.system.grit)
    if project.repaint:
        yield "repaint", ["repaint"]
    else:
        yield "prepare", ["prepare"]
        if project.primes:
            yield "prime", ["prime_all"]
        yield "trace", ["trace"]
    yield "jumps", ["brush", *([] if any(scheme.fills) else grit)]
    if any(scheme.fills):
        yield "fills", ["fill_to_chalk" if scheme.lines else "fill_to_tape", *grit]
    if scheme.lines:
        yield "lines", [project.painting.lines_text, "line_gaps"]
    laying = "lay_own_digits" if project.kit.part_list.owned else "lay_numbers"
    yield "numbers", ["trace_digits" if project.kit.numbers_are_traced else laying]
    yield "finish", ["hand_over" if project.kit.numbers_are_traced else "finish"]


def _number_in_three_pictures(flow: Flow, project: BoardProject) -> None:
    """The two sheets, and both of them on a square's corner."""
    look, painting, named = flow.look, project.painting, {each.name: each for each in project.kit.stencils}
    sheets, inset, numerals = (
        [named["tens-4"], named["units-7"]],
        NUMBER_INSET * painting.side,
        painting.numerals(2),
    )
    corner = posed_point(
        complex(-numerals.advance("4") - inset, numerals.height + inset), np.linalg.inv(sheets[0].to_part)
    )
    whole, hair = Box(0, 0, sheets[0].width, sheets[0].height), painting.side / 300
    view = whole.inset(-whole.height / 5)
    lines = (
        line((view.left, corner.imag), (view.right, corner.imag)),
        line((corner.real, view.bottom), (corner.real, view.top)),
    )

    def drawn(own: list[Stencil]) -> list[Item]:
        holes = shapely.intersection_all([each.opening | each.window for each in own])
        return [
            Shape(whole.polygon() - holes, "#dcdcdc", look.quiet, hair),
            *(Shape(guide_lines(each), None, "#0072b2", 1.5 * hair) for each in own),
        ]

    pictures = {
        "tens-4": drawn(sheets[:1]),
        "units-7": drawn(sheets[1:]),
        look.words("plan.both_sheets"): [
            Shape(together(lines) - whole.polygon(), None, ACCENT, 2 * hair),
            *drawn(sheets),
        ],
    }
    for (name, items), cell in zip(pictures.items(), flow.figure(46, 4).columns(3, 4), strict=True):
        flow.add(fitted(items, cell._replace(bottom=cell.bottom + 6), view))
        flow.add(line_in(name, cell._replace(top=cell.bottom + 6), look.bold(8.5), baseline=cell.bottom + 2))


def method(flow: Flow, project: BoardProject) -> None:
    words, painting = flow.look.words, project.painting
    values = waits(project, words) | {
        "gap": words.number(max(1, round(JUMP_GAP * painting.side / 10))),
        "mark_gap": words.number(max(1, round(MARK_GAP * painting.side / 10))),
        "line": centimetres(painting.line_width, words),
    }
    flow.new_page()
    flow.heading(words("plan.method"))
    for title, keys in _stages(project):
        flow.need(20)
        flow.text(words(f"plan.{title}_title"), flow.look.bold(flow.points * 1.08), 0.8)
        flow.text(" ".join(words(f"plan.{key}", **values) for key in keys), gap=3.5)
        if "lay_numbers" in keys:
            _number_in_three_pictures(flow, project)
