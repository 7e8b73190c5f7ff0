"""How each kind of work is done. The timetable says when."""

from collections.abc import Iterator
from functools import partial

import numpy as np
import shapely

from boardgen._board.proportions import NUMBER_INSET
from boardgen._common.wording import Wording
from boardgen._documents.flow import Flow
from boardgen._drawing.box import Box
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.shapes import line, together
from boardgen._drawing.text.fitting import line_in
from boardgen._drawing.transform import fitted
from boardgen._ground.description import Instruction
from boardgen._ground.plan.drafting import ACCENT, centimetres
from boardgen._ground.plan.shopping_list import tape_width, waits
from boardgen._ground.pose import posed_point
from boardgen._ground.stencils.cut_files import guide_lines
from boardgen._ground.stencils.stencil import Stencil
from boardgen._ground.stencils.stencil_names import full_name
from boardgen._markings.snakes.painting.motifs import JUMP_GAP, MARK_GAP
from boardgen._markings.snakes.plan.board_project import BoardProject

#: Among other games the board shares their titles and their words. They tell what concerns the whole yard.
_SHARED_TOPICS = {"fills": "fields", "jumps": "shapes", "numbers": "texts"}
_SHARED_TEXTS = {
    "repaint": None,
    "prepare": None,
    "prime_all": None,
    "grit": None,
    "chalk_numbers": "game_plan.chalk_numbers",
    "fill_to_chalk": "game_plan.fill_to_lines",
    "lines": "game_plan.tape_lines",
    "trace_on_top": "game_plan.trace",
    "finish": "game_plan.rules_sign",
    "hand_over": "game_plan.rules_sign",
}


def _ground_stages(project: BoardProject) -> Iterator[tuple[str, list[str]]]:
    painting, scheme = project.painting, project.painting.scheme
    if not painting.is_on_top:
        among_shapes, past_shapes = "fill_round", "line_gaps"
    else:
        among_shapes, past_shapes = "fill_whole", "lines_whole"
    if painting.has_fills:
        edge = "fill_to_chalk" if scheme.lines else "fill_to_tape"
        yield "fills", [edge, among_shapes, *["grit"] * bool(project.system.grit)]
    if scheme.lines:
        yield "lines", [painting.lines_text, past_shapes]


def _shape_stages(project: BoardProject) -> Iterator[tuple[str, list[str]]]:
    painting = project.painting
    # Fresh squares hide the old shapes that lay on them.
    if not project.repaint or (painting.is_on_top and painting.has_fills):
        yield "trace", ["trace_on_top" if painting.is_on_top else "trace"]
    grit = ["grit"] * (bool(project.system.grit) and not painting.has_fills)
    yield "jumps", ["brush_on_top" if painting.is_on_top else "brush", *grit]


def _first_steps(project: BoardProject) -> dict[str, int]:
    """By a title's key: where in the timetable that work begins."""
    titles = {
        (each.owner, each.colour): each.stage if each.stage in ("fills", "lines", "numbers") else "jumps"
        for each in project.painting.patches
    }
    starts: dict[str, int] = {}
    for index, step in enumerate(project.steps):
        if step.work == "trace":
            starts.setdefault("trace", index)
        elif step.work == "paint" and step.colour:
            for part in step.parts:
                starts.setdefault(titles[part, step.colour], index)
    return starts


def _stages(project: BoardProject) -> Iterator[tuple[str, list[str]]]:
    """The key of each title, and the keys of its texts, in the timetable's order."""
    if project.repaint:
        yield "repaint", ["repaint"]
    elif project.primes:
        yield "prepare", ["prepare"]
        yield "prime", ["prime_all", "chalk_numbers"]
    else:
        yield "prepare", ["prepare", "chalk_numbers"]
    laying = "lay_own_digits" if project.kit.part_list.owned else "lay_numbers"
    numbers = ["trace_digits" if project.kit.numbers_are_traced else laying]
    numbers += ["two_sizes"] * any(each.is_large for each in project.painting.numbers)
    starts = _first_steps(project)
    stages = [*_ground_stages(project), *_shape_stages(project), ("numbers", numbers)]
    yield from sorted(stages, key=lambda stage: starts.get(stage[0], len(project.steps)))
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
        full_name("tens-4", look.words): drawn(sheets[:1]),
        full_name("units-7", look.words): drawn(sheets[1:]),
        look.words("plan.both_sheets"): [
            Shape(together(lines) - whole.polygon(), None, ACCENT, 2 * hair),
            *drawn(sheets),
        ],
    }
    for (name, items), cell in zip(pictures.items(), flow.figure(46, 4).columns(3, 4), strict=True):
        flow.add(fitted(items, cell._replace(bottom=cell.bottom + 6), view))
        flow.add(line_in(name, cell._replace(top=cell.bottom + 6), look.bold(8.5), baseline=cell.bottom + 2))


def _brushes_some_numbers(project: BoardProject) -> bool:
    brushed = (part for step in project.steps if step.method == "brush" for part in step.parts)
    return not project.kit.numbers_are_traced and any(part.startswith("number") for part in brushed)


def _numbers_sequel(project: BoardProject, keys: list[str], flow: Flow) -> None:
    if "lay_numbers" in keys:
        _number_in_three_pictures(flow, project)
    if _brushes_some_numbers(project):
        flow.text(flow.look.words("plan.brushed_numbers"), gap=3.5)


def method(project: BoardProject, words: Wording) -> Iterator[Instruction]:
    painting = project.painting
    values = waits(project, words) | {
        "gap": words.number(max(1, round(JUMP_GAP * painting.side / 10))),
        "mark_gap": words.number(max(1, round(MARK_GAP * painting.side / 10))),
        "line": centimetres(painting.line_width, words),
        "tape": str(tape_width(painting) if painting.has_bare_lines else project.tape),
        "tens": full_name("tens-4", words),
        "units": full_name("units-7", words),
    }
    topics, texts = ({}, {}) if project.is_alone else (_SHARED_TOPICS, _SHARED_TEXTS)
    for title, keys in _stages(project):
        for key in keys:
            has_sequel = title == "numbers" and key == keys[-1]
            sequel = partial(_numbers_sequel, project, keys) if has_sequel else None
            if text := texts.get(key, f"plan.{key}"):
                yield Instruction(topics.get(title, title), words(text, **values), sequel=sequel)
    if not project.is_alone and not project.kit.numbers_are_traced:
        yield Instruction("texts", words("game_plan.close_bridges"))
