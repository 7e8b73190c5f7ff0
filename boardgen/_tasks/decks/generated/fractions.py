"""Shapes with some of their parts shaded."""

import math
from itertools import zip_longest
from random import Random

from boardgen._drawing.pictures.picture_specs import FRACTION_SHAPES, MOST_FRACTION_PARTS, ShadedShape
from boardgen._tasks.decks.dealing import Dealing, PictureCard
from boardgen._tasks.task import Task

USUAL = "8"


def _fractions(most: int, random: Random) -> list[PictureCard]:
    """Each fraction comes once before any comes again in another shape. The denominators take turns."""
    families = [
        [(top, parts) for top in random.sample(range(1, parts), parts - 1)] for parts in range(2, most + 1)
    ]
    ranks = [[each for each in rank if each] for rank in zip_longest(*families)]
    fractions = [each for rank in ranks for each in random.sample(rank, len(rank))]
    cards: list[PictureCard] = []
    for turn in range(len(FRACTION_SHAPES)):
        for at, (top, parts) in enumerate(fractions):
            shape, common = FRACTION_SHAPES[(at + turn) % len(FRACTION_SHAPES)], math.gcd(top, parts)
            lowest = f" = {top // common}/{parts // common}" if common > 1 else ""
            cards.append((ShadedShape(top, parts, shape), f"{top}/{parts}{lowest}"))
    return cards


def deal(dealing: Dealing) -> list[Task]:
    return dealing.picture_tasks(_fractions(dealing.number(MOST_FRACTION_PARTS), dealing.random))
