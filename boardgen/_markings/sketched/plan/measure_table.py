"""A close-set table of short measures, in as many blocks side by side as the page holds."""

import math
from collections.abc import Sequence
from itertools import accumulate

from boardgen._documents.flow import Flow
from boardgen._drawing.box import Box
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.shapes import line
from boardgen._drawing.text.typeset import label

_POINTS, _ROW, _PADDING, _BETWEEN = 8.5, 4.3, 1.3, 4.0


def _block(flow: Flow, rows: Sequence[Sequence[str]], widths: Sequence[float], box: Box) -> list[Item]:
    """The first row is the header."""
    look = flow.look
    head = box._replace(bottom=box.top - _ROW).polygon()
    items: list[Item] = [] if look.mono else [Shape(head, look.theme.panel)]
    for index, row in enumerate(rows):
        style, bottom = (look.regular if index else look.bold)(_POINTS), box.top - (index + 1) * _ROW
        cells = zip(row, accumulate(widths, initial=box.left + _PADDING), strict=False)
        items += [label(text, left, bottom + _ROW / 2, style, middle=True) for text, left in cells]
        items.append(Shape(line((box.left, bottom), (box.right, bottom)), None, flow.hairline, 0.2))
    return items


def measure_table(flow: Flow, header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """Each block is read downwards. Rows too long for one line get an ordinary table."""
    regular, bold = flow.look.regular(_POINTS), flow.look.bold(_POINTS)
    widths = [
        max(bold.width(name), *map(regular.width, cells)) + 2 * _PADDING
        for name, *cells in zip(header, *rows, strict=True)
    ]
    most = int((flow.box.width + _BETWEEN) / (sum(widths) + _BETWEEN))
    if not most:
        flow.table(header, rows, [min(each, flow.box.width / 2) for each in widths])
        return
    while rows:
        depth = math.ceil(len(rows) / most)
        flow.need(_ROW * (min(depth, 4) + 1))
        depth = min(depth, int(flow.room / _ROW + 1e-3) - 1)
        for box in flow.figure(_ROW * (depth + 1)).columns(most, _BETWEEN):
            if rows:
                stretched = [each * box.width / sum(widths) for each in widths]
                flow.add(_block(flow, [header, *rows[:depth]], stretched, box))
                rows = rows[depth:]
