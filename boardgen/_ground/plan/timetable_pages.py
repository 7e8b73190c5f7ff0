"""The timetable, day by day."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby

from boardgen._common.wording import Wording
from boardgen._documents.flow import Flow, Swatch, TableEntry
from boardgen._ground.painting.ground_lines import strips
from boardgen._ground.painting.painting import Painting
from boardgen._ground.plan.method import waits
from boardgen._ground.plan.supplies import duration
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


def ranges(numbers: Iterable[int]) -> str:
    runs = (
        [each for _, each in run]
        for _, run in groupby(enumerate(sorted(set(numbers))), lambda at: at[1] - at[0])
    )
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs)


def _squares_in(painting: Painting, strip: int) -> list[int]:
    box, track = strips(painting.extent, painting.side, painting.line_width)[strip - 1], painting.board.track
    return [each for each in track.numbers if box.bottom < painting.cell(each).centre[1] < box.top]


def _where(painting: Painting, step: Step, words: Wording) -> str:
    """Its parts in a crew's words. A snake goes by its head's square, and a ladder by its foot's."""
    own = {each.owner: each for each in painting.patches if step.colour in (None, each.colour)}
    found: dict[str, list[int]] = defaultdict(list)
    for part in step.parts:
        kind, *numbers = part.split("-")
        if part == "fill-start":
            kind, numbers = "pad", []
        elif step.colour and own[part].stage == "marks":
            kind = f"{kind}_marks"
        if kind in ("lines", "walls"):
            is_all = all(each in step.parts for each in own if each.startswith(kind))
            found[f"all_{kind}" if is_all else kind] += (
                [] if is_all else _squares_in(painting, int(numbers[0]))
            )
        else:
            found[kind] += map(int, numbers[:1])
    told = (
        words(
            f"parts.{'edge' if kind in ('lines', 'walls') and not found[kind] else kind}",
            squares=ranges(found[kind]),
        )
        for kind in sorted(found, key=list(words.raw("parts")).index)
    )
    return "; ".join(told)


def _clock(start: int, end: int) -> str:
    return "–".join(f"{(_MORNING + each) // 60 % 24:02}:{each % 60:02}" for each in (start, end))


def _row(project: Project, step: Step, words: Wording) -> list[TableEntry]:
    work: TableEntry = words(
        "work.fence" if step.work == "set_up" and project.repaint else f"work.{step.work}"
    )
    if step.colour:
        key = "work.paint" if project.coats > 1 else "work.only_coat"
        work = Swatch(step.colour.hex, words(key, colour=step.colour.short_label(words), coat=step.coat))
    batch = " + ".join(words.number(each) for each in (step.base_ml, step.hardener_ml) if each)
    batch = f"{words.number(step.base_ml / 1000, 1)} L" if step.work == "prime" else batch
    is_all_tracing = step.work == "trace" and not step.parts[0].startswith("number")
    where = words("parts.traced") if is_all_tracing else _where(project.painting, step, words)
    return [f"□ {_clock(step.start, step.end)}", work, where, batch, str(step.painters)]


def _rows(project: Project, steps: Iterable[Step], words: Wording) -> Iterator[list[TableEntry]]:
    free_from = 0
    for step in steps:
        if step.start - free_from >= _LEAST_WAIT:
            yield [_clock(free_from, step.start), words("work.wait"), "", "", ""]
        yield _row(project, step, words)
        free_from = step.end


def timetable_pages(flow: Flow, project: Project) -> None:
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
        flow.table(columns, list(_rows(project, steps, words)), (2.7, 3.9, 7.4, 2.6, 1.3), "rllrr")
