"""What a sketched game gives to the plan."""

from dataclasses import dataclass

from boardgen._documents.flow import Flow
from boardgen._drawing.items import Page
from boardgen._ground.description import Instruction
from boardgen._ground.plan.drafting import View
from boardgen._ground.plot import Plot
from boardgen._ground.project import Project
from boardgen._ground.timetable.steps import Step
from boardgen._markings.sketched.painting import SketchedPainting
from boardgen._markings.sketched.plan.colour_map import ColourMap, listed, paint_codes
from boardgen._markings.sketched.plan.laying_tables import lettering_table, template_tables
from boardgen._markings.sketched.plan.layings import figure_layings
from boardgen._markings.sketched.plan.method import instructions
from boardgen._markings.sketched.plan.page_parts import drawn_page
from boardgen._markings.sketched.plan.setting_out import setting_out
from boardgen._markings.sketched.sketch import Arc
from boardgen._themes.look import Look

#: With more numbers, ranges or letters than this, they are counted and not listed.
_MOST_LISTED = 6


@dataclass(frozen=True)
class SketchedSections:
    """Its `PlanSections`."""

    project: Project
    plot: Plot
    look: Look
    fills_the_plan = False

    @property
    def painting(self) -> SketchedPainting:
        assert isinstance(self.plot.painting, SketchedPainting)
        return self.plot.painting

    def part_names(self, step: Step) -> str:
        words, painting, parts = self.look.words, self.painting, set(step.parts)
        names = [
            words.counted(f"game_plan.parts.{stage}", count)
            for stage in ("fills", "lines", "shapes")
            if (count := len(parts & {each.owner for each in painting.patches if each.stage == stage}))
        ]
        if texts := [each.lettering.text for each in painting.stencilled if each.owner in parts]:
            is_short = listed(texts).count(",") < _MOST_LISTED
            counted = words.counted("game_plan.parts.texts", len(texts))
            names.append(words("game_plan.texts", texts=listed(texts)) if is_short else counted)
        return "; ".join(names)

    def tools(self) -> list[str]:
        words = self.look.words
        radii = [each.radius for each in self.painting.sketch.guides if isinstance(each, Arc)]
        swings = bool(radii) and not self.project.repaint
        return [
            words("game_plan.brushes", count=self.project.painters),
            *[words("game_plan.compass")] * swings,
        ]

    def method(self) -> list[Instruction]:
        return instructions(self.project, self.painting, self.plot.kit, self.look.words)

    def setting_out(self, flow: Flow) -> None:
        setting_out(flow, self.painting, on_site=self.plot.fit is not None)

    def details(self, flow: Flow) -> None:
        painting, kit, codes = self.painting, self.plot.kit, paint_codes(self.project.painting.colours)
        layings = figure_layings(painting, kit)
        marks = {str(number): each.at for number, each in enumerate(layings, 1)}
        colour_map = ColourMap(self.look, painting, codes, marks)

        def key(flow: Flow, _: View) -> None:
            colour_map.key(flow)

        def tables(flow: Flow) -> None:
            if layings:
                template_tables(flow, painting, layings, codes)
            if painting.stencilled:
                lettering_table(flow, painting, kit, codes, self.project.repaint)

        drawn_page(flow, painting, 7, self.look.words("game_plan.colour_map"), colour_map.items, key, tables)

    def handover_pages(self) -> list[Page]:
        return []
