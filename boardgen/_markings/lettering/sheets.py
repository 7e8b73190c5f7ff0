"""The kinds of sheet that numbers are painted with.

Digits stand too close together for each to have a border of its own. So a number is one sheet, or two of one outline
that are laid flush: each has one digit, and a window for the other's. Single digits are only traced.
"""

from collections.abc import Sequence
from functools import lru_cache

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._drawing.box import Box
from boardgen._drawing.shapes import placed, polygons, together
from boardgen._ground.stencils.parts import Part, ray
from boardgen._markings.lettering.numerals import DIGITS, Numerals

#: Of a sheet past its engraved lines, and of a window round the digits that show in it.
PAST_LINES, _WINDOW_ROOM = 5.0, 2.0


@lru_cache(maxsize=128)
def engraved_lines(across: tuple[float, ...], up: tuple[float, ...]) -> BaseGeometry:
    upright = (ray(x, turn) for x in across for turn in (90, 270))
    return together([*upright, *(ray(y * 1j, turn) for y in up for turn in (0, 180))])


def pair_sheets(
    numerals: Numerals, leads: Sequence[str], web: float, border: float, inset: float
) -> tuple[dict[str, Part], dict[str, Part]]:
    """By their digits, and with no names yet: the sheets for `leads`, and those for the last digit.

    Both have their origin on the baseline, between the two. Their lines lie `inset` outside the number.
    """
    firsts = {lead: placed(numerals.outline(lead), -numerals.advance(lead), 0) for lead in leads}
    lasts = {digit: numerals.outline(digit) for digit in DIGITS}
    ink = Box(*together([*firsts.values(), *lasts.values()]).bounds).inset(-_WINDOW_ROOM)
    left, right = ink._replace(right=-web * 0.51), ink._replace(left=web * 0.51)
    widest = max(map(numerals.advance, leads)), max(map(numerals.advance, DIGITS))
    box = Box(-widest[0], 0, widest[1], numerals.height).inset(-inset)
    sheet = Box(*(box.inset(-PAST_LINES).polygon() | ink.inset(-border).polygon()).bounds)

    def part(shape: BaseGeometry, own: Box, other: Box, edge: float) -> Part:
        opening = shapely.MultiPolygon(polygons(shapely.union_all(polygons(shape)) & own.polygon()))
        return Part(
            "", opening, engraved_lines((edge,), (box.bottom, box.top)), False, other.polygon(), sheet
        )

    return (
        {lead: part(shape, left, right, -numerals.advance(lead) - inset) for lead, shape in firsts.items()},
        {digit: part(shape, right, left, numerals.advance(digit) + inset) for digit, shape in lasts.items()},
    )


def single_digit(name: str, digit: str, numerals: Numerals) -> Part:
    box = Box(0, 0, numerals.advance(digit), numerals.height)
    guides = engraved_lines((box.left, box.right), (box.bottom, box.top))
    return Part(name, numerals.outline(digit), guides, least_sheet=box)
