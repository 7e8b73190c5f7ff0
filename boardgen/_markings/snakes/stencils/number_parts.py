"""Stencils for the numbers.

A number of two digits is a pair of sheets. Engraved lines go on the square's own lines.
Large numbers have a second set of the same kind.
"""

from dataclasses import replace

from boardgen._board.proportions import NUMBER_INSET
from boardgen._drawing.box import Box
from boardgen._ground.pose import pose
from boardgen._ground.stencils.parts import Part, Use
from boardgen._markings.lettering.digit_sets import LentDigits
from boardgen._markings.lettering.numerals import DIGITS, Numerals, merged_outline
from boardgen._markings.lettering.sheets import PAST_LINES, engraved_lines, pair_sheets, single_digit
from boardgen._markings.snakes.painting.board_painting import BoardPainting
from boardgen._markings.snakes.painting.number_sizes import numerals_of
from boardgen._markings.snakes.painting.numerals import Number

#: The standard kit has every number up to this one.
_USUAL_LAST = 100
_LARGE = "-large"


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

    def whole(self, text: str) -> Part:
        name, numerals = f"{'number' if text[1:] else 'digit'}-{text}{self.ending}", self._numerals(len(text))
        if name in self.parts:
            return self.parts[name]
        box = Box(0, 0, numerals.advance(text), numerals.height).inset(-self.inset)
        guides = engraved_lines((box.left, box.right), (box.bottom, box.top))
        opening = merged_outline(numerals, text)
        self.parts[name] = Part(name, opening, guides, False, least_sheet=box.inset(-PAST_LINES))
        return self.parts[name]

    def pairs(self, leads: list[str]) -> None:
        """`leads` are of one length."""
        numerals = self._numerals(len(leads[0]) + 1)
        tens, units = pair_sheets(numerals, leads, self.web, self.border, self.inset)
        named = {f"tens-{lead}": part for lead, part in tens.items()}
        named |= {_units_name(leads[0] + digit): part for digit, part in units.items()}
        for name, part in named.items():
            self.parts[name + self.ending] = replace(part, name=name + self.ending)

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


def _laid_singly(painting: BoardPainting, parts: dict[str, Part]) -> list[Part]:
    for number in painting.numbers:
        text, numerals = str(number.square), numerals_of(painting, number)
        ending = "" if painting.artwork.own_digits else _set_of(text) + _LARGE * number.is_large
        for place, digit in enumerate(text):
            if (name := f"digit-{digit}{ending}") not in parts:
                parts[name] = single_digit(name, digit, numerals)
            _lay(parts[name], number, numerals.advance(text[:place]))
    return list(parts.values())


def digit_templates(painting: BoardPainting) -> list[Part]:
    """Single digits to trace, where whole numbers are too much to cut or too large for the stock."""
    sets = {"": painting.numerals(2)}
    if not painting.artwork.is_first_edition:
        sets[_LARGE] = sets[""].enlarged()
    parts = (
        single_digit(f"digit-{digit}{ending}", digit, numerals)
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


def lent_digits(painting: BoardPainting, parts: list[Part]) -> list[LentDigits]:
    """The sets among a board's parts, for other games to use."""
    by_name, small = {part.name: part for part in parts}, painting.numerals(2)
    hundred = by_name.get(f"number-{_USUAL_LAST}")
    wholes = {str(_USUAL_LAST): (hundred, painting.numerals(3))} if hundred else {}
    return [
        LentDigits(numerals, by_name, ending, wholes)
        for numerals, ending in ((small, ""), (small.enlarged(), _LARGE))
        if f"digit-1{ending}" in by_name
    ]
