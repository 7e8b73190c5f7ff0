"""Small maps of a painting: all of it pale, and one step's parts dark."""

import cmath
import math
from collections import defaultdict

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._drawing.box import Box
from boardgen._drawing.colour import BLACK
from boardgen._drawing.items import Group, Item, Shape, Stamp
from boardgen._drawing.shapes import arrow_head, ellipse, line, together
from boardgen._drawing.text.typeset import label
from boardgen._ground.painting.painting import Painting, Patch
from boardgen._ground.plan.drafting import ACCENT, View
from boardgen._ground.timetable.steps import Step
from boardgen._themes.look import Look

#: On paper: the room at each side, for the letter A and for the arrow; and above.
_BESIDE, _ABOVE = 2.4, 1.0
#: A map tells this many points apart along its longer side.
_RESOLUTION = 400
_GROUND, _LINES, _SHAPES = "#f2f2f2", "#b4b4b4", "#c8c8c8"


def _in_black(patches: list[Patch], view: View) -> list[Item]:
    """Whatever their paint, so that white shows, and so does a copy without colour."""
    items: list[Item] = []
    # The edge keeps neighbouring fills apart, and thickens what would be too fine to see.
    for is_fill, edge in ((True, _GROUND), (False, BLACK)):
        if own := [each.geometry for each in patches if (each.stage == "fills") == is_fill]:
            items.append(Shape(view(together(own)), BLACK, edge, 0.15))
    return items


class StepMaps:
    def __init__(self, painting: Painting, look: Look) -> None:
        self.painting, self.look = painting, look
        extent, patches = painting.extent, painting.patches
        self._tolerance = min(max(extent.width, extent.height) / _RESOLUTION, painting.side / 25)
        # A number is too small to read here, so a block stands for it.
        outlines = [each.geometry.envelope if each.stage == "numbers" else each.geometry for each in patches]
        self._by_owner: dict[str, list[Patch]] = defaultdict(list)
        for patch, outline in zip(patches, outlines, strict=True):
            simple = outline if patch.stage == "lines" else self._simplified(outline)
            self._by_owner[patch.owner].append(patch._replace(geometry=simple))
        self._backgrounds: dict[float, list[Item]] = {}
        self._strips: dict[tuple[object, ...], list[Item]] = {}

    def _simplified(self, outline: BaseGeometry) -> BaseGeometry:
        simple = outline.simplify(self._tolerance, preserve_topology=False)
        return simple if simple.area > 0.6 * outline.area else outline

    def patches(self, step: Step) -> list[Patch]:
        """What the step works on, in its order. If there is nothing, it needs no map."""
        own = (patch for part in step.parts for patch in self._by_owner.get(part, ()))
        return [patch for patch in own if step.colour in (None, patch.colour)]

    def _scale(self, size: float) -> float:
        return max(self.painting.extent.width, self.painting.extent.height) / size

    def room(self, size: float) -> tuple[float, float]:
        """The width and height that a map takes if the painting's longer side is `size` on paper."""
        extent, scale = self.painting.extent, self._scale(size)
        return extent.width / scale + 2 * _BESIDE, extent.height / scale + _ABOVE

    def _view(self, size: float, corner: complex) -> View:
        extent, scale = self.painting.extent, self._scale(size)
        return View(scale, corner + _BESIDE - complex(extent.left, extent.bottom) / scale)

    def background(self, size: float, corner: complex) -> Stamp:
        """`corner` is the bottom left of the map's room."""
        if size not in self._backgrounds:
            painting, view = self.painting, self._view(size, 0)
            shapes = together(
                patch.geometry
                for own in self._by_owner.values()
                for patch in own
                if patch.stage in ("shapes", "signs")
            )
            self._backgrounds[size] = [
                Shape(view(painting.layout.footprint), _GROUND, _LINES, 0.12),
                Shape(view(painting.line_centres), None, _LINES, 0.12),
                *self._guides(painting.guides, view),
                Shape(view(painting.bold_centres), None, _LINES, 0.3),
                Shape(view(shapes), _SHAPES),
            ]
        return Stamp(self._backgrounds[size], Box(0, 0, *self.room(size)).inset(-1), corner.real, corner.imag)

    def _guides(self, guides: BaseGeometry, view: View) -> list[Item]:
        return [] if guides.is_empty else [Shape(view(guides.simplify(self._tolerance)), None, _LINES, 0.15)]

    def _arrow(self, start: complex, end: complex) -> list[Item]:
        neck = end - (end - start) / abs(end - start)
        return [
            Shape(line((start.real, start.imag), (neck.real, neck.imag)), None, ACCENT, 0.4),
            Shape(arrow_head(end.real, end.imag, math.degrees(cmath.phase(end - start)), 1.8, 1.5), ACCENT),
        ]

    def _corner_a(self, view: View) -> list[Item]:
        x, y = view.xy(self.painting.layout.corners[0])
        return [
            Shape(ellipse(x, y, 0.45, corners=8), ACCENT),
            label("A", x - 0.6, y, self.look.bold(6.5, ACCENT), "right", middle=True),
        ]

    def _marks(self, view: View, top: float) -> list[Item]:
        """Corner A, and an arrow from `top` towards the near edge, which is the way that the crew backs out."""
        extent = self.painting.extent
        start = view.at(complex(extent.right, top)) + 1.2
        length = max(2.5, (top - extent.bottom) / view.scale)
        return [*self._arrow(start, start - 1j * length), *self._corner_a(view)]

    def parts(self, step: Step, size: float, corner: complex) -> list[Item]:
        view, patches = self._view(size, corner), self.patches(step)
        top = max(each.geometry.bounds[3] for each in patches)
        return [*_in_black(patches, view), *self._marks(view, top)]

    def band(self, zone: Box, size: float, corner: complex) -> list[Item]:
        """Where a band lies."""
        view = self._view(size, corner)
        return [Shape(view(zone.polygon()), BLACK, BLACK, 0.15), *self._marks(view, zone.top)]

    def strip(self, step: Step, zone: Box, scale: float, top_left: complex) -> Stamp:
        """A band enlarged, with as much of the step's parts as lies in it."""
        key, whole = (
            (zone, scale, step.parts, step.colour),
            Box(0, -zone.height, zone.width, 0).scaled(1 / scale),
        )
        if key not in self._strips:
            view, patches = View(scale, -complex(zone.left, zone.top) / scale), self.patches(step)
            lines = shapely.clip_by_rect(self.painting.line_centres, *zone)
            self._strips[key] = [
                Shape(whole.polygon(), _GROUND, _LINES, 0.12),
                Shape(view(lines), None, _LINES, 0.15),
                *self._guides(shapely.clip_by_rect(self.painting.guides, *zone), view),
                Group(_in_black(patches, view), clip=whole.polygon()),
            ]
        return Stamp(self._strips[key], whole.inset(-1), top_left.real, top_left.imag)
