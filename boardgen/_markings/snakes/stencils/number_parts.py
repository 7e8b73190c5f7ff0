"""Stencils for the numbers.

Digits stand too close together for each to have a border of its own. So a number is two sheets of one outline, laid
flush: each has one digit, and a window for the other's. Engraved lines go on the square's own lines.
Large numbers have a second set of the same kind.
"""

from dataclasses import replace
from functools import lru_cache

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._board.proportions import NUMBER_INSET
from boardgen._drawing.box import Box
from boardgen._drawing.shapes import placed, polygons, together
from boardgen._ground.pose import pose
from boardgen._ground.stencils.parts import Part, Use, ray
from boardgen._markings.snakes.painting.board_painting import BoardPainting
from boardgen._markings.snakes.painting.number_sizes import numerals_of
from boardgen._markings.snakes.painting.numerals import DIGITS, Number, Numerals, merged_outline

#: Of a sheet past its engraved lines, and of a window round the digits that show in it.
_PAST_LINES, _WINDOW_ROOM = 5.0, 2.0
#: The standard kit has every number up to this one.
_USUAL_LAST = 100
_LARGE = "-large"


@lru_cache(maxsize=128)
def _lines(across: tuple[float, ...], up: tuple[float, ...]) -> BaseGeometry:
    upright = (ray(x, turn) for x in across for turn in (90, 270))
    return together([*upright, *(ray(y * 1j, turn) for y in up for turn in (0, 180))])


def _lay(part: Part, number: Number, shift: float = 0) -> None:
    part.uses.append(Use(number.owner, number.colour, pose(number.at + shift)))


class _Sheets:
    def __init__(self, painting: BoardPainting, web: float, border: float, is_large: bool) -> None:
        self.painting, self.web, self.border, self.is_large = painting, web, border, is_large
        self.ending = _LARGE * is_large
        self.inset = NUMBER_INSET * painting.side
        self.parts: dict[str, Part] = {}

    def _numerals(self, digits: int) -> Numerals:
        usual = self.painting.numerals(digits)
        return usual.enlarged() if self.is_large else usual

    def _corner_box(self, left: float, right: float, height: float) -> Box:
        """Where the square's lines are, for a number that stands in one corner or another."""
        return Box(left, 0, right, height).inset(-self.inset)

    def whole(self, text: str) -> Part:
        name, numerals = f"{'number' if text[1:] else 'digit'}-{text}{self.ending}", self._numerals(len(text))
        if name in self.parts:
            return self.parts[name]
        box = self._corner_box(0, numerals.advance(text), numerals.height)
        guides = _lines((box.left, box.right), (box.bottom, box.top))
        opening = merged_outline(numerals, text)
        self.parts[name] = Part(name, opening, guides, False, least_sheet=box.inset(-_PAST_LINES))
        return self.parts[name]

    def pairs(self, leads: list[str]) -> None:
        """`leads` are of one length. Both kinds of sheet have their origin on the baseline, between the two."""
        numerals, half = self._numerals(len(leads[0]) + 1), self.web * 0.51
        firsts = {lead: placed(numerals.outline(lead), -numerals.advance(lead), 0) for lead in leads}
        lasts = {digit: numerals.outline(digit) for digit in DIGITS}
        ink = Box(*together([*firsts.values(), *lasts.values()]).bounds).inset(-_WINDOW_ROOM)
        left, right = ink._replace(right=-half), ink._replace(left=half)
        widest = -max(map(numerals.advance, leads)), max(map(numerals.advance, DIGITS))
        box = self._corner_box(*widest, numerals.height)
        sheet = Box(*(box.inset(-_PAST_LINES).polygon() | ink.inset(-self.border).polygon()).bounds)

        def add(name: str, shape: BaseGeometry, own: Box, other: Box, edge: float) -> None:
            opening = shapely.MultiPolygon(polygons(shapely.union_all(polygons(shape)) & own.polygon()))
            guides = _lines((edge,), (box.bottom, box.top))
            self.parts[name + self.ending] = Part(
                name + self.ending, opening, guides, False, other.polygon(), sheet
            )

        for lead, shape in firsts.items():
            add(f"tens-{lead}", shape, left, right, -numerals.advance(lead) - self.inset)
        for digit, shape in lasts.items():
            add(_units_name(leads[0] + digit), shape, right, left, numerals.advance(digit) + self.inset)

    def lay(self, number: Number) -> None:
        text = str(number.square)
        if len(text) in (1, 4) or number.square == _USUAL_LAST:
            _lay(self.whole(text), number)
        else:
            joint = self._numerals(len(text)).advance(text[:-1])
            for name in (f"tens-{text[:-1]}", _units_name(text)):
                _lay(self.parts[name + self.ending], number, joint)


def _set_of(text: str) -> str:
    """Numbers of three and four digits are set smaller, so they get digits of their own."""
    return ("", "", "-a", "-b")[len(text) - 1]


def _units_name(text: str) -> str:
    return f"units-{text[-1]}{_set_of(text)}"


def number_stencils(painting: BoardPainting, web: float, border: float) -> list[Part]:
    small, large = (_Sheets(painting, web, border, is_large) for is_large in (False, True))
    for digit in DIGITS:
        small.whole(digit)
    small.pairs(list(DIGITS[1:]))
    small.whole(str(_USUAL_LAST))
    if (last := painting.board.track.squares) > _USUAL_LAST:
        small.pairs([str(lead) for lead in range(10, min(last // 10, 99) + 1)])
    if not painting.artwork.is_first_edition:
        for digit in DIGITS[1:]:
            large.whole(digit)
        large.pairs(list(DIGITS[1:]))
    for number in painting.numbers:
        (large if number.is_large else small).lay(number)
    return [*small.parts.values(), *large.parts.values()]


def _single_digit(name: str, digit: str, numerals: Numerals) -> Part:
    box = Box(0, 0, numerals.advance(digit), numerals.height)
    guides = _lines((box.left, box.right), (box.bottom, box.top))
    return Part(name, numerals.outline(digit), guides, least_sheet=box)


def _laid_singly(painting: BoardPainting, parts: dict[str, Part]) -> list[Part]:
    for number in painting.numbers:
        text, numerals = str(number.square), numerals_of(painting, number)
        ending = "" if painting.artwork.own_digits else _set_of(text) + _LARGE * number.is_large
        for place, digit in enumerate(text):
            if (name := f"digit-{digit}{ending}") not in parts:
                parts[name] = _single_digit(name, digit, numerals)
            _lay(parts[name], number, numerals.advance(text[:place]))
    return list(parts.values())


def digit_templates(painting: BoardPainting) -> list[Part]:
    """Single digits to trace, where whole numbers are too much to cut or too large for the stock."""
    sets = {"": painting.numerals(2)}
    if not painting.artwork.is_first_edition:
        sets[_LARGE] = sets[""].enlarged()
    parts = (
        _single_digit(f"digit-{digit}{ending}", digit, numerals)
        for ending, numerals in sets.items()
        for digit in DIGITS
    )
    return _laid_singly(painting, {part.name: part for part in parts})


def splitting_large(templates: list[Part]) -> list[Part]:
    """For stock that holds only the small digits whole."""
    return [replace(part, least_sheet=None) if part.name.endswith(_LARGE) else part for part in templates]


def own_digits(painting: BoardPainting) -> list[Part]:
    """The firm's single digits, as far as they are known: their height, and the font's shapes."""
    return [replace(part, is_template=False) for part in _laid_singly(painting, {})]
