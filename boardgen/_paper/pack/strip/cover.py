"""A strip's first panel, which says whose it is and how to use it."""

from dataclasses import dataclass, replace
from itertools import pairwise

import shapely

from boardgen._drawing.box import Box
from boardgen._drawing.colour import WHITE
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.shapes import line, together
from boardgen._drawing.text.typeset import Style, centred, paragraph, wrapped_height
from boardgen._drawing.transform import fitted
from boardgen._paper.pack.strip.cells import tint
from boardgen._themes.look import Look

_PAD, _PICTURE = 1.8, 8.5
#: Larger type would take the answers' room.
_MOST_POINTS = 10.0


def _concertina(look: Look) -> list[Item]:
    """A folded strip with one panel open, on which an answer gets its tick."""
    ink, folds = look.theme.ink, ((1.5, 10), (0, 9), (1.5, 8), (0, 7), (0, 2), (1.5, 1), (0, 0))
    items: list[Item] = []
    for index, ((x, y), (next_x, next_y)) in enumerate(pairwise(folds)):
        panel = shapely.Polygon([(x, y), (x + 9, y), (next_x + 9, next_y), (next_x, next_y)])
        items.append(Shape(panel, WHITE if index % 2 else tint(look, 0.6), ink, 0.2))
    return [
        *items,
        Shape(together(line((1, y), (4, y)) for y in (3.2, 4.5, 5.8)), None, look.quiet, 0.4),
        Shape(line((5.2, 4.5), (6.2, 3.2), (8, 6)), None, ink if look.mono else "#1b7f3b", 0.65),
    ]


@dataclass(frozen=True)
class Cover:
    heading: str
    board: str
    how: str
    look: Look

    def _styles(self, points: float) -> tuple[Style, Style]:
        points = min(points, max(_MOST_POINTS, self.look.min_text + 0.01))
        heading, body = self.look.bold(points * 1.3, self.look.theme.title), self.look.regular(points)
        return replace(heading, leading=1.16), replace(body, leading=1.16)

    def least_width(self, points: float) -> float:
        heading, body = self._styles(points)
        texts = (
            (self.heading, heading, _PICTURE + _PAD),
            (self.board, body, _PICTURE + _PAD),
            (self.how, body, 0),
        )
        return 2 * _PAD + max(
            style.width(word.rstrip(" ")) + indent
            for text, style, indent in texts
            for word in style.font.pieces(text)
        )

    def _names_height(self, width: float, points: float) -> float:
        (heading, body), room = self._styles(points), width - 3 * _PAD - _PICTURE
        names = wrapped_height(self.heading, heading, room) + wrapped_height(self.board, body, room)
        return max(_PICTURE, names) + _PAD / 2

    def height(self, width: float, points: float) -> float:
        how = wrapped_height(self.how, self._styles(points)[1], width - 2 * _PAD)
        return self._names_height(width, points) + how + 2 * _PAD

    def draw(self, box: Box, points: float) -> list[Item]:
        (heading, body), inside = self._styles(points), box.inset(_PAD)
        picture = inside._replace(right=inside.left + _PICTURE, bottom=inside.top - _PICTURE)
        beside = inside._replace(left=picture.right + _PAD)
        name = paragraph(self.heading, beside.left, beside.top, beside.width, heading)
        board = paragraph(self.board, beside.left, beside.top - name.height, beside.width, body)
        rest = inside._replace(top=inside.top - self._names_height(box.width, points))
        return [
            *name.items,
            *board.items,
            *fitted(_concertina(self.look), picture),
            *centred(self.how, rest, body, "left"),
        ]
