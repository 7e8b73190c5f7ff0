"""What the decks of fractions share."""

import math
from collections.abc import Callable, Iterable
from itertools import zip_longest
from random import Random

from boardgen._drawing.pictures.picture_specs import FRACTION_SHAPES, MOST_WHOLES, ShadedShape
from boardgen._tasks.decks.dealing import Dealing
from boardgen._tasks.task import Task


def _shapes(most: int, tops: Callable[[int], list[int]], random: Random) -> list[ShadedShape]:
    """Each fraction comes once before any comes again in another shape. The denominators take turns."""
    families = [
        [(top, parts) for top in random.sample(tops(parts), len(tops(parts)))] for parts in range(2, most + 1)
    ]
    ranks = [[each for each in rank if each] for rank in zip_longest(*families)]
    fractions = [each for rank in ranks for each in random.sample(rank, len(rank))]
    return [
        ShadedShape(top, parts, FRACTION_SHAPES[(at + turn) % len(FRACTION_SHAPES)])
        for turn in range(len(FRACTION_SHAPES))
        for at, (top, parts) in enumerate(fractions)
    ]


def proper_shapes(most: int, random: Random) -> list[ShadedShape]:
    return _shapes(most, lambda parts: list(range(1, parts)), random)


def improper_shapes(most: int, random: Random) -> list[ShadedShape]:
    return _shapes(
        most, lambda parts: [top for top in range(parts, MOST_WHOLES * parts) if top % parts], random
    )


def difficulty(shape: ShadedShape) -> float:
    return shape.parts + shape.shaded / 2


def _answer(top: int, parts: int) -> str:
    """As shaded, then as a mixed number, then in its lowest terms: `6/4 = 1 2/4 = 1 1/2`."""
    (wholes, rest), common = divmod(top, parts), math.gcd(top, parts)
    before = f"{wholes} " if wholes else ""
    ways = (f"{top}/{parts}", f"{before}{rest}/{parts}", f"{before}{rest // common}/{parts // common}")
    return " = ".join(dict.fromkeys(ways))


def shape_tasks(shapes: Iterable[ShadedShape], dealing: Dealing) -> list[Task]:
    return dealing.picture_tasks((shape, _answer(shape.shaded, shape.parts)) for shape in shapes)
