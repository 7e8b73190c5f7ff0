"""A card's text for the player: formulas are the drawings that paper has, and a Hebrew sum is one piece."""

from itertools import groupby
from typing import Any

from boardgen._drawing.outlines import paths
from boardgen._drawing.text.direction import sums_in
from boardgen._drawing.text.fonts import Font

#: A drawing's units in a type size, and how far its outline may stray, in type sizes.
_UNITS, _TOLERANCE = 400, 0.003

Part = str | dict[str, Any]


class CardTexts:
    """`drawings` gathers each formula once, however many cards show it."""

    def __init__(self) -> None:
        self.drawings: list[dict[str, Any]] = []
        self._numbers: dict[tuple[str, Font], int] = {}

    def _drawing(self, formula: str, font: Font) -> int:
        if (formula, font) not in self._numbers:
            outline = font.outline(formula)
            _, bottom, _, top = outline.bounds
            rings = (ring * (_UNITS, -_UNITS) for ring in paths(outline.simplify(_TOLERANCE))[0])
            self._numbers[formula, font] = len(self.drawings)
            self.drawings.append(
                {
                    "label": font.as_read(formula),
                    "box": [round(each, 3) for each in (0, -top, font.width(formula), top - bottom)],
                    "units": _UNITS,
                    "path": "".join("M" + " ".join(f"{at:.0f}" for at in each.flat) + "Z" for each in rings),
                }
            )
        return self._numbers[formula, font]

    def _line(self, line: str, font: Font) -> list[Part]:
        sums = {line[start:end] for start, end in sums_in(line)}
        if not (sums or font.line_height(line)):
            return [line]
        return [
            {"drawing": self._drawing(unit, font)}
            if font.line_height(unit)
            else ({"sum": unit} if unit in sums else unit)
            for unit in font.units(line)
        ]

    def parts(self, text: str, font: Font) -> list[Part] | None:
        """None for a text that needs nothing but its letters."""
        font = font.suiting(text)
        found = [part for line in text.split("\n") for part in ("\n", *self._line(line, font))][1:]
        joined: list[Part] = []
        for is_text, group in groupby(found, lambda part: isinstance(part, str)):
            alike = list(group)
            joined += ["".join(map(str, alike))] if is_text else alike
        return None if joined == [text] else joined
