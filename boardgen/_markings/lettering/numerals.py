"""Digits and letters on the ground, in millimetres."""

from dataclasses import dataclass, replace
from functools import lru_cache

import shapely
from shapely.affinity import affine_transform
from shapely.geometry.base import BaseGeometry

from boardgen._board.proportions import NUMBER_HEIGHTS, NUMBER_WIDTHS
from boardgen._drawing.shapes import placed, polygons, together
from boardgen._drawing.text.fonts import Font
from boardgen._paper.board.numbers import number_stretch

DIGITS = "0123456789"
#: Large digits against small ones: 144 mm against 120 mm in a square of 50 cm.
#: With a larger step, half the numbers stay small and the board looks jumbled.
_ENLARGEMENT = 1.2


@dataclass(frozen=True)
class Numerals:
    """The digits of all numbers of one length. They are never kerned, so that any two stencils go together."""

    font: Font
    size: float
    stretch: float

    @classmethod
    def of(cls, font: Font, digits: int, side: float) -> "Numerals":
        size = NUMBER_HEIGHTS[digits - 1] / font.cap_height
        return cls(font, size * side, number_stretch(font, digits, NUMBER_WIDTHS[digits - 1], size))

    @property
    def height(self) -> float:
        return self.size * self.font.cap_height

    def at_height(self, height: float) -> "Numerals":
        return replace(self, size=height / self.font.cap_height)

    def enlarged(self) -> "Numerals":
        return replace(self, size=self.size * _ENLARGEMENT)

    def advance(self, text: str) -> float:
        return sum(map(self.font.advance, text)) * self.size * self.stretch

    def outline(self, text: str) -> BaseGeometry:
        """With the left end of its baseline on the origin."""
        if len(text) == 1:
            return _digit(self, text)
        return together(
            placed(_digit(self, digit), self.advance(text[:place]), 0) for place, digit in enumerate(text)
        )


@lru_cache(maxsize=512)
def merged_outline(numerals: Numerals, text: str, at: complex = 0) -> BaseGeometry:
    """As one area, with its baseline starting `at`. Each style of a board asks for the same ones."""
    shape = numerals.outline(text)
    return shapely.union_all(polygons(placed(shape, at.real, at.imag) if at else shape))


@lru_cache(maxsize=128)
def _digit(numerals: Numerals, digit: str) -> BaseGeometry:
    scale = (numerals.size * numerals.stretch, 0, 0, numerals.size, 0, 0)
    return affine_transform(numerals.font.outline(digit), scale)
