"""A place at the start for each pawn, with its player's name if there is one. Lengths are in squares."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

from boardgen._board.board import GameBoard
from boardgen._common.units import POINT
from boardgen._documents.captions import least_points
from boardgen._drawing.box import Box
from boardgen._drawing.colour import WHITE, mix
from boardgen._drawing.items import Group, Item, Shape
from boardgen._drawing.text.typeset import Style, centred, largest_style, wrapped_height
from boardgen._drawing.transform import moved
from boardgen._paper.pawns import PAWN_COLOURS, pawn_width, seat_count, seat_names
from boardgen._themes.look import Look

GAP = 0.04
#: In millimetres.
_TINY_SQUARE = 10.0
_SMALLEST, _LARGEST = 0.34, 1.1
#: In heights of a place: its name's type, the margin round it, and the width beyond which a name wraps.
_NAME, _MARGIN, _WIDEST = 0.24, 0.11, 1.8
#: More places than this are kept narrow, so that they take few rows from the board.
_MANY, _WIDEST_OF_MANY = 5, 1.25
#: In sizes of the type. A longer word is split.
_LONGEST_WORD = 7.5


@dataclass(frozen=True)
class PawnPlaces:
    board: GameBoard
    look: Look
    #: A square, in millimetres.
    side: float

    @property
    def count(self) -> int:
        return seat_count(self.board) * self.board.rules.pawns

    @cached_property
    def _names(self) -> list[str]:
        return seat_names(self.board, self.look)

    def _style(self, height: float) -> Style:
        """For a place `height` millimetres high."""
        return replace(self.look.bold(max(_NAME * height / POINT, least_points(self.look))), leading=1.1)

    @property
    def _foot(self) -> float:
        """In millimetres. It is never more than a square, and less on squares far too small for any pawn."""
        most = self.side * min(1, self.side / _TINY_SQUARE) ** 2
        return max(min(pawn_width(self.side, self.look), most), _SMALLEST * self.side)

    @cached_property
    def least_size(self) -> tuple[float, float]:
        """A pawn's foot, or more if a name needs it."""
        foot = self._foot
        width, height, margins = foot, foot, 2 * _MARGIN * foot
        style, least = self._style(foot), self._style(0)
        widest = foot * (_WIDEST_OF_MANY if self.count > _MANY else _WIDEST)
        for name in self._names:
            word = min(max(map(least.width, name.split())), _LONGEST_WORD * least.size)
            width = max(width, min(style.width(name) + margins, widest), word + margins + 0.01)
        for name in self._names:
            height = max(height, wrapped_height(name, least, width - margins) + margins)
        return width / self.side, height / self.side

    def _name(self, name: str, place: Box) -> list[Item]:
        box, least = place.scaled(self.side), self._style(0)
        room = box.inset(_MARGIN * self._foot)
        style = self._style(min(box.height, box.width / self.least_size[0] * self.least_size[1]))
        style = largest_style(name, room, style, least.points) or least
        return moved(centred(name, room, style), 0, 0, scale=1 / self.side)

    def draw(self, box: Box, rows: int) -> list[Item]:
        look, start = self.look, self.look.theme.start
        cells = [
            cell for row in box.rows(rows, GAP) for cell in row.columns(math.ceil(self.count / rows), GAP)
        ]
        least_width, least_height = self.least_size
        height = min(cells[0].height, max(_LARGEST, least_height), max(cells[0].width, least_height))
        width = min(cells[0].width, height * least_width / least_height)
        items: list[Item] = []
        for index, cell in enumerate(cells[: self.count]):
            seat, place = (
                index // self.board.rules.pawns,
                cell.inset((cell.width - width) / 2, (cell.height - height) / 2),
            )
            fill, edge = mix(start, WHITE, 0.6), mix(look.edge(start), start, 0.45)
            if self._names and not look.mono:
                fill, edge = mix(PAWN_COLOURS[seat], look.theme.panel, 0.8), look.edge(PAWN_COLOURS[seat])
            outline = place.polygon(min(width, height) * (0.3 if self._names else 0.5))
            items.append(Shape(outline, fill, edge, 0.014))
            items += self._name(self._names[seat], place) if self._names else []
        return [Group(items, "pawn-places")]
