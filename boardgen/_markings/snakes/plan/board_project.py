"""The board's share of a yard's project."""

from dataclasses import dataclass
from functools import cached_property

from boardgen._ground.plan.shopping_list import tape_width
from boardgen._ground.project import Project
from boardgen._ground.site.fit import Fit
from boardgen._ground.timetable.steps import CrewBrief, Step
from boardgen._markings.snakes.painting.board_painting import BoardPainting
from boardgen._markings.snakes.stencils.jump_parts import arc_sweeps


@dataclass(frozen=True)
class BoardProject(CrewBrief):
    painting: BoardPainting
    fit: Fit | None
    steps: list[Step]
    #: Whether the yard has no other game.
    is_alone: bool
    #: The width of the tape that is bought for the whole yard.
    tape: int

    @cached_property
    def sweeps(self) -> dict[float, float]:
        """By radius: the sweep of its arc's template, if the kit has one."""
        return arc_sweeps(self.painting.side, self.kit.order)


def board_project(project: Project) -> BoardProject:
    """The board is a yard's first game."""
    plot = project.plots[0]
    steps = [step for step in project.steps if step.plot == plot.name]
    assert isinstance(plot.painting, BoardPainting)
    return BoardProject(
        plot.painting,
        plot.kit,
        project.system,
        project.speeds,
        project.crew,
        project.repaint,
        plot.fit,
        steps,
        len(project.plots) == 1,
        tape_width(project.painting),
    )
