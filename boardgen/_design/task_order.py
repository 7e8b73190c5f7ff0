"""The order in which a list's tasks are laid along the track."""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from boardgen._design.task_fit import side_for
from boardgen._tasks.task import Task


class Shuffle(NamedTuple):
    seed: int
    #: Counted from 0, among the groups that share a list.
    turn: int = 0


def laying_order(
    tasks: Sequence[Task], room: int, shuffle: Shuffle | None, side: float = math.inf
) -> list[int]:
    """The indexes of the tasks that wait for a square. The first `room` get one, and the rest are spare.

    A shuffle spares first the tasks that are too long for squares with that `side`.
    """
    order = [index for index, task in enumerate(tasks) if task.is_exercise]
    waiting = {index for index in order if not tasks[index].square}
    if shuffle is None or not waiting:
        return sorted(waiting)
    # Pinned tasks are shuffled with the rest, so that a new pin leaves the others in their order.
    # All groups start from one order, and each leaves out another stretch of it.
    # The list's first task leads it, since that is where the designer adds a new one.
    order[1:] = Random(f"spares {shuffle.seed}").sample(order[1:], len(order) - 1)
    start = shuffle.turn * max(0, len(waiting) - room) % len(order)
    order = order[start:] + order[:start]
    order.sort(key=lambda index: max(side, side_for(tasks[index])))
    spare = dict.fromkeys([index for index in order if index in waiting][room:])
    laid = [index for index in order if index not in spare]
    Random(f"order {shuffle.seed} {shuffle.turn} {order[0]}").shuffle(laid)
    return [*(index for index in laid if index in waiting), *spare]
