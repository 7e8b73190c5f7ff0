"""Task cards: a task on the front, its number on the back, and never an answer."""

from collections.abc import Collection
from dataclasses import dataclass

from boardgen._art.look import Look
from boardgen._art.markers import marker, marker_colour
from boardgen._art.task_art import LEAST_POINTS
from boardgen._art.task_pictures import picture_items
from boardgen._base.errors import BoardgenError
from boardgen._base.messages import Message
from boardgen._board.board import Board
from boardgen._board.task import Task
from boardgen._drawing.box import Box
from boardgen._drawing.fitting import (
    SMALLEST_POINTS,
    line_in,
)
from boardgen._drawing.items import Item, Page, Shape
from boardgen._drawing.paper import MARGIN, Paper
from boardgen._drawing.shapes import line, together
from boardgen._drawing.transform import moved
from boardgen._drawing.typeset import Style, centred, largest_style
from boardgen._pages.captions import footer, footer_growth

#: A deck takes the first size at which all its tasks can be read.
_SIZES = ((59.0, 41.0), (88.0, 61.0), (118.0, 82.0), (176.0, 122.0))
_MARK, _FOOT, _HEAD = 4.0, 5.0, 10.5
_LARGEST_POINTS, _COMFORTABLE_POINTS = 20, 10


@dataclass(frozen=True)
class Card:
    task: Task
    #: Its square, or its place in the pile.
    number: int

    def name(self, look: Look) -> str:
        return look.words("pack.square_card" if self.task.square else "pack.pile_card", number=self.number)


def cards_of(board: Board, squares: Collection[int] | None = None) -> list[Card]:
    """The cards for these task squares, or for all, and then the pile."""
    on_board = [
        Card(task, square)
        for square, task in sorted(board.task_on.items())
        if squares is None or square in squares
    ]
    return on_board + [Card(task, number) for number, task in enumerate(board.pile, 1)]


def _boxes(task: Task, face: Box) -> tuple[Box, Box]:
    """For the picture and for the text."""
    body = Box(face.left + 4.5, face.bottom + 6, face.right - 4.5, face.top - _HEAD)
    if not (task.picture and task.text):
        return body, body
    split = body.bottom + body.height * (0.3 if len(task.text) < 50 else 0.55)
    return body._replace(bottom=split + 0.5), body._replace(top=split)


def _styles(cards: list[Card], face: Box, look: Look, last_resort: bool) -> list[Style] | None:
    styles = []
    for card in cards:
        text, box = card.task.text, _boxes(card.task, face)[1]
        style = look.bold(_LARGEST_POINTS)
        if (
            not any(letter.isalpha() for letter in text)
            and style.within(text, box.width).points >= _COMFORTABLE_POINTS
        ):
            style = style.within(text, box.width)  # A sum is misread when it breaks across lines.
        fitting = largest_style(text, box, style, _COMFORTABLE_POINTS if face.width < 60 else LEAST_POINTS)
        if (
            fitting is None
            and last_resort
            and not (fitting := largest_style(text, box, style, LEAST_POINTS, True))
        ):
            raise BoardgenError(Message("pages.long_task").at(card.task.text_place), "tasks")
        if fitting is None:
            return None
        styles.append(fitting)
    return styles


def _front(card: Card, style: Style, face: Box, look: Look, name: str) -> list[Item]:
    task, (for_picture, for_text) = card.task, _boxes(card.task, face)
    edge = look.theme.ink if look.mono else marker_colour(task.kind, look)
    items: list[Item] = [
        Shape(face.inset(2).polygon(3), None, edge, 0.3 if look.mono else 0.6),
        *marker(task.kind, face.left + 7, face.top - 6.8, 3, look),
        *line_in(
            card.name(look),
            Box(face.left + 11.5, face.top - 10.5, face.right - 4, face.top - 3.1),
            look.bold(9.5, look.quiet),
            "left",
        ),
        *line_in(
            name,
            Box(face.left + 5, face.bottom + 2.6, face.right - 5, face.bottom + 6),
            look.regular(SMALLEST_POINTS, look.quiet),
            "right",
            face.bottom + 3.3,
        ),
    ]
    if task.picture:
        items += picture_items(task.picture, for_picture, look)
    elif not task.text:
        rules = (line((row.left, row.bottom + 1), (row.right, row.bottom + 1)) for row in for_text.rows(3))
        items.append(Shape(together(rules), None, look.quiet, 0.15))
    return items + centred(task.text, for_text, style)


def _back(card: Card, face: Box, look: Look) -> list[Item]:
    """Nothing comes near the edge, since printers drift by up to 3 mm between the two sides."""
    (x, y), radius = face.centre, face.height * 0.19
    text = str(card.number) if card.task.square else look.words("pack.pile")
    style = look.bold(face.height * (1.15 if card.task.square else 0.5), look.theme.title)
    width = min(style.width(text), face.width * 0.48)
    left = x - (2.5 * radius + width) / 2
    beside = Box(left + 2.5 * radius, face.bottom + 5, left + 2.5 * radius + width, face.top - 5)
    return [
        *marker(card.task.kind, left + radius, y, radius, look),
        *line_in(text, beside, style, "left"),
    ]


def _cut_marks(block: Box, columns: int, rows: int, look: Look) -> Shape:
    marks = []
    for column in range(columns + 1):
        x = block.left + block.width * column / columns
        marks += [
            line((x, block.top + 1), (x, block.top + _MARK)),
            line((x, block.bottom - 1), (x, block.bottom - _MARK)),
        ]
    for row in range(rows + 1):
        y = block.top - block.height * row / rows
        marks += [
            line((block.left - 1, y), (block.left - _MARK, y)),
            line((block.right + 1, y), (block.right + _MARK, y)),
        ]
    return Shape(together(marks), None, look.theme.ink, 0.2)


def card_pages(cards: list[Card], look: Look, paper: Paper, duplex: bool, name: str) -> list[Page]:
    """With `duplex`, each page of fronts is followed by its backs, for a flip on the long edge."""
    inside = Box(0, 0, paper.width, paper.height).inset(MARGIN)
    how = look.words("pack.cut_duplex" if duplex else "pack.cut_and_fold")
    growth = footer_growth(how, name, inside.width, look, 8)
    area, faces = inside._replace(bottom=inside.bottom + _FOOT + growth).inset(_MARK), 1 if duplex else 2
    sizes = [size for size in _SIZES if size[0] <= area.width and size[1] * faces <= area.height]
    sizes = sizes or [(area.width, area.height / faces)]
    for width, height in sizes:
        face = Box(0, 0, width, height)
        if (styles := _styles(cards, face, look, (width, height) == sizes[-1])) is not None:
            break
    columns, rows = int(area.width // width), int(area.height / (height * faces) + 1e-9)
    left, dressed = area.centre[0] - columns * width / 2, list(zip(cards, styles or [], strict=True))
    foot = footer(how, name, inside, look, 8)
    pages = []
    for first in range(0, len(dressed), columns * rows):
        batch = dressed[first : first + columns * rows]
        used = -(-len(batch) // columns)
        block = Box(left, area.top - used * height * faces, left + columns * width, area.top)
        fronts: list[Item] = [_cut_marks(block, columns, used, look), *foot]
        backs: list[Item] = footer("", name, inside, look, 8)
        for index, (card, style) in enumerate(batch):
            row, column = divmod(index, columns)
            box = face.moved(left + column * width, area.top - (row + 1) * height * faces)
            fronts += _front(card, style, box, look, name)
            if duplex:
                backs += _back(card, box.moved(paper.width - box.right - box.left, 0), look)
            else:
                fronts += moved(_back(card, face, look), box.right, box.top + height, 180)
                fronts.append(
                    Shape(line((box.left, box.top), (box.right, box.top)), None, look.quiet, 0.2, (1.5, 1.5))
                )
        if not duplex:
            cells = (cell.polygon() for strip in block.rows(used) for cell in strip.columns(columns))
            fronts.append(Shape(together(list(cells)[: len(batch)]), None, "#bbbbbb", 0.1))
        pages += [
            Page(paper.width, paper.height, items) for items in ([fronts, backs] if duplex else [fronts])
        ]
    return pages
