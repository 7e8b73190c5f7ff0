"""Which paint goes where. Each has a letter, so that a grey photocopy tells as much."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._documents.flow import Flow, Swatch
from boardgen._drawing.box import Box
from boardgen._drawing.colour import WHITE, mix
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.shapes import line, polygons, together
from boardgen._drawing.text.typeset import label
from boardgen._ground.painting.painting import Patch
from boardgen._ground.painting.palette import PaintColour
from boardgen._ground.plan.drafting import FAINT, View, ranges
from boardgen._markings.sketched.painting import SketchedPainting
from boardgen._markings.sketched.plan.page_parts import corner_tags, drawing, point_tags

#: Half the side of a paint's letter box, on the page.
_CODE = 1.5


def paint_codes(paints: Sequence[PaintColour]) -> dict[PaintColour, str]:
    return {paint: chr(ord("a") + index) for index, paint in enumerate(paints)}


def listed(texts: Sequence[str]) -> str:
    """Numbers as ranges, and then letters."""
    letters = dict.fromkeys(each for each in texts if not each.isdecimal())
    return ", ".join(filter(None, [ranges(int(each) for each in texts if each.isdecimal()), *letters]))


class ColourMap:
    def __init__(
        self,
        flow: Flow,
        painting: SketchedPainting,
        codes: Mapping[PaintColour, str],
        marks: Mapping[str, complex],
    ) -> None:
        """`marks` are the templates' points, by their names in the table."""
        self.flow, self.look, self.painting, self.codes, self.marks = flow, flow.look, painting, codes, marks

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
            if not is_told and not (self.marks and patch.owner in self.painting.silhouettes):
                over = (
                    shapes[each].envelope if patches[each].stage == "numbers" else shapes[each]
                    for each in tree.query(shape).tolist()
                    if each > index
                )
                seen = shape - shapely.union_all(list(over))
                yield patch, seen if seen.area else shape

    def _letters(self, view: View) -> tuple[list[Item], list[complex]]:
        items: list[Item] = []
        taken: list[complex] = []
        for patch, seen in self._seen(view):
            widest = max(polygons(seen), key=lambda each: each.area)
            x, y = shapely.maximum_inscribed_circle(widest, 0.2).coords[0]
            at = spot = complex(x, y)
            while any(abs(spot - each) < 2.2 * _CODE for each in taken):
                spot += _CODE * (0.6 + 0.8j)
            taken.append(spot)
            box = Box(spot.real, spot.imag, spot.real, spot.imag).inset(-_CODE)
            items[:0] = [Shape(line((x, y), box.centre), None, self.look.theme.ink, 0.2)] * (spot != at)
            items += [
                Shape(box.polygon(0.4), WHITE, self.look.theme.ink, 0.15),
                label(self.codes[patch.colour], *box.centre, self.look.bold(7.5), "centre", middle=True),
            ]
        return items, taken

    def _items(self, view: View) -> list[Item]:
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

    def _key(self) -> None:
        words, painting = self.look.words, self.painting
        rows: list[list[str | Swatch]] = []
        for colour, code in self.codes.items():
            if colour in painting.colours:
                texts = listed([each.lettering.text for each in painting.stencilled if each.colour == colour])
                also = [words("game_plan.all_lines")] * (self._line_colours == {colour})
                also += [words("game_plan.texts", texts=texts)] * bool(texts)
                rows.append([code, Swatch(colour.hex, colour.label(words)), "; ".join(also)])
        has_more = any(row[2] for row in rows)
        count = 2 + has_more
        header = words.lines("game_plan.key_columns")[:count]
        self.flow.table(header, [row[:count] for row in rows], (1.3, 4, 5)[:count])

    def write(self) -> None:
        flow, words = self.flow, self.look.words
        tallest = 165 if len(self.marks) > 20 or len(self.painting.patches) > 120 else 130
        flow.heading(words("game_plan.colour_map"), keep=tallest)
        with drawing(flow, self.painting, tallest, 8) as view:
            flow.add(self._items(view))
            flow.note(words("game_plan.map_key") + f" {words('game_plan.ring_key')}" * bool(self.marks))
            self._key()
