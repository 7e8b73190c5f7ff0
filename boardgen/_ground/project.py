"""Everything that is worked out for one yard.

A yard is a row of plots, each a game with its own frame, painting and kit. The project joins them in the first one's
frame for all that is drawn, bought or counted together. With one game, the joined painting is that game's own.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from boardgen._ground.painting.joining import joined_painting
from boardgen._ground.plot import Plot
from boardgen._ground.site.fit import Fit
from boardgen._ground.stencils.joining import joined_kit
from boardgen._ground.supplies.materials import Material, materials
from boardgen._ground.supplies.paint import PaintSystem
from boardgen._ground.supplies.speeds import Speeds
from boardgen._ground.timetable.planner import Laid, timetable
from boardgen._ground.timetable.steps import CrewBrief, Step, labour_hours, minutes_on_site


@dataclass(frozen=True)
class Project(CrewBrief):
    """`painting` and `kit` are those of all its games together, in the first game's frame."""

    #: Whether the firm has the standard kit, which is the first game's. Any other stencils are still bought.
    owns_kit: bool
    plots: tuple[Plot, ...]

    @classmethod
    def of(
        cls,
        plots: Sequence[Plot],
        system: PaintSystem,
        speeds: Speeds,
        crew: int,
        repaint: bool = False,
        owns_kit: bool = False,
    ) -> "Project":
        poses = [each.seen_from(plots[0]) for each in plots]
        painting = joined_painting([each.painting for each in plots], poses)
        owns_kit = owns_kit and not plots[0].kit.part_list.is_one_off
        kit = joined_kit([each.kit for each in plots], poses, [each.title for each in plots], owns_kit)
        return cls(painting, kit, system, speeds, crew, repaint, owns_kit, tuple(plots))

    def with_plots(self, *plots: Plot) -> "Project":
        return self.of(plots, self.system, self.speeds, self.crew, self.repaint, self.owns_kit)

    def brief(self, plot: Plot) -> CrewBrief:
        return CrewBrief(plot.painting, plot.kit, self.system, self.speeds, self.crew, self.repaint)

    @property
    def fit(self) -> Fit | None:
        """The first game's, whose transform takes the whole painting to the site."""
        return self.plots[0].fit

    @cached_property
    def steps(self) -> list[Step]:
        return timetable(self, {each.name: Laid(self.brief(each), each.on_site) for each in self.plots})

    @cached_property
    def materials(self) -> list[Material]:
        return materials(self, self.steps, [self.brief(each) for each in self.plots])

    @property
    def painters(self) -> int:
        """The crew works in one game at a time, so the roomiest counts."""
        return max(self.brief(each).painters for each in self.plots)

    @property
    def days(self) -> int:
        return self.steps[-1].day

    @property
    def site_days(self) -> int:
        """Of `days`, those on which the crew comes."""
        return len(minutes_on_site(self.steps))

    @property
    def site_hours(self) -> float:
        """The whole crew's time on site, with the waits and meals, to the half hour above."""
        return math.ceil(sum(minutes_on_site(self.steps).values()) * self.painters / 30) / 2

    @property
    def labour_hours(self) -> float:
        return labour_hours(self.steps)

    @property
    def stock_sheets(self) -> int:
        """How many sheets of stencil material to buy."""
        return 0 if self.owns_kit and len(self.plots) == 1 else len(self.kit.job_sheets)
