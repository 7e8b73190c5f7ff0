"""Everything that is worked out for one yard."""

import math
from dataclasses import dataclass
from functools import cached_property

from boardgen._ground.site.fit import Fit
from boardgen._ground.supplies.materials import Material, materials
from boardgen._ground.timetable.planner import timetable
from boardgen._ground.timetable.steps import CrewBrief, Step, labour_hours, minutes_on_site


@dataclass(frozen=True)
class Project(CrewBrief):
    owns_kit: bool
    fit: Fit | None

    @cached_property
    def steps(self) -> list[Step]:
        return timetable(self)

    @cached_property
    def materials(self) -> list[Material]:
        return materials(self, self.steps)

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
        return 0 if self.owns_kit else len(self.kit.job_sheets)
