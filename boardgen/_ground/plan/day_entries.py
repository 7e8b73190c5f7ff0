"""A day's steps in the crew's words. What is done in one band is one entry, since each step of it takes minutes."""

import math
from collections.abc import Callable, Iterator
from itertools import groupby, takewhile
from typing import NamedTuple

from boardgen._common.wording import Wording
from boardgen._drawing.box import Box
from boardgen._ground.painting.palette import PaintColour
from boardgen._ground.plan.drafting import metres
from boardgen._ground.plan.times import clock, hours_and_minutes, span
from boardgen._ground.plot import Plot
from boardgen._ground.project import Project
from boardgen._ground.timetable.steps import Step

#: In minutes: the shortest wait that gets a line of its own.
_LEAST_WAIT = 5


class Line(NamedTuple):
    text: str
    colour: PaintColour | None = None
    #: In a band: the step whose parts are shown beside it.
    shown: Step | None = None
    #: What to mix for that step.
    batch: str = ""


class Entry(NamedTuple):
    time: str
    title: Line
    #: None for a wait, which has no steps.
    crew: str | None = None
    lines: tuple[Line, ...] = ()
    steps: tuple[Step, ...] = ()
    zone: Box | None = None
    #: The name of its game. Empty for a wait, and for what serves them all.
    plot: str = ""
    #: What the page calls that game, where there are several.
    game: str = ""


def work_name(project: Project, step: Step, words: Wording) -> str:
    if step.work == "set_up" and len(project.plots) > 1:
        return words("work.set_out")
    if step.work == "chalk" and project.brief(plot_named(project, step.plot)).has_guides:
        return words("work.chalk_guides")
    return words("work.fence" if step.work == "set_up" and project.repaint else f"work.{step.work}")


def plot_named(project: Project, name: str) -> Plot:
    return next(each for each in project.plots if each.name == name)


def volume(millilitres: int, words: Wording) -> str:
    if millilitres < 1000:
        return f"{millilitres} ml"
    return f"{words.short(math.ceil(millilitres / 100) / 10)} L"


def _belongs(step: Step, group: list[Step]) -> bool:
    last, coats = group[-1], {each.coat for each in group if each.work == "paint"}
    if step.start - last.end >= _LEAST_WAIT or (step.zone, step.plot) != (last.zone, last.plot):
        return False
    if not step.zone:
        return step.work == last.work == "wash"
    starts_anew = step.work in ("scuff", "tape") or (step.work == "paint" and step.coat not in coats)
    return not (coats and starts_anew)


def _groups(steps: list[Step]) -> list[list[Step]]:
    groups: list[list[Step]] = []
    for index, step in enumerate(steps):
        # Tools that are washed halfway through a band do not part it.
        if step.work == "wash" and groups:
            following = next((each for each in steps[index:] if each.work != "wash"), step)
            if following.zone and _belongs(following._replace(start=step.start), groups[-1]):
                step = step._replace(zone=following.zone, plot=following.plot)
        if groups and _belongs(step, groups[-1]):
            groups[-1].append(step)
        else:
            groups.append([step])
    return groups


def _served(step: Step, day: list[Step]) -> list[Step]:
    """The steps that paint with the batch that `step` mixes."""
    later = (
        each for each in day[day.index(step) + 1 :] if each.work == "paint" and each.colour == step.colour
    )
    return [step, *takewhile(lambda each: not each.base_ml, later)]


class DayEntries:
    def __init__(
        self, project: Project, day: list[Step], parts_of: Callable[[Step], str], words: Wording
    ) -> None:
        self.project, self.day, self.parts_of, self.words = project, day, parts_of, words

    def _coat(self, step: Step) -> list[str]:
        return [self.words("work.coat", coat=step.coat)] * (self.project.coats > 1)

    def _paint(self, step: Step, colour: PaintColour, *more: str) -> Line:
        words = self.words
        method = words("work.methods.cut_in" if step.cuts_in else f"work.methods.{step.method}")
        text = ", ".join([colour.short_label(words), method, *more])
        if not step.base_ml:
            return Line(text, colour, step, self._brought(step))
        batch = " + ".join(words.number(each) for each in (step.base_ml, step.hardener_ml) if each)
        key, served = "plan.mix_batch" if step.hardener_ml else "plan.pour_batch", _served(step, self.day)
        told = words(key, batch=batch, until=clock(served[-1].end))
        if others := dict.fromkeys(self._title(each) for each in served if each.plot != step.plot):
            told = words("plan.batch_runs_on", batch=told, games=", ".join(others))
        return Line(text, colour, step, told)

    def _title(self, step: Step) -> str:
        return plot_named(self.project, step.plot).title

    def _brought(self, step: Step) -> str:
        """Where a step's batch comes from, if that is another game."""
        earlier = reversed(self.day[: self.day.index(step)])
        last = next((each for each in earlier if each.work == "paint" and each.colour == step.colour), step)
        return self.words("plan.batch_brought", game=self._title(last)) if last.plot != step.plot else ""

    def _work(self, steps: list[Step]) -> str:
        """With the colours whose tools are washed, or the amount of primer or tape."""
        step, words = steps[0], self.words
        things = [each.colour.short_label(words) for each in steps if each.colour]
        things += [volume(step.base_ml, words)] * bool(step.base_ml)
        things += [f"{words.number(math.ceil(step.tape_m))} m"] * bool(step.tape_m)
        name = work_name(self.project, step, words)
        return f"{name}: {', '.join(things)}" if things else name

    def _band(self, steps: list[Step], zone: Box) -> tuple[Line, list[Line]]:
        plot = plot_named(self.project, steps[0].plot)
        words, lines, corner = self.words, list[Line](), plot.painting.layout.corners[0]
        own = (step.zone for step in self.day if step.plot == plot.name)
        if any(other and other != zone and other.top == zone.top for other in own):
            left, right = (metres(edge - corner.real, words, 1) for edge in (zone.left, zone.right))
            lines.append(Line(words("plan.band_length", left=left, right=right)))
        for is_paint, run in groupby(steps, lambda step: step.work == "paint"):
            if is_paint:
                lines += (self._paint(step, step.colour) for step in run if step.colour)
            else:
                lines.append(Line(". ".join(self._work([step]) for step in run)))
        near, far = (metres(edge - corner.imag, words, 1) for edge in (zone.bottom, zone.top))
        coat = next((self._coat(step) for step in steps if step.work == "paint"), [])
        return Line(", ".join([words("plan.band", near=near, far=far), *coat])), lines

    def _single(self, steps: list[Step]) -> tuple[Line, list[Line]]:
        step = steps[0]
        lines = [Line(told)] if step.parts and (told := self.parts_of(step)) else []
        if step.work == "paint" and step.colour:
            title = self._paint(step, step.colour, *self._coat(step))
            return title, [Line(title.batch)] * bool(title.batch) + lines
        earlier = [each for each in self.day[: self.day.index(step)] if each.work != "meal"]
        last = [(each.work, each.parts, each.plot) for each in earlier[-1:]]
        if last == [(step.work, step.parts, step.plot)] and not step.colour:
            return Line(self.words("plan.work_continued", work=self._work(steps))), lines
        return Line(self._work(steps)), lines

    def __iter__(self) -> Iterator[Entry]:
        words, free_from = self.words, self.day[0].start
        for group in _groups(self.day):
            start, end, zone = group[0].start, group[-1].end, group[0].zone
            if start - free_from >= _LEAST_WAIT:
                wait = f"{words('work.wait')}, {hours_and_minutes(start - free_from)}"
                yield Entry(span(free_from, start), Line(wait))
            title, lines = self._band(group, zone) if zone else self._single(group)
            crew = words.counted("plan.painters", max(step.painters for step in group))
            plot = group[0].plot
            game = self._title(group[0]) if plot and len(self.project.plots) > 1 else ""
            yield Entry(span(start, end), title, crew, tuple(lines), tuple(group), zone, plot, game)
            free_from = end
