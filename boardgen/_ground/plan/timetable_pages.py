"""The timetable's first page: all the days at a glance, and the rules that hold on each."""

from collections import defaultdict

from boardgen._common.wording import Wording
from boardgen._documents.flow import Flow
from boardgen._ground.painting.painting import STAGES
from boardgen._ground.plan.day_entries import plot_named, work_name
from boardgen._ground.plan.shopping_list import duration, waits
from boardgen._ground.plan.times import days_needed, hours_and_minutes, span
from boardgen._ground.plot import Plot
from boardgen._ground.project import Project
from boardgen._ground.timetable.bands import KNEELING_ROOM, REACH
from boardgen._ground.timetable.steps import Step

#: Every day has these, so they tell no day from another.
_ROUTINE = ("unload", "wash", "meal", "pack")
_IN_A_BAND = ("tape", "scuff", "grit", "untape")
#: Other words for the stages of a game that has rings, discs or letters.
_OFF_GRID = {"fills": "fields", "numbers": "lettering"}
#: With this much room, the timetable shares a page with the end of a long shopping list.
_LEAST_ROOM = 170


def time_on_site(project: Project, words: Wording) -> str:
    crew, days = words.counted("plan.painters", project.painters), days_needed(project, words)
    return words("plan.time_value", days=days, crew=crew, walk=waits(project, words)["walk"])


def _work_on(project: Project, plot: Plot, steps: list[Step], words: Wording) -> list[str]:
    painted = {(part, step.colour) for step in steps if step.work == "paint" for part in step.parts}
    stages = {patch.stage for patch in plot.painting.patches if (patch.owner, patch.colour) in painted}
    names = _OFF_GRID if project.brief(plot).has_guides else {}
    what = ", ".join(words(f"work.stages.{names.get(each, each)}") for each in STAGES if each in stages)
    told = (
        words("work.painting", stages=what) if step.work == "paint" else work_name(project, step, words)
        for step in steps
        if step.work not in _ROUTINE
    )
    return list(dict.fromkeys(told))


def _work_by_game(project: Project, steps: list[Step], words: Wording) -> list[str]:
    """Games with the same work are told together. The small work of a band goes without saying."""
    own: dict[str, list[Step]] = defaultdict(list)
    for step in steps:
        if step.work not in (*_ROUTINE, *_IN_A_BAND):
            own[step.plot].append(step)
    common = dict.fromkeys(work_name(project, step, words) for step in own.pop("", []))
    titles: dict[str, list[str]] = defaultdict(list)
    for name, its_steps in own.items():
        plot = plot_named(project, name)
        told = (each[:1].lower() + each[1:] for each in _work_on(project, plot, its_steps, words))
        titles["; ".join(told)].append(plot.title)
    return [*common, *(f"{', '.join(games)}: {work}" for work, games in titles.items())]


def main_work(project: Project, steps: list[Step], words: Wording) -> str:
    if len(project.plots) > 1:
        return ". ".join(_work_by_game(project, steps, words))
    return ". ".join(_work_on(project, project.plots[0], steps, words))


def _day_row(project: Project, day: int, words: Wording) -> list[str]:
    if not (steps := [step for step in project.steps if step.day == day]):
        return [str(day), "–", "", words("plan.drying_day")]
    start, end = steps[0].start, steps[-1].end
    return [str(day), span(start, end), hours_and_minutes(end - start), main_work(project, steps, words)]


def _rules(project: Project, words: Wording) -> list[str]:
    system, told, works = project.system, waits(project, words), {step.work for step in project.steps}
    room = " × ".join(words.number(each / 10) for each in KNEELING_ROOM)
    rules = words.lines("plan.timetable_rules", room=room, reach=words.number(REACH // 10), **told)
    if len(project.plots) > 1:
        rules.append(words("plan.games_rule"))
    if system.longest_recoat_hours:
        rules.append(words("plan.longest_recoat", longest=duration(system.longest_recoat_hours, words)))
    if "tape" in works:
        rules.append(words("plan.tape_rule"))
    if system.pot_life_hours:
        rules.append(words("plan.pot_life", life=duration(system.pot_life_hours, words)))
    return [*rules, words("plan.wash_rule")]


def _every_day(flow: Flow, rules: list[str]) -> None:
    flow.heading(flow.look.words("plan.every_day"))
    flow.bullets(rules)


def overview(flow: Flow, project: Project) -> None:
    words = flow.look.words
    flow.heading(words("plan.order"), keep=_LEAST_ROOM)
    hours = {"hours": words.short(project.labour_hours), "site_hours": words.short(project.site_hours)}
    flow.text(words("plan.timetable_intro", time=time_on_site(project, words), **hours), gap=3)
    rows = [_day_row(project, day, words) for day in range(1, project.days + 1)]
    flow.table(words.lines("plan.day_columns"), rows, (1.3, 2.4, 2.2, 12), "rllll")
    rules = _rules(project, words)
    if len(project.plots) > 1:
        # After a long table, the rules go to the next page together.
        flow.need(flow.height_of(lambda aside: _every_day(aside, rules)) + 2.5)
    _every_day(flow, rules)
