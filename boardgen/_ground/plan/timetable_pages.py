"""The timetable, day by day."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from boardgen._common.wording import Wording
from boardgen._documents.flow import Flow, Swatch, TableEntry
from boardgen._ground.plan.shopping_list import duration, waits
from boardgen._ground.project import Project
from boardgen._ground.timetable.steps import Step

#: In minutes after midnight; and the shortest wait that gets a row of its own.
_MORNING, _LEAST_WAIT = 8 * 60, 5


def time_on_site(project: Project, words: Wording) -> str:
    days, crew = (
        words.counted("plan.dry_days", project.days),
        words.counted("plan.painters", project.painters),
    )
    return words("plan.time_value", days=days, crew=crew, walk=waits(project, words)["walk"])


def _clock(start: int, end: int) -> str:
    return "–".join(f"{(_MORNING + each) // 60 % 24:02}:{each % 60:02}" for each in (start, end))


def _row(project: Project, step: Step, where: str, words: Wording) -> list[TableEntry]:
    work: TableEntry = words(
        "work.fence" if step.work == "set_up" and project.repaint else f"work.{step.work}"
    )
    if step.colour:
        key = "work.paint" if project.coats > 1 else "work.only_coat"
        work = Swatch(step.colour.hex, words(key, colour=step.colour.short_label(words), coat=step.coat))
    batch = " + ".join(words.number(each) for each in (step.base_ml, step.hardener_ml) if each)
    batch = f"{words.number(step.base_ml / 1000, 1)} L" if step.work == "prime" else batch
    return [f"□ {_clock(step.start, step.end)}", work, where, batch, str(step.painters)]


def _rows(
    project: Project, steps: Iterable[Step], parts_of: Callable[[Step], str], words: Wording
) -> Iterator[list[TableEntry]]:
    free_from = 0
    for step in steps:
        if step.start - free_from >= _LEAST_WAIT:
            yield [_clock(free_from, step.start), words("work.wait"), "", "", ""]
        yield _row(project, step, parts_of(step), words)
        free_from = step.end


def timetable_pages(flow: Flow, project: Project, parts_of: Callable[[Step], str]) -> None:
    words, system, told = flow.look.words, project.system, waits(project, flow.look.words)
    flow.new_page()
    flow.heading(words("plan.order"))
    flow.text(
        words(
            "plan.timetable_intro", time=time_on_site(project, words), hours=words.short(project.labour_hours)
        )
    )
    rules = words.lines("plan.timetable_rules", **told)
    if system.pot_life_hours:
        rules.append(words("plan.pot_life", life=duration(system.pot_life_hours, words)))
    flow.bullets(rules)
    columns = words.lines("plan.timetable_columns")
    columns[3] = f"{words('plan.mix_column')}, ml" if system.hardener else columns[3]
    for day, steps in groupby(project.steps, lambda step: step.day):
        flow.need(34)
        flow.text(words("plan.day", day=day), flow.look.bold(flow.points * 1.15), 1)
        flow.table(columns, list(_rows(project, steps, parts_of, words)), (2.7, 3.9, 7.4, 2.6, 1.3), "rllrr")
