"""What a yard's papers tell of all its games together."""

import math

from boardgen._drawing.items import Group, Item
from boardgen._drawing.transform import moved
from boardgen._ground.description import Description, PlanSections
from boardgen._ground.painting.ground_picture import ground
from boardgen._ground.plot import Plot
from boardgen._ground.project import Project
from boardgen._markings.sketched.painting import SketchedPainting
from boardgen._markings.sketched.picture import picture as sketched_picture
from boardgen._markings.sketched.sections import SketchedSections
from boardgen._markings.snakes.painting.board_painting import BoardPainting
from boardgen._markings.snakes.painting.board_picture import picture as board_picture
from boardgen._markings.snakes.plan.board_papers import BoardSections, describe
from boardgen._markings.snakes.plan.board_project import board_project
from boardgen._themes.look import Look


def own_picture(plot: Plot) -> list[Item]:
    """In its own frame. The first layer is its ground."""
    if isinstance(plot.painting, BoardPainting):
        return board_picture(plot.painting)
    assert isinstance(plot.painting, SketchedPainting)
    return sketched_picture(plot.painting)


def whole_picture(project: Project) -> list[Item]:
    """board.svg: every game where it lies, in the first one's frame."""
    first, *others = project.plots
    layers = [Group(ground(project.painting), "ground", layer=True), *own_picture(first)[1:]]
    for plot in others:
        (cos, _, x), (sin, _, y), _ = plot.seen_from(first).tolist()
        layers += moved(own_picture(plot)[1:], x, y, math.degrees(math.atan2(sin, cos)))
    return layers


def plan_sections(project: Project, look: Look) -> list[PlanSections]:
    return [
        BoardSections(board_project(project), look)
        if isinstance(plot.painting, BoardPainting)
        else SketchedSections(project, plot, look)
        for plot in project.plots
    ]


def describe_yard(
    project: Project, look: Look, name: str, minutes: float, turn_seconds: float
) -> Description:
    """`name` is what every sheet carries, and `minutes` the mean length of the board's game."""
    has_board = isinstance(project.plots[0].painting, BoardPainting)
    board = describe(board_project(project), look, minutes, turn_seconds) if has_board else None
    if board and len(project.plots) == 1:
        return board
    return Description(
        subject=look.words("quote.subject_repaint" if project.repaint else "quote.subject"),
        style=", ".join(each.title for each in project.plots),
        print_name=name,
        stencil_caption=board.stencil_caption if board else "",
        measures=[],
        game=[],
        picture=whole_picture(project),
        kit_keys=board.kit_keys if board else {},
        site_keys=board.site_keys if board else {},
    )
