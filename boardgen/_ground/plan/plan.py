"""The plan from cover to handover, in the order in which a crew needs it."""

from collections.abc import Sequence
from dataclasses import replace

from boardgen._common.wording import Wording
from boardgen._documents.flow import Flow
from boardgen._drawing.items import Page
from boardgen._drawing.transform import fitted
from boardgen._ground.description import Description, PlanSections
from boardgen._ground.painting.ground_picture import picture_box
from boardgen._ground.painting.painting import Painting
from boardgen._ground.plan.day_pages import DayPages
from boardgen._ground.plan.drafting import exact_metres, metres
from boardgen._ground.plan.shopping_list import paint_name, shopping
from boardgen._ground.plan.site_plan import site_drawing
from boardgen._ground.plan.stencil_list import stencil_list
from boardgen._ground.plan.timetable_pages import overview, time_on_site
from boardgen._ground.project import Project
from boardgen._ground.supplies.speeds import whose_speeds
from boardgen._themes.look import Look


def size_facts(painting: Painting, about: Description, words: Wording) -> list[tuple[str, str]]:
    extent = painting.extent
    return [
        (
            words("plan.fact_size"),
            f"{exact_metres(painting.width, words)} × {exact_metres(painting.height, words)} m",
        ),
        (words("plan.fact_ground"), f"{metres(extent.width, words)} × {metres(extent.height, words)} m"),
        *about.measures,
    ]


def _cover(flow: Flow, project: Project, about: Description) -> None:
    look, words = flow.look, flow.look.words
    flow.title(flow.caption, f"{look.title}  ·  {flow.name}")
    flow.add(fitted(about.picture, flow.figure(flow.room - 74, 5), picture_box(project.painting)))
    whose = whose_speeds(project.speeds)
    facts = [
        *size_facts(project.painting, about, words),
        (words("plan.fact_style"), f"{about.style}; {paint_name(project.system, words)}"),
        *about.game,
        (words("plan.fact_time"), time_on_site(project, words)),
        (words("plan.fact_speeds"), "; ".join(words(f"plan.speeds_{each}") for each in whose)),
    ]
    flow.table([], facts, (2, 3))
    flow.note(words("plan.read_first"))


def plan_pages(
    project: Project, about: Description, sections: Sequence[PlanSections], look: Look
) -> list[Page]:
    title = look.words("plan.repaint_plan" if project.repaint else "plan.title")
    flow = Flow(look, title, about.print_name, points=9.5)
    _cover(flow, project, about)
    shopping(flow, project)
    overview(flow, project)
    of_plot = {plot.name: each for plot, each in zip(project.plots, sections, strict=True)}
    days = DayPages(flow, project, lambda step: of_plot[step.plot].part_names(step))
    days.write()
    for each in sections:
        each.method(flow)
    if not project.repaint:
        if project.fit:
            site_drawing(flow, project.plots[0].painting, project.fit)
        for each in sections:
            each.setting_out(flow)
    stencil_list(flow, project.kit)
    for each in sections:
        each.details(flow)
    pages = (replace(page, stamps=days.stamps.get(index, ())) for index, page in enumerate(flow.pages()))
    return [*pages, *(page for each in sections for page in each.handover_pages())]
