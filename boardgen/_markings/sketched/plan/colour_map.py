"""Which paint goes where. Each has a letter, so that a grey photocopy tells as much."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._documents.flow import Flow
from boardgen._drawing.box import Box
from boardgen._drawing.colour import WHITE, mix
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.shapes import line, polygons, together
from boardgen._drawing.text.fitting import line_in
from boardgen._drawing.text.typeset import label
from boardgen._ground.painting.painting import Patch
from boardgen._ground.painting.palette import PaintColour
from boardgen._ground.plan.drafting import FAINT, View, centimetres, ranges
from boardgen._markings.sketched.painting import SketchedPainting
from boardgen._markings.sketched.plan.page_parts import corner_tags, point_tags
from boardgen._themes.look import Look

#: Half the side of a paint's letter box, on the page.
_CODE = 1.5
#: The radius of a piece that holds a letter and still shows round it.
_ROOMY = 3.2
_KEY_WIDTH = 56.0


def paint_codes(paints: Sequence[PaintColour]) -> dict[PaintColour, str]:
    return {paint: chr(ord("a") + index) for index, paint in enumerate(paints)}


def listed(texts: Sequence[str]) -> str:
    """Numbers as ranges, and then letters."""
    letters = dict.fromkeys(each for each in texts if not each.isdecimal())
    return ", ".join(filter(None, [ranges(int(each) for each in texts if each.isdecimal()), *letters]))


class ColourMap:
    def __init__(
        self,
        look: Look,
        painting: SketchedPainting,
        codes: Mapping[PaintColour, str],
        marks: Mapping[str, complex],
    ) -> None:
        """`marks` are the templates' points, by their names in the table."""
        self.look, self.painting, self.codes, self.marks = look, painting, codes, marks

    @cached_property
    def _line_colours(self) -> set[PaintColour]:
        return {each.colour for each in self.painting.patches if each.stage == "lines"}

    def _seen(self, view: View) -> Iterator[tuple[Patch, BaseGeometry]]:
        """What shows on the page of each patch that needs a letter. The key tells of the others."""
        patches = self.painting.patches
        shapes = [view(each.geometry).simplify(0.1) for each in patches]
        tree = shapely.STRtree(shapes)
        for index, (patch, shape) in enumerate(zip(patches, shapes, strict=True)):
            is_told = patch.stage == "numbers" or (patch.stage == "lines" and len(self._line_colours) == 1)
            if not is_told:
                over = (
                    shapes[each].envelope if patches[each].stage == "numbers" else shapes[each]
                    for each in tree.query(shape).tolist()
                    if each > index
                )
                seen = shape - shapely.union_all(list(over))
                yield patch, seen if seen.area else shape

    def _spots(self, view: View) -> Iterator[tuple[PaintColour, complex]]:
        """One in each roomy piece of a figure. Any other patch gets one, unless a table gives its paint."""
        for patch, seen in self._seen(view):
            radii = shapely.maximum_inscribed_circle(polygons(seen), 0.2).tolist()
            is_listed = bool(self.marks) and patch.owner in self.painting.silhouettes
            roomy = [each for each in radii if each.length > _ROOMY] if patch.stage == "shapes" else []
            for radius in roomy or [max(radii, key=lambda each: each.length)] * (not is_listed):
                yield patch.colour, complex(*radius.coords[0])

    def _boxed(self, code: str, at: complex) -> list[Item]:
        box = Box(at.real, at.imag, at.real, at.imag).inset(-_CODE)
        return [
            Shape(box.polygon(0.4), WHITE, self.look.theme.ink, 0.15),
            label(code, *box.centre, self.look.bold(7.5), "centre", middle=True),
        ]

    def _letters(self, view: View) -> tuple[list[Item], list[complex]]:
        items: list[Item] = []
        taken: list[complex] = []
        for colour, at in self._spots(view):
            spot = at
            while any(abs(spot - each) < 2.2 * _CODE for each in taken):
                spot += _CODE * (0.6 + 0.8j)
            taken.append(spot)
            leader = line((at.real, at.imag), (spot.real, spot.imag))
            items[:0] = [Shape(leader, None, self.look.theme.ink, 0.2)] * (spot != at)
            items += self._boxed(self.codes[colour], spot)
        return items, taken

    def items(self, view: View) -> list[Item]:
        painting, look = self.painting, self.look
        items: list[Item] = [
            Shape(view(Box(0, 0, painting.width, painting.height).polygon()), None, FAINT, 0.2, (1.5, 1))
        ]
        for patch in painting.patches:
            if patch.stage != "numbers":
                items.append(
                    Shape(view(patch.geometry), mix(patch.colour.hex, WHITE, 0.45), look.quiet, 0.15)
                )
        texts = [each.geometry for each in painting.patches if each.stage == "numbers"]
        items += [Shape(view(together(texts)), look.theme.ink)] if texts else []
        letters, taken = self._letters(view)
        taken += [view.at(each.lettering.at) for each in painting.stencilled]
        marks = {name: view.at(at) for name, at in self.marks.items()}
        return [*items, *letters, *corner_tags(painting, view, look), *point_tags(marks, look, taken)]

    def key(self, flow: Flow) -> None:
        words, colours = self.look.words, self.painting.colours
        notes = ["game_plan.map_key", *["game_plan.ring_key"] * bool(self.marks)]
        flow.note(" ".join(map(words, notes + ["game_plan.text_key"] * bool(self.painting.stencilled))))
        own = [(code, colour) for colour, code in self.codes.items() if colour in colours]
        across = int(flow.box.width / _KEY_WIDTH)
        for first in range(0, len(own), across):
            cells = flow.figure(5.5, 0).columns(across)
            for (code, colour), cell in zip(own[first : first + across], cells, strict=False):
                patch = cell._replace(right=cell.left + 9).inset(0, 0.5)
                flow.add([Shape(patch.polygon(0.6), colour.hex, self.look.quiet, 0.2)])
                flow.add(self._boxed(code, complex(*patch.centre)))
                name = cell._replace(left=patch.right + 1.5)
                flow.add(line_in(colour.label(words), name, self.look.regular(9), "left"))
        flow.top -= 2.5
        for rim in sorted({each.rim for each in self.painting.sketch.fields if each.rim}):
            flow.text(words("game_plan.rim", width=centimetres(rim, words)))
        if len(self._line_colours) == 1:
            flow.text(words("game_plan.all_lines", paint=next(iter(self._line_colours)).short_label(words)))
