"""Each day's work on a page of its own, for the crew's pocket."""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from itertools import groupby

from boardgen._documents.flow import Flow
from boardgen._drawing.box import Box
from boardgen._drawing.items import Shape, Stamp
from boardgen._drawing.shapes import line
from boardgen._drawing.text.typeset import Align, Style, paragraph, wrapped_height
from boardgen._ground.painting.palette import PaintColour
from boardgen._ground.plan.day_entries import DayEntries, Entry, Line, plot_named, volume
from boardgen._ground.plan.day_layouts import (
    LAYOUTS,
    OVER_PAGES,
    YARD_LAYOUTS,
    YARD_OVER_PAGES,
    YARD_SQUEEZED,
    Layout,
)
from boardgen._ground.plan.shopping_list import material_name
from boardgen._ground.plan.step_maps import StepMaps
from boardgen._ground.plan.times import clock
from boardgen._ground.plan.timetable_pages import main_work
from boardgen._ground.project import Project
from boardgen._ground.timetable.steps import Step

_GUTTER, _PADDING, _SWATCH, _HEADING = 5.0, 0.7, 4.8, 10.0
#: In ems: the room for a tick box, for it with the times, and for the number of painters.
_TICK, _TIME, _CREW = 1.15, 7.7, 5.2
#: On paper: a smaller square cannot be counted on a map, and a larger map leaves no room for words.
_LEAST_SQUARE, _WIDEST_IN_COLUMN = 1.7, 42.0
#: So few are not worth a page of their own.
_FEW_ENTRIES = 5


class DayPages:
    def __init__(self, flow: Flow, project: Project, parts_of: Callable[[Step], str]) -> None:
        self.flow, self.project, self.words = flow, project, flow.look.words
        self.parts_of, self.has_several = parts_of, len(project.plots) > 1
        self.maps = {each.name: StepMaps(each.painting, flow.look) for each in project.plots}
        #: In ems: the day's longest words beside a strip.
        self._colour_width = 0.0
        #: The entries that keep their key: the first band after each move to a game.
        self._first_bands: list[Entry] = []
        #: By the page's index in the flow: what a PDF stores once for all the maps that show it.
        self.stamps: dict[int, list[Stamp]] = {}
        #: While layouts are tried, everything is measured and nothing is drawn.
        self._is_drawing = True
        self._height = cache(wrapped_height)

    def _write(self, text: Line, box: Box, style: Style, align: Align = "left") -> float:
        """From the top of `box`. Gives its height."""
        left = box.left + _SWATCH * bool(text.colour)
        if self._is_drawing:
            if text.colour:
                patch = Box(box.left, box.top - style.line_height + 0.4, left - 1.1, box.top - 0.4)
                self.flow.add([Shape(patch.polygon(), text.colour.hex, self.flow.look.theme.ink, 0.2)])
            self.flow.add(paragraph(text.text, left, box.top, box.right - left, style, align).items)
        return self._height(text.text, style, round(box.right - left, 6))

    def _stamp(self, stamp: Stamp) -> None:
        self.stamps.setdefault(len(self.flow.sheets) - 1, []).append(stamp)

    def _map(self, entry: Entry, box: Box, size: float) -> Box:
        """In the top right corner of `box`. Gives the room that it takes."""
        maps = self.maps[entry.plot]
        width, height = maps.room(size)
        room = box._replace(left=box.right - width, bottom=box.top - height)
        if self._is_drawing:
            corner = complex(room.left, room.bottom)
            self._stamp(maps.background(size, corner))
            self.flow.add(
                maps.band(entry.zone, size, corner)
                if entry.zone
                else maps.parts(entry.steps[0], size, corner)
            )
        return room

    def _first_line(self, entry: Entry, box: Box, style: Style, plain: Style) -> float:
        """The times, the work and the crew."""
        em = style.size
        if entry.crew is None:
            self._write(Line(entry.time), box._replace(left=box.left + style.width("□ ")), style)
        else:
            self._write(Line(f"□ {entry.time}"), box, style)
        room = box._replace(left=box.left + _TIME * em, right=box.right - _CREW * em)
        told = f"{entry.game} · {entry.title.text}" if entry.game else entry.title.text
        if entry.game and style.width(told) > room.width:
            height = self._write(Line(entry.game), room, style)
            below = box._replace(left=box.left + _TICK * em, top=box.top - height)
            height += self._write(entry.title, below, style)
        else:
            height = self._write(entry.title._replace(text=told), room, style)
        return max(height, self._write(Line(entry.crew or ""), box._replace(left=room.right), plain, "right"))

    def _band(self, entry: Entry, zone: Box, box: Box, layout: Layout, style: Style) -> float:
        """Each colour has a strip of the band. Gives the bottom."""
        key, top = Box(box.right, box.top, box.right, box.top), box.top
        left = box.left + (0 if layout.is_stacked else self._colour_width * style.size + _SWATCH + 1)
        spare = box.right - left - layout.strip_height * zone.width / zone.height
        maps = self.maps[entry.plot]
        if not layout.drops_keys or entry in self._first_bands or spare > maps.room(layout.key_size)[0]:
            key = self._map(entry, box._replace(top=top + 1), layout.key_size)
        scale = max(zone.width / (key.left - left), zone.height / layout.strip_height)
        # Strips of rings and curves would read as one picture if they lay close.
        gap = 0.5 if maps.painting.guides.is_empty else 1.5
        for each in entry.lines:
            # Below the key, words have the column's whole width.
            row = box._replace(top=top, right=key.left if top > key.bottom else box.right)
            below = top - self._write(each, row, style)
            if each.shown:
                top = below if layout.is_stacked else top - 0.3
                if self._is_drawing:
                    self._stamp(maps.strip(each.shown, zone, scale, complex(left, top)))
                below = min(below, top - zone.height / scale - gap)
            if each.batch:
                below -= self._write(
                    Line(each.batch), row._replace(left=row.left + _SWATCH, top=below), style
                )
            top = below
        return min(top, key.bottom)

    def _entry(self, entry: Entry, box: Box, layout: Layout) -> float:
        """From the top of `box`. Gives its height."""
        look, top = self.flow.look, box.top
        plain = look.regular(layout.points, look.quiet if entry.crew is None else None)
        has_map = bool(entry.zone) or any(
            self.maps[step.plot].patches(step) for step in entry.steps if step.parts
        )
        box = box._replace(top=top - _PADDING)
        below = box.top - self._first_line(entry, box, look.bold(layout.points) if has_map else plain, plain)
        box = box._replace(left=box.left + _TICK * plain.size, top=below)
        if entry.zone:
            return top - self._band(entry, entry.zone, box, layout, plain) + _PADDING
        bottom = below
        if has_map:
            room = self._map(entry, box, max(layout.map_size, self._least_map(entry)))
            box, bottom = box._replace(right=room.left), room.bottom
        for each in entry.lines:
            box = box._replace(top=box.top - self._write(each, box, plain))
        return top - min(bottom, box.top) + _PADDING

    def _least_map(self, entry: Entry) -> float:
        painting = self.maps[entry.plot].painting
        extent, side = painting.extent, painting.side
        return min(_WIDEST_IN_COLUMN, max(extent.width, extent.height) / side * _LEAST_SQUARE)

    def _measured(self, entry: Entry, box: Box, layout: Layout) -> float:
        self._is_drawing = False
        height = self._entry(entry, box, layout)
        self._is_drawing = True
        return height

    def _columns(self, layout: Layout) -> list[Box]:
        return self.flow.box._replace(top=self.flow.top).columns(layout.columns, _GUTTER)

    def _fits(self, entries: list[Entry], layout: Layout) -> bool:
        column = self._columns(layout)[0]
        # Counting the lines rules most layouts out before any text is wrapped.
        lines = sum(1 + len(entry.lines) + sum(bool(each.batch) for each in entry.lines) for entry in entries)
        if lines * self.flow.look.regular(layout.points).line_height > layout.columns * column.height:
            return False
        return all(page == 1 for page in self._pages(entries, layout))

    def _pages(self, entries: list[Entry], layout: Layout) -> Iterator[int]:
        """Which of the day's pages each entry falls on."""
        column = self._columns(layout)[0]
        used, room = 0, column.height
        for entry in entries:
            height = self._measured(entry, column, layout)
            if height > room:
                used += 1
                room = column.height if used < layout.columns else self.flow.box.height - _HEADING
            room -= height
            yield used // layout.columns + 1

    def _layout(self, entries: list[Entry]) -> Layout:
        for layout in YARD_LAYOUTS if self.has_several else LAYOUTS:
            if self._fits(entries, layout):
                return layout
        if not self.has_several:
            return OVER_PAGES
        pages = {each: list(self._pages(entries, each)) for each in YARD_OVER_PAGES}
        best = min(pages, key=lambda each: pages[each][-1])
        last = pages[best][-1]
        if pages[best].count(last) <= _FEW_ENTRIES and max(self._pages(entries, YARD_SQUEEZED)) < last:
            return YARD_SQUEEZED
        return best

    def _supplies(self, steps: list[Step]) -> list[Line]:
        words, base = self.words, Counter[PaintColour | None]()
        for step in steps:
            base[step.colour] += step.base_ml
        things = [
            Line(
                f"{colour.short_label(words) if colour else words('materials.primer')} {volume(amount, words)}",
                colour,
            )
            for colour, amount in base.items()
            if amount
        ]
        if hardener := sum(step.hardener_ml for step in steps):
            things.append(Line(f"{words('materials.hardener')} {volume(hardener, words)}"))
        if tape := math.ceil(sum(step.tape_m for step in steps)):
            things.append(Line(f"{material_name(self.project, 'tape', words)}: {words.number(tape)} m"))
        return things + [Line(words("materials.grit"))] * any(step.work == "grit" for step in steps)

    def _to_bring(self, things: list[Line]) -> None:
        flow = self.flow
        box = flow.box._replace(top=flow.top)
        for index, thing in enumerate([Line(self.words("plan.bring")), *things]):
            style = (flow.look.regular if index else flow.look.bold)(flow.points)
            width = _SWATCH * bool(thing.colour) + style.width(thing.text)
            if index and width > box.width:
                box = flow.box._replace(top=flow.top)
            flow.top = min(flow.top, box.top - self._write(thing, box, style) - 0.4)
            box = box._replace(left=box.left + width + 3.5)
        flow.top -= 1.2

    def _goes_round_shapes(self, step: Step) -> bool:
        if not self.project.repaint or step.method != "fills":
            return False
        brief = self.project.brief(plot_named(self.project, step.plot))
        return brief.goes_round_shapes and bool(brief.painting.silhouettes)

    def _head(self, steps: list[Step]) -> None:
        flow, words = self.flow, self.words
        flow.new_page()
        day = words("plan.day_of", day=steps[0].day, days=self.project.days)
        hours = words("plan.day_hours", arrive=clock(steps[0].start), leave=clock(steps[-1].end))
        flow.heading(f"{day}  ·  {hours}")
        told = [
            f"{main_work(self.project, steps, words)}.",
            *[words("plan.not_earlier")] * (steps[0].start > 0),
        ]
        flow.text(" ".join(told), gap=1.2)
        if things := self._supplies(steps):
            self._to_bring(things)
        keys = {
            "map_key": any(step.parts for step in steps),
            "games_key": self.has_several and any(step.zone for step in steps),
            "band_key": any(step.zone for step in steps),
            "cut_in_key": any(step.cuts_in for step in steps),
            "round_key": any(self._goes_round_shapes(step) for step in steps),
            "tape_key": any(step.work == "tape" for step in steps),
            "scuff_key": any(step.work == "scuff" for step in steps),
            "mix_key": any(step.hardener_ml for step in steps),
        }
        if notes := [words(f"plan.{key}") for key, is_needed in keys.items() if is_needed]:
            flow.text(" ".join(notes), flow.look.regular(8), 1.5)

    def _day(self, steps: list[Step]) -> None:
        flow, entries = self.flow, list(DayEntries(self.project, steps, self.parts_of, self.words))
        style = flow.look.regular(flow.points)
        beside_strips = {each.text for entry in entries for each in entry.lines if each.shown}
        self._colour_width = max(map(style.width, beside_strips), default=0) / style.size
        visits = groupby((entry for entry in entries if entry.zone), lambda entry: entry.plot)
        self._first_bands = [next(bands) for _, bands in visits]
        self._head(steps)
        layout = self._layout(entries)
        box, *others = self._columns(layout)
        plot = ""
        for entry in entries:
            if self._measured(entry, box, layout) > box.height:
                if not others:
                    flow.new_page()
                    flow.heading(self.words("plan.day_continued", day=steps[0].day))
                box, *others = others or self._columns(layout)
            moves, plot = self.has_several and entry.plot not in ("", plot), entry.plot or plot
            rule = (flow.look.theme.ink, 0.5) if moves else (flow.hairline, 0.2)
            flow.add([Shape(line((box.left, box.top), (box.right, box.top)), None, *rule)])
            box = box._replace(top=box.top - self._entry(entry, box, layout))

    def write(self) -> None:
        for _, steps in groupby(self.project.steps, lambda step: step.day):
            self._day(list(steps))
        self.flow.new_page()
