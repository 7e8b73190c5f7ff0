"""The plan from cover to rules sign, in the order in which a crew needs it."""

from boardgen._documents.flow import Flow
from boardgen._drawing.items import Page
from boardgen._drawing.paper_sizes import A4
from boardgen._drawing.transform import fitted
from boardgen._ground.painting.ground_picture import ground, picture
from boardgen._ground.plan.drafting import centimetres, exact_metres, metres
from boardgen._ground.plan.jump_pages import jump_pages
from boardgen._ground.plan.method import method
from boardgen._ground.plan.number_map import number_map
from boardgen._ground.plan.setting_out import setting_out
from boardgen._ground.plan.site_plan import site_drawing
from boardgen._ground.plan.stencil_list import stencil_list
from boardgen._ground.plan.supplies import paint_name, shopping
from boardgen._ground.plan.timetable_pages import time_on_site, timetable_pages
from boardgen._ground.project import Project
from boardgen._paper.board_facts import board_facts, print_name
from boardgen._paper.pack.rules_page import rules_page
from boardgen._themes.look import Look


def key_facts(project: Project, look: Look) -> dict[str, str]:
    words, painting = look.words, project.painting
    pace = words("report.turn", seconds=words.short(project.turn_seconds))
    return {
        "size": f"{exact_metres(painting.width, words)} × {exact_metres(painting.height, words)} m",
        "ground": f"{metres(painting.extent.width, words)} × {metres(painting.extent.height, words)} m",
        "squares": words(
            "plan.squares_value" if painting.board.track.is_plain else "plan.walled_value",
            step=centimetres(painting.step_width, words),
            side=centimetres(painting.side, words),
            line=centimetres(painting.line_width, words),
        ),
        "style": f"{words(f'styles.{painting.style}')}; {paint_name(project.system, words)}",
        "game": f"{board_facts(painting.board, look, project.minutes)}. {pace}",
    }


def _cover(flow: Flow, project: Project) -> None:
    look, words = flow.look, flow.look.words
    flow.title(flow.caption, f"{look.title}  ·  {flow.name}")
    flow.add(fitted(picture(project.painting), flow.figure(flow.room - 74, 5), ground(project.painting)))
    facts = key_facts(project, look) | {"time": time_on_site(project, words)}
    flow.table([], [[words(f"plan.fact_{key}"), value] for key, value in facts.items()], (2, 3))
    flow.note(words("plan.read_first"))


def plan_pages(project: Project, look: Look) -> list[Page]:
    painting, name = project.painting, print_name(project.painting.board, look)
    flow = Flow(look, look.words("plan.repaint_plan" if project.repaint else "plan.title"), name, points=9.5)
    _cover(flow, project)
    shopping(flow, project)
    timetable_pages(flow, project)
    method(flow, project)
    if not project.repaint:
        if project.fit:
            site_drawing(flow, painting, project.fit)
        setting_out(flow, painting, on_site=project.fit is not None)
    stencil_list(flow, project.kit)
    jump_pages(flow, project)
    number_map(flow, project)
    return [*flow.pages(), rules_page(painting.board, look, A4, name, cards=True, on_ground=True)]
