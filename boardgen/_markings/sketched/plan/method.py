"""How each kind of work is done on a sketched game. The timetable says when."""

from collections.abc import Iterator

from boardgen._common.wording import Wording
from boardgen._ground.description import Instruction
from boardgen._ground.plan.drafting import centimetres
from boardgen._ground.plan.shopping_list import tape_width, waits
from boardgen._ground.project import Project
from boardgen._ground.stencils.kit import Kit
from boardgen._markings.sketched.painting import SketchedPainting
from boardgen._markings.sketched.plan.chalk import Chalk
from boardgen._markings.sketched.plan.layings import figure_layings, lettering_parts
from boardgen._markings.sketched.sketch import GAP, Sketch

_WHOLE_YARD = ("repaint", "prepare", "prime", "measure", "grit", "finish")


def _measuring_keys(sketch: Sketch) -> Iterator[str]:
    chalk = Chalk.of(sketch)
    yield "game_plan.find_a_point"
    if chalk.arcs:
        yield "game_plan.arcs_how"
    if any(each.axis is not None for each in chalk.lines):
        yield "game_plan.lines_how"


def _lettering_keys(painting: SketchedPainting, kit: Kit) -> Iterator[str]:
    cut = lettering_parts(kit)
    for each in painting.stencilled:
        parts = cut.get(each.owner)
        if kit.numbers_are_traced:
            yield from ["game_plan.trace_text", *["game_plan.side_by_side"] * (len(parts or ()) > 1)]
        elif not parts:
            yield "game_plan.lay_own"
        else:
            yield from ["game_plan.lay_text", *["game_plan.lay_flush"] * (len(parts) > 1)]
            yield from ["game_plan.lay_borrowed"] * any(part.is_kept for part in parts)


def _keys(project: Project, painting: SketchedPainting, kit: Kit) -> Iterator[tuple[str, str]]:
    """Each topic, with the key of a text."""
    sketch = painting.sketch
    yield ("repaint", "game_plan.repaint") if project.repaint else ("prepare", "game_plan.prepare")
    if project.primes:
        yield "prime", "game_plan.prime"
    if not project.repaint:
        yield from (("measure", key) for key in _measuring_keys(sketch))
    for each in sketch.fields:
        to_chalk = "game_plan.fill_to_lines" if each.is_under_lines else "game_plan.fill_to_gap"
        yield "fields", "game_plan.fill_old" if project.repaint else to_chalk
    if project.repaint and sketch.fields and sketch.figures:
        yield "fields", "plan.round_key"
    if sketch.lines:
        yield "lines", "game_plan.tape_lines"
    if sketch.figures:
        if not kit.order.numbers_only:
            yield "trace", "game_plan.trace"
            if any(each.has_cross for each in figure_layings(painting, kit)):
                yield "trace", "game_plan.templates_how"
        yield "shapes", "game_plan.brush_old" if kit.order.numbers_only else "game_plan.brush"
    if project.system.grit:
        yield "grit", "game_plan.grit"
    yield from (("texts", key) for key in _lettering_keys(painting, kit))
    if painting.stencilled and not kit.numbers_are_traced:
        yield "texts", "game_plan.close_bridges"
    yield "finish", "game_plan.finish"


def instructions(project: Project, painting: SketchedPainting, kit: Kit, words: Wording) -> list[Instruction]:
    values = waits(project, words) | {
        "tape": str(tape_width(project.painting)),
        "gap": centimetres(GAP, words),
        "half_gap": centimetres(GAP / 2, words),
    }
    keys = dict.fromkeys(_keys(project, painting, kit))
    return [Instruction(topic, words(key, **values), topic in _WHOLE_YARD) for topic, key in keys]
