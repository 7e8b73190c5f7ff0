"""How one snake or ladder is chalked: its points, and the words that go with them."""

from collections.abc import Iterator
from itertools import pairwise

from boardgen._board.board import Jump
from boardgen._board.lines import LadderLine, SnakeLine
from boardgen._board.proportions import LADDER_WIDTH, RUNG_PITCH
from boardgen._common.wording import Wording
from boardgen._ground.plan.drafting import centimetres, metres
from boardgen._ground.stencils.stencil_names import full_name
from boardgen._markings.snakes.painting.faces import RIM
from boardgen._markings.snakes.painting.motifs import BODY_WIDTH, RAIL_WIDTH, RUNG_WIDTH
from boardgen._markings.snakes.plan.board_project import BoardProject
from boardgen._markings.snakes.plan.points import lettered
from boardgen._markings.snakes.stencils.jump_parts import stretches
from boardgen._paper.board.ladder import rung_places


def chalk_points(project: BoardProject, jump: Jump) -> dict[str, complex]:
    """A ladder's ends; a snake's ends, and the joints of its arcs."""
    centre = jump.line
    starts = (
        [each.arc.start for each in stretches(centre, project.sweeps)]
        if isinstance(centre, SnakeLine)
        else [centre.start]
    )
    return lettered([point * project.painting.side for point in (*starts, centre.end)])


def _laid(project: BoardProject, jump: Jump) -> list[str]:
    return [part.name for part in project.kit.parts if any(use.owner == jump.name for use in part.uses)]


def _ladder(project: BoardProject, jump: Jump, centre: LadderLine, words: Wording) -> Iterator[str]:
    side, places, laid = project.painting.side, rung_places(centre.length), _laid(project, jump)
    sizes = {"width": LADDER_WIDTH, "rail": RAIL_WIDTH, "rung": RUNG_WIDTH, "pitch": RUNG_PITCH}
    values = {key: centimetres(size * side, words) for key, size in sizes.items()}
    values |= {"first": words.number(places[0] * side / 10), "count": str(len(places))}
    yield words("plan.ladder_line", length=metres(centre.length * side, words))
    if rails := next((name for name in laid if name.startswith("rails")), None):
        rungs = full_name(rails.replace("rails", "rungs"), words)
        yield words("plan.trace_ladder", rails=full_name(rails, words), rungs=rungs, **values)
    elif jump.name not in laid:
        yield words("plan.ladder_by_hand", **values)
    if top := next((each for each in project.painting.stamps if each.owner == jump.name), None):
        yield words(
            "plan.trace_top", stencil=full_name(top.motif, words), colour=top.colour.short_label(words)
        )


def _snake(project: BoardProject, jump: Jump, centre: SnakeLine, words: Wording) -> Iterator[str]:
    painting, letters = project.painting, list(chalk_points(project, jump))
    parts = zip(map("–".join, pairwise(letters)), stretches(centre, project.sweeps), strict=True)
    if project.sweeps:
        pieces = (
            f"{ends} {full_name(name, words)}{words('plan.flipped') * (arc.sweep < 0)}"
            for ends, (name, arc) in parts
        )
        yield words("plan.lay_body", pieces="; ".join(pieces))
    elif jump.name not in _laid(project, jump):
        arcs = (
            words(
                "plan.swing_right" if arc.sweep < 0 else "plan.swing_left",
                ends=ends,
                radius=centimetres(arc.radius * painting.side, words),
            )
            for ends, (_, arc) in parts
        )
        yield words(
            "plan.swing_body", half=words.number(BODY_WIDTH * painting.side / 20, 1), arcs="; ".join(arcs)
        )
    eyes, *marks = (each for each in painting.stamps if each.owner == jump.name)
    yield words(
        "plan.trace_marks",
        face=full_name(eyes.motif, words),
        eyes=eyes.colour.short_label(words),
        count=len(marks),
        stencil=full_name(marks[0].motif, words),
        colour=marks[0].colour.short_label(words),
        last=letters[-2],
    )
    if painting.is_on_top:
        yield words("plan.mouth_paint", colour=eyes.colour.short_label(words))
    if pupils := painting.pupils.get(jump.name):
        yield words("plan.pupil_paint", colour=pupils.short_label(words), rim=round(RIM * painting.side))


def jump_texts(project: BoardProject, jump: Jump, words: Wording) -> list[str]:
    own = sum(each.part.name == jump.name for each in project.kit.stencils)
    key, name = ("plan.lay_parts", f"{jump.name}-part-1") if own > 1 else ("plan.lay_whole", jump.name)
    whole = [words(key, stencil=full_name(name, words), count=own)] * bool(own)
    if isinstance(jump.line, LadderLine):
        return [*whole, *_ladder(project, jump, jump.line, words)]
    return [*whole, *_snake(project, jump, jump.line, words)]
