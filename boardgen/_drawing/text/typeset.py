"""Setting text: single lines, wrapped paragraphs, and the largest size that fits a box."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, NamedTuple

from boardgen._common.units import POINT
from boardgen._drawing.box import Box
from boardgen._drawing.colour import BLACK
from boardgen._drawing.items import Item, Text
from boardgen._drawing.text.direction import reads_leftward
from boardgen._drawing.text.fonts import Font

Align = Literal["left", "centre", "right"]
_SHIFT = {"left": 0.0, "centre": 0.5, "right": 1.0}
#: A hair over 6, so that rounding in a file never brings it under.
SMALLEST_POINTS = 6.01


@dataclass(frozen=True)
class Style:
    font: Font
    points: float
    colour: str = BLACK
    leading: float = 1.28

    @property
    def size(self) -> float:
        return self.points * POINT

    @property
    def line_height(self) -> float:
        return self.size * self.leading

    @property
    def cap_height(self) -> float:
        return self.size * self.font.cap_height

    def width(self, text: str) -> float:
        return self.size * self.font.width(text)

    def at(self, points: float) -> "Style":
        return replace(self, points=points)

    def height(self, line: str) -> float:
        """More than `line_height` for a line with a fraction."""
        return self.size * max(self.leading, self.font.line_height(line))

    def suiting(self, text: str) -> "Style":
        """The style for this paragraph, enlarged if the small digits of a formula would be unreadable."""
        font, least = self.font.suiting(text), SMALLEST_POINTS / self.font.smallest_share(text)
        points = least if SMALLEST_POINTS <= self.points < least else self.points
        return (
            self if font is self.font and points == self.points else replace(self, font=font, points=points)
        )

    def within(self, text: str, width: float) -> "Style":
        """This style, or a smaller one if one line of `text` would be wider than `width`."""
        return self.at(self.points * width / self.width(text)) if self.width(text) > width else self


class Block(NamedTuple):
    items: list[Item]
    height: float


def label(
    text: str,
    x: float,
    y: float,
    style: Style,
    align: Align = "left",
    angle: float = 0,
    middle: bool = False,
) -> Text:
    """One line. (x, y) is on its baseline, or with `middle`, halfway up its capitals."""
    back, down = style.width(text) * _SHIFT[align], style.cap_height / 2 if middle else 0
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    x, y = x - back * cos + down * sin, y - back * sin - down * cos
    return Text(text, x, y, style.size, style.font, style.colour, angle)


def _split_word(word: str, style: Style, width: float) -> list[str]:
    pieces = [""]
    for letter in style.font.units(word):
        if pieces[-1] and letter != " " and style.width(pieces[-1] + letter) > width:
            pieces.append("")
        pieces[-1] += letter
    return pieces


def wrap(text: str, style: Style, width: float) -> list[str]:
    """Lines no wider than `width`. A word is split only if it is wider than a whole line.

    A formula or a Hebrew sum is never split: `paragraph` sets its line smaller.
    """
    return list(_wrapped(text, style, width))


@lru_cache(maxsize=512)
def _wrapped(text: str, style: Style, width: float) -> tuple[str, ...]:
    """Most paragraphs are measured before they are set, some many times."""
    style, width = style.suiting(text), width + 1e-6
    lines = []
    for typed_line in text.split("\n"):
        line, used = "", 0.0
        held = [typed_line[start:end] for start, end in style.font.held_spans(typed_line)]
        for word in style.font.pieces(typed_line):
            own = style.width(word.rstrip(" "))
            if line and used + own > width:
                lines.append(line.rstrip(" "))
                line, used = "", 0.0
            if own > width and not any(each in word for each in held):
                *whole_lines, word = _split_word(word, style, width)
                lines += (whole.rstrip(" ") for whole in whole_lines)
            line, used = line + word, used + style.width(word)
        lines.append(line.rstrip(" "))
    return tuple(lines)


def wrapped_height(text: str, style: Style, width: float) -> float:
    style = style.suiting(text)
    return math.fsum(map(style.height, wrap(text, style, width)))


def paragraph(text: str, left: float, top: float, width: float, style: Style, align: Align = "left") -> Block:
    """A right-to-left paragraph starts at the right, so "left" aligns it there."""
    items: list[Item] = []
    style, used = style.suiting(text), 0.0
    for typed in text.split("\n"):
        side: Align = "right" if align == "left" and reads_leftward(typed) else align
        for line in wrap(typed, style, width):
            if line:
                x, y = left + width * _SHIFT[side], top - used - style.height(line) / 2
                own = style.within(line, width + 1e-5) if style.font.held_spans(typed) else style
                item = label(line, x, y, own, side, middle=True)
                items.append(item if typed.isascii() else replace(item, paragraph=typed))
            used += style.height(line)
    return Block(items, used)


def largest_style(
    text: str, box: Box, style: Style, least_points: float, split_words: bool = False
) -> Style | None:
    """`style`, made as much smaller as it takes to fit `text` in `box`; None if `least_points` will not."""
    style, least_points = (
        style.suiting(text),
        max(least_points, min(least_points, SMALLEST_POINTS) / style.font.smallest_share(text)),
    )
    if split_words and style.font.line_height(text):
        units = [unit for line in text.split("\n") for unit in style.font.units(line)]
        style = style.within(max(units, key=style.font.width), box.width)
    lines = text.split("\n")
    if split_words:
        held = [line[start:end] for line in lines for start, end in style.font.held_spans(line)]
        style = style.within(max(held, key=style.font.width, default=""), box.width)
    else:
        words = [word.rstrip(" ") for line in lines for word in style.font.pieces(line)]
        style = style.within(max(words, key=style.font.width, default=""), box.width)
    while style.points >= least_points:
        if wrapped_height(text, style, box.width) <= box.height:
            return style
        if style.points == least_points:
            break
        style = style.at(max(least_points, style.points * 0.94))
    return None


def centred(text: str, box: Box, style: Style, align: Align = "centre") -> list[Item]:
    """A paragraph halfway up `box`."""
    height = wrapped_height(text, style, box.width)
    return paragraph(text, box.left, box.centre[1] + height / 2, box.width, style, align).items
