"""Rules in pictures, laid out as a strip on the board's page or as a page of their own."""

import math

from boardgen._board.board import GameBoard
from boardgen._drawing.box import Box
from boardgen._drawing.colour import mix
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.text.fitting import no_room_for
from boardgen._drawing.text.typeset import Style, centred, wrapped_height
from boardgen._drawing.transform import fitted
from boardgen._paper.rules.picture_rules import PictureRule, picture_rules
from boardgen._themes.look import Look

# For a page as large as A3.
_NARROWEST, _PICTURE, _GAP = 25.0, 24.0, 1.8
_LEAST_WIDTH, _LEAST_PICTURE = 14.0, 12.0
#: On a page of their own, for each millimetre of its width.
_PAGE_POINTS, _PAGE_GAP = 0.095, 0.02


def _style(look: Look, points: float) -> Style:
    return Style(look.fonts.bold, points, look.theme.title, 1.1)


def _longest_word(rules: list[PictureRule], style: Style) -> float:
    return max(style.width(word) for rule in rules for word in rule.caption.replace("\n", " ").split(" "))


def _caption_height(rules: list[PictureRule], style: Style, width: float, columns: int, gap: float) -> float:
    room = (width + gap) / columns - 2 * gap
    return max(wrapped_height(rule.caption, style, room) for rule in rules) + gap


def _cells(
    rules: list[PictureRule], look: Look, box: Box, columns: int, gap: float, style: Style
) -> list[Item]:
    rows, foot = math.ceil(len(rules) / columns), _caption_height(rules, style, box.width, columns, gap)
    cells = (cell for row in box.rows(rows, gap) for cell in row.columns(columns, gap))
    edge = look.theme.grid if look.mono else mix(look.theme.panel, look.theme.frame, 0.3)
    items: list[Item] = []
    for rule, cell in zip(rules, cells, strict=False):
        caption = cell._replace(top=cell.bottom + foot).inset(gap / 2, 0)
        items += [
            Shape(cell.inset(0.15).polygon(gap * 1.4), look.theme.panel, edge, 0.25),
            *fitted(rule.picture, cell._replace(bottom=caption.top - gap).inset(gap * 1.2)),
            *centred(rule.caption, caption, style),
        ]
    return items


def _strip(rules: list[PictureRule], style: Style, width: float, scale: float) -> tuple[int, float]:
    """Its columns and its least height."""
    gap = _GAP * scale
    narrowest = max(_LEAST_WIDTH, _NARROWEST * scale, _longest_word(rules, style) + 2.01 * gap)
    if not (most := int((width + gap) / narrowest)):
        return 1, math.inf
    rows = math.ceil(len(rules) / most)
    columns = math.ceil(len(rules) / rows)
    row = max(_LEAST_PICTURE, _PICTURE * scale) + _caption_height(rules, style, width, columns, gap)
    return columns, rows * (row + gap) - gap


def strip_height(rules: list[PictureRule], look: Look, width: float, scale: float, points: float) -> float:
    return _strip(rules, _style(look, points), width, scale)[1]


def picture_strip(
    rules: list[PictureRule], look: Look, box: Box, scale: float, points: float
) -> list[Item] | None:
    """None if the box is too low for it."""
    style = _style(look, points)
    columns, least = _strip(rules, style, box.width, scale)
    if box.height < least - 1e-6:
        return None
    squarish = math.ceil(len(rules) / columns) * box.width / columns * 1.1
    box = box._replace(top=min(box.top, box.bottom + max(least, squarish)))
    return _cells(rules, look, box, columns, _GAP * scale, style)


def picture_page(board: GameBoard, look: Look, box: Box, every_jump: bool = False) -> list[Item]:
    """The body of a page of rules, with the pictures as large as `box` allows."""
    rules, gap = picture_rules(board, look, every_jump, full=True), box.width * _PAGE_GAP
    style = _style(look, max(look.min_text, box.width * _PAGE_POINTS))

    def picture_side(columns: int) -> float:
        width, rows = (box.width + gap) / columns - 2 * gap, math.ceil(len(rules) / columns)
        if width < _longest_word(rules, style):
            return 0
        caption = _caption_height(rules, style, box.width, columns, gap)
        return min(width, (box.height + gap) / rows - 3 * gap - caption)

    columns = max(range(1, 6), key=picture_side)
    if picture_side(columns) <= gap:
        raise no_room_for(max((rule.caption for rule in rules), key=len))
    return _cells(rules, look, box, columns, gap, style)
