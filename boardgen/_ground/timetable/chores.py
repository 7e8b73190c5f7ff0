"""The work among wet paint: one chore for each coat of each part, and what it must wait for."""

import math
from collections import defaultdict
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Message
from boardgen._drawing.shapes import together
from boardgen._ground.painting.painting import Painting, Patch
from boardgen._ground.painting.palette import PaintColour
from boardgen._ground.pose import posed
from boardgen._ground.timetable import effort
from boardgen._ground.timetable.footing import Footing
from boardgen._ground.timetable.steps import CrewBrief, Method, Work

MOST_CHORES = 30_000


class Kind(NamedTuple):
    """What the chores of one step have in common."""

    work: Work
    method: Method | None = None
    colour: PaintColour | None = None
    coat: int | None = None


@dataclass(eq=False)
class Chore:
    kind: Kind
    part: str
    #: For one painter.
    minutes: float
    cells: int
    #: Sorts from the far row to the near one.
    place: tuple[float, float]
    area: float = 0
    #: Each must be done; and if it is paint, dry enough for the next coat.
    after: list["Chore"] = field(default_factory=list)
    #: Its stencil covers these, so each must be touch-dry or still to come.
    lies_on: list["Chore"] = field(default_factory=list)


def rows(painting: Painting) -> list[BaseGeometry]:
    """All the ground, from the far row to the near one."""
    whole, boxes = painting.layout.footprint, painting.strips
    return [row for box in boxes[::-1] if (row := whole & box.polygon()).area]


def _method(brief: CrewBrief, patch: Patch) -> Method:
    if patch.stage == "fills" or patch.stage == "lines":
        return patch.stage
    return "stencil" if patch.stage == "numbers" and not brief.kit.numbers_are_traced else "brush"


def _parts(painting: Painting) -> list[Patch]:
    """The patches, merged into one for each owner and colour."""
    found: dict[tuple[str, PaintColour], list[Patch]] = defaultdict(list)
    for patch in painting.patches:
        found[patch.owner, patch.colour].append(patch)
    return [
        own[0]._replace(
            geometry=together(each.geometry for each in own) if own[1:] else own[0].geometry,
            brushed_edge=sum(each.brushed_edge for each in own),
        )
        for own in found.values()
    ]


class _Chores:
    def __init__(self, brief: CrewBrief, footing: Footing, longest: float) -> None:
        self.brief, self.footing, self.longest = brief, footing, longest
        self.all: list[Chore] = []
        self.parts = _parts(brief.painting)
        self.tree = shapely.STRtree([each.geometry for each in self.parts])
        #: By the part's index: its chores of every coat.
        self.coats: dict[int, list[Chore]] = defaultdict(list)

    def _at(self, kind: Kind, part: str, minutes: float, shape: BaseGeometry) -> Chore:
        (left, bottom, _, top), side = shape.bounds, self.brief.painting.side
        return Chore(kind, part, minutes, self.footing.cells(shape), (-((bottom + top) / 2 // side), left))

    def _add(self, chore: Chore) -> list[Chore]:
        """In equal shares, if it is too long for one step."""
        shares = max(1, math.ceil(chore.minutes / self.longest))
        if len(self.all) + shares > MOST_CHORES:
            raise BoardgenError(Message("timetable.too_long"), "prices")
        self.all += [
            replace(chore, minutes=chore.minutes / shares, area=chore.area / shares) for _ in range(shares)
        ]
        return self.all[-shares:]

    def _fills_under(self, shape: BaseGeometry) -> list[Chore]:
        under = sorted(self.tree.query(shape, "intersects"))
        return [chore for each in under if self.parts[each].stage == "fills" for chore in self.coats[each]]

    def _readying(self, patch: Patch, chore: Chore) -> list[Chore]:
        """What lies on a fill is taped or traced only when that is finished."""
        brief, speeds = self.brief, self.brief.speeds
        if patch.stage not in ("lines", "numbers") or not brief.painting.has_fills:
            return []
        fills = self._fills_under(patch.geometry)
        if patch.stage == "lines":
            minutes = effort.metres(2 * effort.length_of(patch), speeds.tape_m_per_hour)
            return self._add(replace(chore, kind=Kind("tape"), minutes=minutes, area=0, after=fills))
        if not brief.kit.numbers_are_traced:
            return fills
        minutes = effort.digit_tracing_minutes(brief, patch)
        return self._add(replace(chore, kind=Kind("trace"), minutes=minutes, area=0, after=fills))

    def paint(self) -> None:
        brief = self.brief
        for index, patch in enumerate(self.parts):
            method = _method(brief, patch)
            minutes = effort.painting_minutes(brief, patch, method)
            chore = self._at(Kind("paint", method, patch.colour), patch.owner, minutes, patch.geometry)
            chore.area, before = patch.geometry.area, self._readying(patch, chore)
            for coat in range(1, brief.coats + 1):
                if method == "lines" and coat == brief.coats:
                    tape = 2 * effort.length_of(patch)
                    minutes += effort.metres(tape, brief.speeds.pulling_tape_m_per_hour)
                before = self._add(
                    replace(chore, kind=chore.kind._replace(coat=coat), minutes=minutes, after=before)
                )
                self.coats[index] += before

    def lay_stencils(self) -> None:
        sheets: dict[str, list[BaseGeometry]] = defaultdict(list)
        for stencil in self.brief.kit.painted_through:
            outline = stencil.sheet.envelope
            for use in stencil.uses:
                sheets[use.owner].append(posed(outline, use.pose))
        for index, patch in enumerate(self.parts):
            if own := sheets.get(patch.owner):
                under = sorted({*self.tree.query(own, "intersects")[1].tolist()} - {index})
                for chore in self.coats[index]:
                    chore.lies_on = [other for each in under for other in self.coats[each]]

    def untape(self) -> None:
        """Tape that masks bare lines comes up when the squares beside it bear a painter."""
        painting, speed = self.brief.painting, self.brief.speeds.pulling_tape_m_per_hour
        ground = rows(painting)
        for row in ground:
            chore = self._at(
                Kind("untape"), "", effort.metres(effort.tape_length(painting), speed) / len(ground), row
            )
            self._add(replace(chore, after=self._fills_under(row.buffer(painting.line_width))))


def chores(brief: CrewBrief, footing: Footing, longest: float) -> list[Chore]:
    """Each comes after all that it waits for. None takes one painter more than `longest` minutes."""
    found = _Chores(brief, footing, longest)
    found.paint()
    found.lay_stencils()
    if brief.painting.has_bare_lines:
        found.untape()
    return found.all
