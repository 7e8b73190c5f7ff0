"""The teacher's answer key: a table, or narrow columns with pictures and the groups side by side."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from boardgen._board.board import GameBoard
from boardgen._documents.flow import Flow
from boardgen._documents.task_pictures import picture_items
from boardgen._drawing.box import Box
from boardgen._drawing.colour import WHITE, mix
from boardgen._drawing.items import Item, Page, Shape
from boardgen._drawing.paper_sizes import Paper
from boardgen._drawing.shapes import line
from boardgen._drawing.text.direction import reads_leftward
from boardgen._drawing.text.fitting import line_in, no_room_for
from boardgen._drawing.text.typeset import centred, wrapped_height
from boardgen._paper.board_facts import print_name
from boardgen._paper.pack.cards import Card, exercise_cards
from boardgen._themes.look import Look

_POINTS, _PICTURE, _PAD, _GAP, _HEAD = 8.5, 8.5, 1.2, 2.5, 6.0
_MOST_COLUMNS, _MOST_LINES = 6, 12
#: A right-to-left task starts next to the answer's cell, so it stands further off.
_STAND_OFF = 5.0


def in_few_lines(text: str) -> str:
    """The text on few enough lines for its row to fit a page, however many were typed."""
    return text if text.count("\n") < _MOST_LINES else " ".join(text.split())


@dataclass(frozen=True)
class _Widths:
    place: float
    picture: float
    task: float
    answer: float


def _texts(card: Card, look: Look) -> tuple[str, str, str]:
    place = str(card.number) if card.task.square else card.name(look)
    return place, in_few_lines(card.task.text), in_few_lines(card.task.keyed_answer)


def _stand_off(text: str, width: float) -> float:
    return min(_STAND_OFF, width / 4) * any(map(reads_leftward, text.split("\n")))


def _widths(cards: list[Card], look: Look, room: float, groups: int) -> tuple[_Widths, int]:
    """The widths of a column's parts, and the number of columns. One text in ten may wrap."""
    places, tasks, answers = (
        sorted(max(map(look.bold(_POINTS).width, text.split("\n"))) for text in texts)
        for texts in zip(*(_texts(card, look) for card in cards), strict=True)
    )
    place = min(places[-1], room / 6) + 2 * _PAD
    picture = (_PICTURE + _PAD) * any(card.task.picture for card in cards)
    task, answer = (
        max(each[len(each) * 9 // 10], min(each[-1], 20)) + 2 * _PAD if each[-1] else 0
        for each in (tasks, answers)
    )
    natural = place + picture + min(task, 48) + min(answer, 26)
    count = max(1, min(_MOST_COLUMNS, int((room + _GAP) / (natural + _GAP))))
    count = count // groups * groups if count >= groups else count
    rest = (room + _GAP) / count - _GAP - place - picture
    share = answer / (task + answer) if answer else 0
    share = min(0.7, max(share, min(answer, 16) / rest)) if task else share
    return _Widths(place, picture, rest * (1 - share), rest * share), count


def _height(card: Card, widths: _Widths, look: Look) -> float:
    place, task, answer = _texts(card, look)
    parts = (
        (place, look.regular(_POINTS), widths.place),
        (task, look.regular(_POINTS), widths.task - _stand_off(task, widths.task)),
        (answer, look.bold(_POINTS), widths.answer),
    )
    lines = max(wrapped_height(text, style, width - 2 * _PAD) for text, style, width in parts if text)
    return max(lines, _PICTURE * bool(card.task.picture)) + 0.5


def _entry(card: Card, box: Box, widths: _Widths, flow: Flow) -> list[Item]:
    """The answer has a cell of its own, so that a right-to-left task cannot run into it."""
    look, (place, task, answer) = flow.look, _texts(card, flow.look)
    after_place, split = box.left + widths.place, box.right - widths.answer
    for_answer, for_task = (
        box._replace(left=split),
        box._replace(left=after_place + widths.picture, right=split),
    )
    items: list[Item] = []
    if widths.answer:
        items.append(
            Shape(for_answer.polygon(), "#f0f0f0" if look.mono else mix(look.theme.frame, WHITE, 0.88))
        )
    items += centred(
        place, box._replace(right=after_place).inset(_PAD, 0), look.regular(_POINTS, look.quiet), "right"
    )
    if card.task.picture:
        for_picture = Box(after_place, box.bottom, after_place + _PICTURE, box.top).inset(0, 0.5)
        items += picture_items(card.task.picture, for_picture, look)
    if task:
        for_task = for_task._replace(right=split - _stand_off(task, widths.task))
        items += centred(task, for_task.inset(_PAD, 0), look.regular(_POINTS), "left")
    if answer:
        items += centred(answer, for_answer.inset(_PAD, 0), look.bold(_POINTS), "left")
    return [*items, Shape(line((box.left, box.bottom), (box.right, box.bottom)), None, flow.hairline, 0.15)]


def _row_heights(decks: list[list[tuple[Card, float]]], rows: int, columns: int) -> list[float]:
    return [
        max(height for deck in decks for _, height in deck[row : rows * columns : rows])
        for row in range(rows)
    ]


def key_columns(flow: Flow, keys: Sequence[tuple[str, list[Card]]]) -> None:
    """`keys` holds each group's name, which is empty for a lone board, and its tasks."""
    look, keys = flow.look, [(name, cards) for name, cards in keys if cards]
    widths, count = _widths([card for _, cards in keys for card in cards], look, flow.box.width, len(keys))
    abreast = min(count, len(keys))
    columns = count // abreast
    for first in range(0, len(keys), abreast):
        names = [name for name, _ in keys[first : first + abreast]]
        decks = [
            [(card, _height(card, widths, look)) for card in cards]
            for _, cards in keys[first : first + abreast]
        ]
        head = _HEAD * any(names)
        while any(decks):
            rows = min(math.ceil(max(map(len, decks)) / columns), int(flow.box.height / 4))
            while rows and head + sum(_row_heights(decks, rows, columns)) > flow.room:
                rows -= 1
            if not rows:
                if flow.top == flow.box.top:
                    raise no_room_for(
                        max((deck[0] for deck in decks if deck), key=lambda each: each[1])[0].task.text,
                        "tasks",
                    )
                flow.new_page()
                continue
            heights = _row_heights(decks, rows, columns)
            block = flow.figure(head + sum(heights))
            for name, deck, own in zip(names, decks, block.columns(abreast, _GAP), strict=False):
                if name and deck:
                    title = own._replace(bottom=own.top - head + 0.2)
                    flow.add(line_in(name, title, look.bold(10, look.theme.title), "left"))
                    flow.add(
                        [Shape(line(title[:2], (title.right, title.bottom)), None, look.theme.title, 0.4)]
                    )
                strips = own.columns(columns, _GAP)
                for index, (card, _) in enumerate(deck[: rows * columns]):
                    column, row = divmod(index, rows)
                    top = own.top - head - sum(heights[:row])
                    flow.add(
                        _entry(
                            card, strips[column]._replace(bottom=top - heights[row], top=top), widths, flow
                        )
                    )
            decks = [deck[rows * columns :] for deck in decks]


def has_answers(board: GameBoard) -> bool:
    return any(task.answer for task in board.tasks if task.is_exercise)


def key_pages(board: GameBoard, look: Look, paper: Paper, group: int | None) -> list[Page]:
    words, name, cards = look.words, print_name(board, look, group), exercise_cards(board)
    flow = Flow(look, words("pack.key_caption"), name, paper, 11)
    flow.title(words("pack.key"), f"{look.title}  ·  {name}")
    if any(card.task.picture for card in cards):
        key_columns(flow, [("", cards)])
        return flow.pages()
    rows = [
        [card.name(look), in_few_lines(card.task.text), "", in_few_lines(card.task.keyed_answer or "–")]
        for card in cards
    ]
    header = words.lines("pack.key_columns")
    # A right-to-left task ends at its column's right edge, so an empty column keeps it from the answer.
    flow.table([*header[:2], "", *header[2:]], rows, (2, 5.6, 0.6, 3.3))
    return flow.pages()
