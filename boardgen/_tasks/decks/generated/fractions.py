"""Shapes with some of their parts shaded. At the hardest level, every third is beyond one whole."""

from boardgen._drawing.pictures.picture_specs import MOST_FRACTION_PARTS
from boardgen._tasks.decks.dealing import LEVELS, Dealing
from boardgen._tasks.decks.shaded_shapes import difficulty, improper_shapes, proper_shapes, shape_tasks
from boardgen._tasks.task import Task

USUAL = "8"


def deal(dealing: Dealing) -> list[Task]:
    most = dealing.number(MOST_FRACTION_PARTS)
    shapes = dealing.at_level(proper_shapes(most, dealing.random), difficulty)
    if dealing.level == LEVELS:
        for at, shape in enumerate(improper_shapes(most, dealing.random)):
            shapes.insert(3 * at + 2, shape)
    return shape_tasks(shapes, dealing)
