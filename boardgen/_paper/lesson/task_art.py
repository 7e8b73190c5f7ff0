"""A task in its square: its own words or picture if they fit, or else a marker that points to a card."""

from boardgen._common.units import POINT
from boardgen._design.layout.square_space import SquareSpace
from boardgen._documents.task_pictures import picture_items
from boardgen._drawing.box import Box
from boardgen._drawing.items import Item
from boardgen._drawing.pictures.emoji_drawings import is_emoji
from boardgen._drawing.pictures.picture_specs import picture_format
from boardgen._drawing.text.typeset import Style, centred, largest_style
from boardgen._paper.board.markers import marker
from boardgen._tasks.task import Task
from boardgen._themes.look import Look

LEAST_POINTS = 8
#: In millimetres. A clock, a fraction or things to count must be read, and not only recognised.
_LEAST_PICTURE, _LEAST_DRAWING = 8.0, 13.0
_BADGE, _LARGEST_MARKER = 0.115, 0.25
_LARGEST_TYPE = 0.24


def _content(task: Task, box: Box, side: float, look: Look) -> list[Item] | None:
    """In squares. `side` is a square's printed size, which decides what is large enough to read."""
    if task.picture:
        is_drawing = picture_format(task.picture) == "spec" and not is_emoji(task.picture.decode())
        smallest = _LEAST_DRAWING if is_drawing else _LEAST_PICTURE
        fits = not task.with_choices and min(box.width, box.height) * side >= smallest
        return picture_items(task.picture, box, look) if fits else None
    largest = max(_LARGEST_TYPE, LEAST_POINTS * POINT / side) / POINT
    style = Style(look.fonts.bold, largest, look.theme.ink, leading=1.16)
    least = LEAST_POINTS / side * 1.001
    # A sum is misread when it breaks across lines, so it gets one line or a card.
    if (
        not any(letter.isalpha() for letter in task.as_read(task.with_choices))
        and "\n" not in task.with_choices
    ):
        style = style.within(task.with_choices, box.width)
    fitting = largest_style(task.with_choices, box, style, least) if task.with_choices else style
    return None if fitting is None else centred(task.with_choices, box, fitting)


def task_in_square(task: Task, room: SquareSpace, side: float | None, look: Look) -> tuple[list[Item], bool]:
    """The drawing, and whether it shows the task itself. With no `side` it is always a marker."""
    assert task.square is not None
    badge = room.badge_spot(task.square, _BADGE)
    box = badge and room.free_box(task.square, badge)
    if side and badge and box and (content := _content(task, box, side, look)) is not None:
        return [*marker(task.kind, *badge.centre, _BADGE, look), *content], True
    box, _ = room.marker_box(task.square)
    return marker(task.kind, *box.centre, min(box.width / 2, box.height / 2, _LARGEST_MARKER), look), False
