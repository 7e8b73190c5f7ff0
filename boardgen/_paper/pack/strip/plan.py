"""Fitting a strip to the page: its width, its size of type, and what goes on each panel."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import chain, product
from typing import NamedTuple

from boardgen._common.units import POINT
from boardgen._drawing.box import Box
from boardgen._drawing.text.fitting import no_room_for
from boardgen._paper.pack.strip.cells import Arrangement, Cells
from boardgen._paper.pack.strip.cover import Cover
from boardgen._paper.pack.strip.entries import Entry, Section, in_figures, shortened
from boardgen._paper.pack.strip.stars import stars_height
from boardgen._themes.look import Look

#: Between cells, and between them and a line to cut or fold.
GAP, EDGE = 0.5, 1.0
#: Points of type and millimetres of picture, from the most comfortable to the least that a child can use.
_SIZES = ((12.0, 18.0), (10.5, 14.0), (9.01, 12.0), (9.01, 9.5))
#: In millimetres: enough to match a picture with the one on the board.
_THUMBNAIL = 7.0
#: How many letters of a question are kept.
_WHOLE, _OPENING, _FEWEST_LETTERS = 10_000, 60, 24
_NARROWEST = 58.0
#: How much taller than it must be a panel is made, where the page has room.
_AIR = 1.25
#: The cover may overhang the folded panels, but be no more than this many times as tall.
_TALLEST_COVER = 1.6
#: No page holds more, so no attempt is made.
_MOST_ON_A_PAGE = 400
#: Each with the number of cells side by side. Words take the first that fits, and pictures the shortest.
_FOR_WORDS: tuple[tuple[Arrangement, int], ...] = (
    ("line", 1),
    ("line", 2),
    ("tile", 1),
    ("line", 3),
    ("tile", 2),
    ("tile", 3),
)
_FOR_PICTURES: tuple[tuple[Arrangement, int], ...] = (
    ("tile", 3),
    ("tile", 4),
    ("tile", 6),
    ("side", 1),
    ("side", 2),
    ("side", 3),
    ("line", 1),
    ("line", 2),
)


class Line(NamedTuple):
    """Cells side by side, each with its width."""

    cells: list[tuple[Entry, Arrangement, float]]
    height: float


class Panel(NamedTuple):
    section: Section
    numbers: range
    lines: list[Line]


class _Format(NamedTuple):
    #: How many strips of this width lie side by side on a page.
    abreast: int
    letters: int
    points: float
    #: With 0, only the pictures that the checker cannot do without are kept, at their least size.
    picture: float
    may_split_rows: bool = False


@dataclass(frozen=True)
class Plan:
    """A strip that is longer than the page comes in several `pieces`. The first begins with the cover."""

    cover: Cover
    cells: Cells
    points: float
    width: float
    cover_height: float
    panel_height: float
    pieces: list[list[Panel]]

    @property
    def total_width(self) -> float:
        return self.width * len(self.pieces)


def heading_height(points: float) -> float:
    return points * POINT * 1.2


def tab_height(points: float) -> float:
    """Of the tab by which a piece is glued to the one before."""
    return points * POINT * 2.6


def _shared_out(leasts: list[float], slots: int, width: float) -> list[float]:
    """Equal widths, but a cell with a long word borrows from its neighbours."""
    room = width - GAP * (slots - 1)
    if sum(leasts) > room:
        room, slots = width - GAP * (len(leasts) - 1), len(leasts)
    for least in sorted(leasts, reverse=True):
        if slots > 1 and least > room / slots:
            room, slots = room - least, slots - 1
    return [min(width, max(least, room / slots)) for least in leasts]


def _lines(section: Section, cells: Cells, wanted: Arrangement, slots: int, width: float) -> list[Line]:
    if section.kind == "stars":
        return [Line([], stars_height(len(section.numbers)))]
    rows: list[list[tuple[Entry, Arrangement, float]]] = [[]]
    for entry in section.entries:
        arrangement = wanted if cells.least_width(entry, wanted) <= width else "tile"
        least = cells.least_width(entry, arrangement)
        if entry.is_asked_from_strip and len(entry.text) > _FEWEST_LETTERS:
            least = width
        if rows[-1] and (len(rows[-1]) == slots or sum(cell[2] + GAP for cell in rows[-1]) + least > width):
            rows.append([])
        rows[-1].append((entry, arrangement, least))
    lines = []
    for row in rows:
        widths = _shared_out([least for _, _, least in row], slots, width)
        sized = [(entry, arrangement, own) for (entry, arrangement, _), own in zip(row, widths, strict=True)]
        lines.append(Line(sized, max(cells.height(*cell) for cell in sized) + GAP))
    return lines


def _panels(section: Section, lines: list[Line], room: float) -> Iterator[Panel]:
    start, held, used = section.numbers.start, list[Line](), 0.0
    for line in lines:
        if held and used + line.height > room + 1e-6:
            stop = line.cells[0][0].number
            yield Panel(section, range(start, stop), held)
            start, held, used = stop, [], 0.0
        held.append(line)
        used += line.height
    yield Panel(section, range(start, section.numbers.stop), held)


class Planner:
    """Finds the most readable form of one strip for a share of the page's `area`."""

    def __init__(self, sections: list[Section], cover: Cover, look: Look, area: Box) -> None:
        self._sections, self._cover, self._look, self._area = sections, cover, look, area
        self._entries = [entry for section in sections for entry in section.entries]
        self._has_pictures = any(entry.picture for entry in self._entries)
        self._sizes = [(max(points, look.min_text + 0.01), picture) for points, picture in _SIZES]
        self._sizes = self._sizes if self._has_pictures else self._sizes[:-1]
        longest = max(len(entry.text) for entry in self._entries)
        self._cuts = [_WHOLE, *(letters for letters in (_OPENING, _FEWEST_LETTERS) if letters < longest)]
        self.most_abreast = max(1, int(area.width / _NARROWEST))
        self._plan, self._measured = cache(self._make_plan), cache(self._measure)

    def _measure(self, letters: int, points: float, picture: float) -> tuple[list[Section], Cells]:
        sections = [shortened(section, self._look.fonts.regular, letters) for section in self._sections]
        sections = sections if picture else list(map(in_figures, sections))
        entries = [entry for section in sections for entry in section.entries]
        return sections, Cells(entries, self._look, points, picture or _SIZES[-1][1])

    def _folded(self, form: _Format, lined: list[tuple[Section, list[Line]]], cells: Cells) -> Plan | None:
        """With the height of panel that takes the fewest pieces. A concertina's panels are all alike."""
        width, length = self._area.width / form.abreast, self._area.height
        frame, joined = heading_height(form.points) + 2 * EDGE - GAP, length - tab_height(form.points)
        least = frame + max(line.height for _, lines in lined for line in lines)
        if not form.may_split_rows:
            rows = (
                sum(line.height for line in lines) for section, lines in lined if section.kind == "squares"
            )
            least = max(least, frame + max(rows, default=0))
        cover = self._cover.height(width, form.points)
        least, under_cover = max(least, cover / _TALLEST_COVER), length - cover
        heights = {
            room / count for room in (under_cover, joined) for count in range(1, int(room / least) + 1)
        }
        plans = []
        for height in sorted(heights):
            panels = [panel for each in lined for panel in _panels(*each, height - frame)]
            first, later = int(under_cover / height + 1e-6), int(joined / height + 1e-6)
            if len(panels) <= first:
                fullest = frame + max(sum(line.height for line in panel.lines) for panel in panels)
                height = min(under_cover / len(panels), max(least, fullest * _AIR))
                cover = min(max(cover, height), length - height * len(panels), cover * _AIR)
                return Plan(self._cover, cells, form.points, width, cover, height, [panels])
            if later:
                rest = (panels[start : start + later] for start in range(first, len(panels), later))
                plans.append(
                    Plan(self._cover, cells, form.points, width, cover, height, [panels[:first], *rest])
                )
        return min(plans, key=lambda plan: len(plan.pieces), default=None)

    def _make_plan(self, form: _Format, may_break_words: bool = False) -> Plan | None:
        (sections, cells), width = self._measured(*form[1:4]), self._area.width / form.abreast
        widest = max(cells.least_width(entry, "tile") for section in sections for entry in section.entries)
        if max(widest + 2 * EDGE, self._cover.least_width(form.points)) > width and not may_break_words:
            return None
        plans = []
        has_pictures = any(entry.picture for section in sections for entry in section.entries)
        for arrangement, slots in _FOR_PICTURES if has_pictures else _FOR_WORDS:
            lined = [(each, _lines(each, cells, arrangement, slots, width - 2 * EDGE)) for each in sections]
            if plan := self._folded(form, lined, cells):
                if len(plan.pieces) == 1:
                    return plan
                plans.append(plan)
        return min(plans, key=lambda plan: len(plan.pieces), default=None)

    def within(self, abreast: int) -> Plan | None:
        """For so many strips to a page. One piece matters most, then whole questions, then large type."""
        if len(self._entries) > _MOST_ON_A_PAGE:
            return None
        widths = range(self.most_abreast, abreast - 1, -1)
        # Only to save paper do pictures give way, or shrink further.
        thrifty = [*((points, 0.0) for points, _ in self._sizes[:-1]), (self._sizes[-1][0], _THUMBNAIL)]
        thrifty = thrifty if self._has_pictures and abreast > 1 else []
        forms = chain(product(self._cuts, self._sizes, widths), product(self._cuts, thrifty, widths))
        for letters, size, narrow in forms:
            if (plan := self._plan(_Format(narrow, letters, *size))) and len(plan.pieces) == 1:
                return plan
        if abreast > 1:
            return None
        for splits, letters, size, narrow in product(
            (False, True), self._cuts, self._sizes, reversed(widths)
        ):
            if (plan := self._plan(_Format(narrow, letters, *size, splits))) and len(plan.pieces) <= narrow:
                return plan
        return None

    def over_pages(self) -> Plan:
        """For a strip that no page holds. Only a word that is wider than the page is broken."""
        forms = [_Format(each, _OPENING, *self._sizes[-1], True) for each in range(1, self.most_abreast + 1)]
        whole = [plan for form in forms if (plan := self._plan(form))]
        plans: list[Plan | None] = [*whole] or [self._plan(forms[0], True)]
        if not (found := [plan for plan in plans if plan]):
            texts = (
                text
                for entry in self._entries
                for text in (entry.answer, entry.text * entry.is_asked_from_strip)
            )
            raise no_room_for(max(texts, key=len), "min_text" if self._look.min_text else "tasks")
        return min(found, key=lambda plan: math.ceil(plan.total_width / self._area.width - 1e-6))
