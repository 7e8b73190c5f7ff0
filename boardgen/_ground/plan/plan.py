"""The plan from cover to handover, in the order in which a crew needs it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from boardgen._common.wording import Wording
from boardgen._documents.flow import Flow
from boardgen._drawing.items import Page, Shape
from boardgen._drawing.text.fitting import line_in
from boardgen._drawing.transform import fitted
from boardgen._ground.description import Description, PlanSections
from boardgen._ground.painting.ground_picture import picture_box
from boardgen._ground.painting.painting import Painting
from boardgen._ground.painting.palette import ASPHALT
from boardgen._ground.plan.day_pages import DayPages
from boardgen._ground.plan.drafting import metres, ranges
from boardgen._ground.plan.method_pages import method_pages
from boardgen._ground.plan.shopping_list import paint_name, shopping
from boardgen._ground.plan.site_plan import site_drawing
from boardgen._ground.plan.stencil_list import stencil_list
from boardgen._ground.plan.timetable_pages import overview, time_on_site
from boardgen._ground.project import Project
from boardgen._ground.supplies.speeds import whose_speeds
from boardgen._themes.look import Look

#: The room for a game's title above each of its pages.
_HEAD = 10.0
#: The picture on a cover is no lower than this.
_LEAST_PICTURE = 70.0
#: More asphalt round the games on a cover, as a share of the picture's longer side.
_MOUNT = 0.03


def size_facts(painting: Painting, about: Description, words: Wording) -> list[tuple[str, str]]:
    """The size comes first."""
    sizes = about.sizes or [
        (words("game_plan.fact_size"), _size(painting, words)),
        (words("game_plan.fact_ground"), f"{words.number(painting.ground_area / 1e6, 1)} m²"),
    ]
    return [*sizes, *about.measures]


def _size(painting: Painting, words: Wording) -> str:
    return f"{metres(painting.width, words)} × {metres(painting.height, words)} m"


def _facts(project: Project, about: Description, words: Wording) -> list[tuple[str, str]]:
    paint, whose = paint_name(project.system, words), whose_speeds(project.speeds)
    style = (words("plan.fact_style"), f"{about.style}; {paint}")
    return [
        *size_facts(project.painting, about, words),
        style if about.sizes else (words("game_plan.fact_paint"), paint),
        *about.game,
        (words("plan.fact_time"), time_on_site(project, words)),
        (words("plan.fact_speeds"), "; ".join(words(f"plan.speeds_{each}") for each in whose)),
    ]


def _cover(
    flow: Flow, project: Project, about: Description, games: Sequence[Sequence[str]], note: str
) -> None:
    """Its tables are written twice: first aside, to learn how much room they leave for the picture."""
    look, facts = flow.look, _facts(project, about, flow.look.words)

    def tables(flow: Flow) -> None:
        if games:
            flow.table(look.words.lines("game_plan.game_columns"), games, (2, 2, 1), "llr")
        flow.table([], facts, (2, 3))
        flow.note(note)

    below = 74.0
    if games:
        tables(aside := Flow(look, flow.caption, flow.name, points=flow.points))
        below = aside.box.height * len(aside.sheets) - aside.room + 6
    flow.title(flow.caption, f"{look.title}  ·  {flow.name}")
    box = flow.figure(max(flow.room - below, _LEAST_PICTURE), 5)
    picture, extent = about.picture, picture_box(project.painting)
    if games:
        extent = extent.inset(-_MOUNT * max(extent.width, extent.height))
        picture = [Shape(extent.polygon(), ASPHALT), *picture]
    flow.add(fitted(picture, box, extent))
    tables(flow)


def _game_pages(flow: Flow, title: str, sections: PlanSections, is_repaint: bool) -> range:
    """Each carries the game's title, since a crew takes them apart. Gives their indices."""
    flow.new_page()
    whole, first = flow.box, len(flow.sheets) - 1
    flow.box = whole._replace(top=whole.top - _HEAD)
    flow.new_page()
    if not is_repaint:
        sections.setting_out(flow)
    sections.details(flow)
    flow.box, look = whole, flow.look
    head = whole._replace(bottom=whole.top - _HEAD + 1)
    for sheet in flow.sheets[first:]:
        sheet[:0] = line_in(title, head, look.bold(flow.points * 1.8), "left")
    return range(first, len(flow.sheets))


def _drawings(flow: Flow, project: Project, sections: Sequence[PlanSections]) -> list[range]:
    """Gives the pages of each game that has a title."""
    if project.fit and not project.repaint:
        site_drawing(flow, project)
    if sections[0].fills_the_plan:
        if not project.repaint:
            sections[0].setting_out(flow)
        stencil_list(flow, project.kit)
        sections[0].details(flow)
        return []
    stencil_list(flow, project.kit)
    games = zip(project.plots, sections, strict=True)
    return [_game_pages(flow, plot.title, each, project.repaint) for plot, each in games]


def plan_pages(
    project: Project, about: Description, sections: Sequence[PlanSections], look: Look
) -> list[Page]:
    words, games = look.words, list(zip(project.plots, sections, strict=True))
    title = words("plan.repaint_plan" if project.repaint else "plan.title")
    flow = Flow(look, title, about.print_name, points=9.5)
    # The cover names the games' pages, so it is written last. Its sheet is kept free.
    flow.sheets.append([])
    shopping(flow, project, (tool for each in sections for tool in each.tools()))
    overview(flow, project)
    of_plot = {plot.name: each for plot, each in games}
    days = DayPages(flow, project, lambda step: of_plot[step.plot].part_names(step))
    days.write()
    method_pages(flow, [(plot.title, each.method()) for plot, each in games])
    own_pages = list(zip(project.plots, _drawings(flow, project, sections), strict=False))
    handover = {plot.name: each.handover_pages() for plot, each in games}
    signs = [words("game_plan.last_page", game=plot.title) for plot in project.plots if handover[plot.name]]
    note = " ".join([words("game_plan.read_first"), *signs]) if own_pages else words("plan.read_first")
    # A cover that runs over moves every page that it names.
    for moved in count():
        rows = [
            [plot.title, _size(plot.painting, words), ranges(index + 1 + moved for index in indices)]
            for plot, indices in own_pages
        ]
        _cover(cover := Flow(look, title, about.print_name, points=flow.points), project, about, rows, note)
        if len(cover.sheets) <= 1 + moved:
            break
    flow.sheets[:1] = cover.sheets
    pages = (replace(page, stamps=days.stamps.get(at - moved, ())) for at, page in enumerate(flow.pages()))
    return [*pages, *(page for own in handover.values() for page in own)]
