"""Coins of our own design: the metal and the outline are a hint, and the value fills the face."""

import math
from functools import cache

from shapely.geometry.base import BaseGeometry

from boardgen._drawing.box import Box
from boardgen._drawing.colour import BLACK, WHITE
from boardgen._drawing.items import Item, Shape, Text
from boardgen._drawing.outlines import text_outline
from boardgen._drawing.pictures.coins import HUNDRED, Coins, coin_face
from boardgen._drawing.shapes import ellipse, placed, together
from boardgen._drawing.text.fonts import load_fonts
from boardgen._drawing.transform import moved

_COPPER, _GOLD, _SILVER = "#f0b48c", "#f7d774", "#e2e6ea"
#: The metal of the coins below 10, and of those from 10 to 50.
_METALS = {"eur": (_COPPER, _GOLD), "pln": (_GOLD, _SILVER), "gbp": (_COPPER, _SILVER)}
_CORNERS = {("gbp", 20): 7, ("gbp", 50): 7, ("gbp", 100): 12}
_ROWS = {1: (1,), 2: (2,), 3: (1, 2), 4: (2, 2), 5: (3, 2), 6: (3, 3)}


def _lettering(text: str, size: float, baseline: float) -> BaseGeometry:
    outline = text_outline(Text(text, 0, 0, size, load_fonts().bold)).simplify(0.002)
    return placed(outline, -Box(*outline.bounds).centre[0], baseline)


def _value(number: str, unit: str) -> BaseGeometry:
    if unit in ("£", "€"):
        return _lettering(unit + number if unit == "£" else number + unit, 0.5, -0.175)
    return together(
        (_lettering(number, 0.48, -0.02), _lettering(unit, 0.33, -0.3 if unit == "zł" else -0.26))
    )


@cache
def _coin(currency: str, value: int, mono: bool) -> tuple[Item, ...]:
    """About 1 across. Whole units have a ring, which tells 2 zł from 2 gr without colour."""
    corners = _CORNERS.get((currency, value), 48)
    radius = 0.5 if value >= HUNDRED or corners == 7 else 0.46
    edge = placed(ellipse(0, 0, radius, corners=corners), 0, 0, 90)
    if value < HUNDRED:
        metal = _METALS[currency][value >= (5 if currency == "gbp" else 10)]
        disc = [Shape(edge, WHITE if mono else metal, BLACK, 0.03)]
    else:
        is_gold_outside = (currency, value) in (("eur", 100), ("pln", 200)) or currency == "gbp"
        ring, middle = (_GOLD, _SILVER) if is_gold_outside else (_SILVER, _GOLD)
        if (currency, value) == ("pln", 100):
            middle = _SILVER
        disc = [
            Shape(edge, "#c4c4c4" if mono else ring, BLACK, 0.03),
            Shape(ellipse(0, 0, 0.405), WHITE if mono else middle, BLACK, 0.012),
        ]
    return (*disc, Shape(_value(*coin_face(currency, value)), BLACK))


def coin_picture(coins: Coins, mono: bool) -> list[Item]:
    rows, values = _ROWS[len(coins.values)], iter(coins.values)
    step = 1.06
    # Rows of different lengths nest, and a pair lies aslant, so that the coins are as large as a square allows.
    drop = step * (1 if len(set(rows)) == 1 else math.sqrt(3) / 2)
    spots = [
        ((at - (length - 1) / 2) * step, -row * drop)
        for row, length in enumerate(rows)
        for at in range(length)
    ]
    if rows == (2,):
        spots = [(0, 0), (step * 0.87, -step * 0.5)]
    return [item for x, y in spots for item in moved(_coin(coins.currency, next(values), mono), x, y)]
