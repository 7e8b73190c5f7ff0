"""Setting text: single lines, wrapped paragraphs, and the largest size that fits a box."""

import math
import re
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from boardgen._base.units import POINT
from boardgen._drawing.box import Box
from boardgen._drawing.colour import BLACK
from boardgen._drawing.fonts import Font
from boardgen._drawing.items import Item, Text

Align = Literal["left", "centre", "right"]
_SHIFT = {"left": 0.0, "centre": 0.5, "right": 1.0}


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


def _words(line: str) -> list[str]:
    """Pieces after which a line may break, each with its trailing spaces."""
    return [word for word in re.split(r"(?<= )(?! )|(?<=[^\W\d]{2}-)(?=[^\W\d]{2})", line) if word]


def _split_word(word: str, style: Style, width: float) -> list[str]:
    pieces, used = [""], 0.0
    for letter in word:
        used += style.width(letter)
        if used > width and pieces[-1] and letter != " ":
            pieces.append("")
            used = style.width(letter)
        pieces[-1] += letter
    return pieces


def wrap(text: str, style: Style, width: float) -> list[str]:
    """Lines no wider than `width`. A word is split only if it is wider than a whole line."""
    width += 1e-6
    lines = []
    for typed_line in text.split("\n"):
        line, used = "", 0.0
        for word in _words(typed_line):
            own = style.width(word.rstrip(" "))
            if line and used + own > width:
                lines.append(line.rstrip(" "))
                line, used = "", 0.0
            if own > width:
                *whole_lines, word = _split_word(word, style, width)
                lines += whole_lines
            line, used = line + word, used + style.width(word)
        lines.append(line.rstrip(" "))
    return lines


def paragraph(text: str, left: float, top: float, width: float, style: Style, align: Align = "left") -> Block:
    lines = wrap(text, style, width)
    x = left + width * _SHIFT[align]
    items: list[Item] = [
        label(line, x, top - (index + 0.5) * style.line_height, style, align, middle=True)
        for index, line in enumerate(lines)
        if line
    ]
    return Block(items, len(lines) * style.line_height)


def largest_style(
    text: str, box: Box, style: Style, least_points: float, split_words: bool = False
) -> Style | None:
    """`style`, made as much smaller as it takes to fit `text` in `box`; None if `least_points` will not."""
    if not split_words:
        words = [word.rstrip(" ") for line in text.split("\n") for word in _words(line)]
        style = style.within(max(words, key=style.font.width, default=""), box.width)
    while style.points >= least_points:
        if len(wrap(text, style, box.width)) * style.line_height <= box.height:
            return style
        if style.points == least_points:
            break
        style = style.at(max(least_points, style.points * 0.94))
    return None


def centred(text: str, box: Box, style: Style, align: Align = "centre") -> list[Item]:
    """A paragraph halfway up `box`."""
    height = len(wrap(text, style, box.width)) * style.line_height
    return paragraph(text, box.left, box.centre[1] + height / 2, box.width, style, align).items
