"""Shapes shaded beyond one whole."""

from boardgen._drawing.pictures.picture_specs import MOST_FRACTION_PARTS
from boardgen._tasks.decks.dealing import Dealing
from boardgen._tasks.decks.shaded_shapes import difficulty, improper_shapes, shape_tasks
from boardgen._tasks.task import Task

USUAL = "6"


def deal(dealing: Dealing) -> list[Task]:
    shapes = improper_shapes(dealing.number(MOST_FRACTION_PARTS), dealing.random)
    return shape_tasks(dealing.at_level(shapes, difficulty), dealing)
