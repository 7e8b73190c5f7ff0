"""A yard's project whose painting is a board."""

from dataclasses import dataclass
from functools import cached_property

from boardgen._ground.project import Project
from boardgen._markings.snakes.painting.board_painting import BoardPainting
from boardgen._markings.snakes.stencils.jump_parts import arc_sweeps


@dataclass(frozen=True)
class BoardProject(Project):
    painting: BoardPainting

    @cached_property
    def sweeps(self) -> dict[float, float]:
        """By radius: the sweep of its arc's template, if the kit has one."""
        return arc_sweeps(self.painting.side, self.kit.order)
