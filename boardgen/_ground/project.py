"""Everything that is worked out for one yard."""

from dataclasses import dataclass
from functools import cached_property

from boardgen._ground.site.fit import Fit
from boardgen._ground.supplies.materials import Material, materials
from boardgen._ground.timetable.planner import timetable
from boardgen._ground.timetable.steps import CrewBrief, Step, labour_hours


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
    def labour_hours(self) -> float:
        return labour_hours(self.steps)

    @property
    def stock_sheets(self) -> int:
        """How many sheets of stencil material to buy."""
        return 0 if self.owns_kit else len(self.kit.sheets)
