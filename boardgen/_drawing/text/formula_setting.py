"""Fractions, powers and roots in a stored board's plain text, as `--maths` has always printed them.

New tasks hold LaTeX, which `latex_setting` sets. Measures are for a type size of 1.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._drawing.shapes import line, placed, together
from boardgen._drawing.text.formulas import Formula, formulas_in
from boardgen._drawing.text.runs import DrawnRun, Run, inked

_IN_FRACTION, _IN_POWER = 0.82, 0.68
#: However deeply a digit is nested.
_SMALLEST_SHARE = 0.62
_GAP, _SIDE = 0.11, 0.07


class _Set(NamedTuple):
    inks: list[BaseGeometry]
    width: float
    smallest: float

    @property
    def bottom(self) -> float:
        return min([0, *(ink.bounds[1] for ink in self.inks)])

    @property
    def top(self) -> float:
        return max([0, *(ink.bounds[3] for ink in self.inks)])

    def at(self, x: float, y: float = 0) -> list[BaseGeometry]:
        return [placed(ink, x, y) for ink in self.inks]


@dataclass(frozen=True)
class FormulaSetter:
    """`shaped` sets plain text, whose digits are `height` tall. Bars are `rule` thick."""

    shaped: Callable[[str], Sequence[Run]]
    height: float
    rule: float

    def runs(self, text: str) -> list[Run]:
        """Each formula is one drawing, which stands for the characters that were typed."""
        runs: list[Run] = []
        end, base = 0, 0.0
        for formula in formulas_in(text):
            runs += self.shaped(text[end : formula.start])
            made = self._formula(formula, 1, base if formula.start == end else 0)
            typed = text[formula.start : formula.end]
            runs.append(DrawnRun(typed, together(made.inks), made.width, made.smallest))
            end, base = formula.end, made.top
        return [*runs, *self.shaped(text[end:])]

    def _plain(self, text: str, size: float) -> _Set:
        runs = self.shaped(text.replace("-", "−") if size < 1 else text)
        inks = [placed(ink, x * size, y * size, scale=size) for ink, x, y in inked(runs) if not ink.is_empty]
        return _Set(inks, size * sum(run.width for run in runs), size)

    def _row(self, text: str, size: float) -> _Set:
        parts, end = [], 0
        for formula in formulas_in(text):
            if formula.start > end:
                parts.append(self._plain(text[end : formula.start], size))
            base = parts[-1].top if parts and formula.start == end else 0
            parts.append(self._formula(formula, size, base))
            end = formula.end
        inks, x = [], 0.0
        for part in (parts := [*parts, self._plain(text[end:], size)]):
            inks += part.at(x)
            x += part.width
        return _Set(inks, x, min(part.smallest for part in parts))

    def _formula(self, formula: Formula, size: float, base: float) -> _Set:
        """`base` is the top of the formula just before it, which a power must reach."""
        if formula.kind == "fraction":
            return self._fraction(formula.parts, size)
        if formula.kind == "power":
            return self._power(formula.parts[0], size, base)
        inside = self._row(formula.parts[0], size)
        return self._root(inside, size) if formula.kind == "root" else self._brackets(inside, size)

    def _fraction(self, parts: tuple[str, ...], size: float) -> _Set:
        small = max(_SMALLEST_SHARE, size * _IN_FRACTION)
        whole, above, below = self._plain(parts[0], size), *(self._row(part, small) for part in parts[1:])
        left, length = whole.width + _SIDE * size, max(above.width, below.width) + 2 * _SIDE * size
        axis, half = self.height * size / 2, self.rule * size / 2
        clear = half + _GAP * size
        inks = [
            *whole.inks,
            *above.at(left + (length - above.width) / 2, axis + clear - above.bottom),
            shapely.box(left, axis - half, left + length, axis + half),
            *below.at(left + (length - below.width) / 2, axis - clear - max(below.top, self.height * small)),
        ]
        return _Set(inks, left + length + _SIDE * size, min(above.smallest, below.smallest))

    def _power(self, text: str, size: float, base: float) -> _Set:
        raised = self._row(text, max(_SMALLEST_SHARE, size * _IN_POWER))
        lift = max(base - 0.35 * size, self.height * size * 0.6, 0.2 * size - raised.bottom)
        return _Set(raised.at(0.02 * size, lift), raised.width + 0.04 * size, raised.smallest)

    def _root(self, under: _Set, size: float) -> _Set:
        half = self.rule * size / 2
        low, high = under.bottom, max(under.top, self.height * size) + _GAP * size + half
        hook, left = low + 0.4 * size, 0.62 * size
        right = left + under.width + 0.04 * size
        corners = ((0.06, hook - 0.06 * size), (0.18, hook), (0.34, low), (0.56, high))
        sign = line(*((x * size, y) for x, y in corners), (right, high))
        ink = sign.buffer(half, cap_style="flat", join_style="mitre", mitre_limit=1.5)
        return _Set([ink, *under.at(left)], right + _SIDE * size, under.smallest)

    def _brackets(self, inside: _Set, size: float) -> _Set:
        """Brackets stretched to the height of their content."""
        opening, closing = self._plain("(", size), self._plain(")", size)
        low, high = min(opening.bottom, inside.bottom), max(opening.top, inside.top)
        growth = (high - low) / (opening.top - opening.bottom)
        pair = together([*opening.inks, *closing.at(opening.width + inside.width)])
        tall = shapely.transform(pair, lambda points: (points - (0, opening.bottom)) * (1, growth) + (0, low))
        width = opening.width + inside.width + closing.width
        return _Set([tall, *inside.at(opening.width)], width, inside.smallest)
