"""A strip's last panel in a game to the bell: a line for each player's name, and stars to colour."""

import math

from boardgen._drawing.box import Box
from boardgen._drawing.colour import WHITE
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.shapes import line, star
from boardgen._themes.look import Look

_ROW, _STAR, _MOST_STARS = 5.5, 5.5, 5
#: More players than this get two columns.
_MOST_IN_ONE_COLUMN = 5


def _columns(players: int) -> int:
    return 1 if players <= _MOST_IN_ONE_COLUMN else 2


def stars_height(players: int) -> float:
    return _ROW * math.ceil(players / _columns(players))


def star_lines(players: int, box: Box, look: Look) -> list[Item]:
    columns, items = _columns(players), list[Item]()
    cells = [cell for row in box.rows(math.ceil(players / columns)) for cell in row.columns(columns, 2)]
    for cell in cells[:players]:
        count, y = min(_MOST_STARS, round(cell.width / 2 / _STAR)), cell.centre[1]
        left, foot = cell.right - count * _STAR, y - _STAR * 0.4
        items.append(Shape(line((cell.left, foot), (left - 1, foot)), None, look.quiet, 0.2))
        items += [
            Shape(star(left + (at + 0.5) * _STAR, y, _STAR * 0.46), WHITE, look.theme.ink, 0.2)
            for at in range(count)
        ]
    return items
