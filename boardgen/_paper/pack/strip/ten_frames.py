"""A number up to 20 as dots in frames of ten."""

import re

from boardgen._drawing.box import Box
from boardgen._drawing.colour import WHITE
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.shapes import ellipse, together
from boardgen._themes.look import Look

#: Between two frames, in places for a dot.
_GAP = 0.3


def dots_for(answer: str) -> int | None:
    return int(answer) if re.fullmatch("1?[0-9]|20", answer) else None


def frames_size(dots: int, pitch: float) -> tuple[float, float]:
    """`pitch` is the side of one dot's place."""
    return 5 * pitch, (2 if dots <= 10 else 4 + _GAP) * pitch


def ten_frames(dots: int, left: float, middle: float, pitch: float, look: Look) -> list[Item]:
    width, height = frames_size(dots, pitch)
    whole = Box(left, middle - height / 2, left + width, middle + height / 2)
    frames = whole.rows(1 if dots <= 10 else 2, _GAP * pitch)
    places = [place for frame in frames for row in frame.rows(2) for place in row.columns(5)]
    return [
        Shape(together(place.polygon() for place in places), WHITE, look.quiet, 0.12),
        *(Shape(ellipse(*place.centre, pitch * 0.35, corners=16), look.theme.ink) for place in places[:dots]),
    ]
