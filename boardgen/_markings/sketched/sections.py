"""What a sketched game gives to the plan."""

from dataclasses import dataclass

from boardgen._documents.flow import Flow
from boardgen._drawing.items import Page
from boardgen._ground.plot import Plot
from boardgen._ground.project import Project
from boardgen._ground.timetable.steps import Step
from boardgen._themes.look import Look


@dataclass(frozen=True)
class SketchedSections:
    """Its `PlanSections`."""

    project: Project
    plot: Plot
    look: Look

    def part_names(self, step: Step) -> str:
        return ""

    def method(self, flow: Flow) -> None:
        pass

    def setting_out(self, flow: Flow) -> None:
        pass

    def details(self, flow: Flow) -> None:
        pass

    def handover_pages(self) -> list[Page]:
        return []
