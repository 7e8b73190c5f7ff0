"""The tasks of a plain board: their own words or picture if they fit, or else a marker that points to a card."""

from collections.abc import Mapping

import numpy as np

from boardgen._design.layout.lesson_space import Space
from boardgen._design.layout.square_space import SquareSpace
from boardgen._documents.task_pictures import picture_items
from boardgen._drawing.box import Box
from boardgen._drawing.items import Item
from boardgen._drawing.pictures.emoji_drawings import is_emoji
from boardgen._drawing.pictures.picture_specs import picture_format
from boardgen._paper.board.markers import marker
from boardgen._paper.lesson.square_filling import Content, board_font, fillings, task_words
from boardgen._tasks.task import Task
from boardgen._themes.look import Look

#: The least type on a card.
LEAST_POINTS = 8
#: In millimetres. A clock, a fraction or things to count must be read, and not only recognised.
_LEAST_PICTURE, _LEAST_DRAWING = 8.0, 13.0
_BADGE, _LARGEST_MARKER = 0.115, 0.25
_LARGEST_TYPE = 0.25
_SLICES = 24


def _space(box: Box) -> Space:
    return Space(box.top, box.height / _SLICES, np.full(_SLICES, box.left), np.full(_SLICES, box.right))


def _picture_fits(picture: bytes, box: Box, side: float) -> bool:
    is_drawing = picture_format(picture) == "spec" and not is_emoji(picture.decode())
    return min(box.width, box.height) * side >= (_LEAST_DRAWING if is_drawing else _LEAST_PICTURE)


def _shown(tasks: Mapping[int, Task], room: SquareSpace, side: float, look: Look) -> dict[int, list[Item]]:
    """The tasks that fit their squares, each with its badge. `side` is a square's printed size."""
    font = board_font((task.text for task in tasks.values() if not task.picture), look)
    badges, contents, shown = {}, {}, dict[int, list[Item]]()
    for square, task in tasks.items():
        if not (badge := room.badge_spot(square, _BADGE)) or not (box := room.free_box(square, badge)):
            continue
        badges[square] = marker(task.kind, *badge.centre, _BADGE, look)
        if not task.picture:
            words, middle = task_words(task, "", font), room.track.centre(square)[1]
            contents[square] = Content(words, _space(box), middle, keeps_baseline=False)
        elif not task.with_choices and _picture_fits(task.picture, box, side):
            shown[square] = picture_items(task.picture, box, look)
    # A sum is misread when it breaks across lines, so it gets one line or a card.
    for square, found in fillings(contents, look, side, _LARGEST_TYPE, parts_sums=False).items():
        if found:
            shown[square] = [text for _, text in found.setting.texts(look.theme.ink)] if found.setting else []
    return {square: [*badges[square], *items] for square, items in shown.items()}


def tasks_in_squares(
    tasks: Mapping[int, Task], room: SquareSpace, side: float | None, look: Look
) -> dict[int, tuple[list[Item], bool]]:
    """By square: the drawing, and whether it shows the task itself. With no `side` all are markers."""
    shown = _shown(tasks, room, side, look) if side else {}

    def marked(square: int) -> list[Item]:
        box, _ = room.marker_box(square)
        return marker(
            tasks[square].kind, *box.centre, min(box.width / 2, box.height / 2, _LARGEST_MARKER), look
        )

    return {square: (shown.get(square) or marked(square), square in shown) for square in sorted(tasks)}
