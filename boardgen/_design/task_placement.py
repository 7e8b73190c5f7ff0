"""Giving tasks their squares."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from boardgen._board.track import Track
from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Listed, Message
from boardgen._design.task_order import Shuffle, laying_order
from boardgen._tasks.task import Task

_TASK_SHARE = 0.2


def usual_task_squares(squares: int) -> int:
    return max(2, round(squares * _TASK_SHARE))


def spread(track: Track, worth: Mapping[int, float], fixed: Sequence[int], count: int) -> list[int]:
    """`count` more squares from among those in `worth`: worthy ones, apart on the board and along the path."""
    apart = dict.fromkeys((square for square in worth if square not in fixed), 1.0)
    reach = (track.squares / max(1, count + len(fixed))) ** 0.5 + 0.5
    cells = {square: complex(*track.cell(square)) for square in (*apart, *fixed)}

    def take(taken: int) -> None:
        for square in apart:
            apart[square] = min(apart[square], (abs(cells[square] - cells[taken]) / reach) ** 2)

    for square in fixed:
        take(square)
    chosen: list[int] = []
    while apart and len(chosen) < count:
        chosen.append(max(apart, key=lambda square: round(worth[square] * apart[square], 6)))
        del apart[chosen[-1]]
        take(chosen[-1])
    return chosen


def on_squares(tasks: Sequence[Task], squares: Sequence[int], shuffle: Shuffle | None) -> tuple[Task, ...]:
    """Tasks with no square of their own take these. The list keeps its order."""
    given = dict(zip(laying_order(tasks, len(squares), shuffle), sorted(squares), strict=False))
    return tuple(replace(task, square=given.get(index, task.square)) for index, task in enumerate(tasks))


def on_markers(
    tasks: Sequence[Task], markers: Mapping[int, Task], shuffle: Shuffle | None
) -> tuple[tuple[Task, ...], list[Message]]:
    """New tasks for a board whose markers cannot move, and warnings. Each marker gets its kind if it can."""
    for task in tasks:
        if task.square is not None and task.square not in markers:
            fault = Message("markers.none_there", square=task.square, markers=Listed(sorted(markers)))
            raise BoardgenError(fault.at(task.square_place or task.text_place), "tasks")
    placed = list(tasks)
    free = sorted(markers.keys() - {task.square for task in tasks})
    order = laying_order(tasks, len(free), shuffle)
    for same_kind in (True, False):
        for index in order:
            task = placed[index]
            suitable = (square for square in free if not same_kind or markers[square].kind == task.kind)
            if task.square is None and (square := next(suitable, None)):
                placed[index] = replace(task, square=square)
                free.remove(square)
    warnings = []
    if changed := sorted(
        task.square for task in placed if task.square and markers[task.square].kind != task.kind
    ):
        warnings.append(Message("markers.other_kind", count=len(changed), squares=Listed(changed)))
    if free:
        warnings.append(Message("markers.blank_cards", count=len(free), squares=Listed(free)))
    return (*placed, *(Task("", square=square, kind=markers[square].kind) for square in free)), warnings
