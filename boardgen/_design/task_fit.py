"""How much room tasks need, and how much a track gives. No font is asked, so that none changes a board."""

import math
from collections.abc import Iterable

from boardgen._tasks.task import Task

#: So many spare tasks fit on the checker's strip, and are not worth a page of cards.
FEW_SPARES = 12
#: In millimetres: the room for the squares on A4, upright and turned.
_ROOMS = ((165, 170), (195, 150))
#: The side that the shortest task needs, and the side that a sentence does.
_LEAST_SIDE, _SENTENCE_SIDE = 23, 26
#: A rough measure of 10 pt type, with the room that numbers and jumps take.
_LETTER_WIDTH, _LETTER_AREA, _PICTURE_SHARE, _LETTERS_PER_CHOICE = 2.1, 15.8, 0.36, 5


def side_on_a4(columns: int, rows: int) -> float:
    return max(min(width / columns, height / rows) for width, height in _ROOMS)


def side_for(task: Task) -> float:
    text = task.as_read(task.with_choices)
    area = (len(text) + _LETTERS_PER_CHOICE * len(task.choices)) * _LETTER_AREA
    widest = max(map(len, text.split()), default=0) * _LETTER_WIDTH
    return max(_LEAST_SIDE, widest, math.sqrt(area / (1 - _PICTURE_SHARE * bool(task.picture))))


def side_for_most(tasks: Iterable[Task]) -> float:
    """The few longest tasks do not count, since they get the roomiest squares."""
    sides = sorted(side_for(task) for task in tasks if task.is_exercise)
    return sides[len(sides) * 9 // 10] if sides else _LEAST_SIDE


def are_wordy(tasks: Iterable[Task]) -> bool:
    """Whether every millimetre of a square makes them easier to read."""
    return side_for_most(tasks) > _SENTENCE_SIDE
