"""The track that suits a list of tasks. The paper has no say, so every job gets the same board."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from boardgen._board.track import FEWEST_SQUARES, MOST_COLUMNS, MOST_ROWS, MOST_SQUARES, Track
from boardgen._board.track_shapes import ShapeName, make_track
from boardgen._design.brief import Brief
from boardgen._design.layout.variety import usual_count
from boardgen._design.task_fit import FEW_SPARES, side_for_most, side_on_a4
from boardgen._rules.analysis.quick_scores import minutes_mean, minutes_p95
from boardgen._rules.game import Game
from boardgen._tasks.task import Task

#: The most tasks that a grid of the usual size holds.
MOST_ON_A_PAGE = 35
_USUAL_SQUARES = range(27, 46)
#: For long texts; and for a long game, beyond which the squares are too small to read.
_FEWEST_FOR_TEXT, _MOST_FOR_TIME = 20, 110
_SQUARES_PER_JUMP = 5
#: A smaller board is taken only for squares this much larger.
_WORTH_SHRINKING = 1.05
#: Moving the jumps readily gives a game this much shorter or longer than on the bare track.
_VERY_SHORTEST, _SHORTEST, _LONGEST = 0.7, 0.8, 1.3


class _Size(NamedTuple):
    squares: int
    columns: int
    #: Of a square on A4.
    side: float


def _sizes(columns: int | None, shape: ShapeName) -> Iterator[_Size]:
    """From small to large: tracks that end with a full row, in the proportions of a page if they may."""
    if columns:
        frames = [(columns, rows) for rows in range(2, MOST_ROWS + 1)]
    else:
        frames = [(across, across + more) for across in range(3, MOST_COLUMNS + 1) for more in (0, 1)]
        # A tiny track has little range of time, so the step from 12 squares to 16 needs one between.
        frames.insert(2, (3, 5))
    for across, rows in frames:
        if across * rows > MOST_SQUARES:
            return
        held = [row for _, row in make_track(across * rows, across, shape).cells if row < rows]
        if len(held) >= FEWEST_SQUARES and held.count(rows - 1) == across:
            yield _Size(len(held), across, side_on_a4(across, rows))


def _jumps(brief: Brief, squares: int) -> int:
    return sum(usual_count(squares) if count is None else count for count in brief.counts)


def _has_room(brief: Brief, squares: int) -> bool:
    """For the squares that the list names, its actions, and the jumps that it or the user asks for."""
    jumps, moves = _jumps(brief, squares), [abs(task.effect.squares) for task in brief.tasks if task.effect]
    named = brief.named_squares | {task.square for task in brief.tasks if task.square}
    return (
        squares > max(named, default=0)
        and squares > 2 * max(moves, default=0) + 2
        and squares > len(named) + 2 * jumps + 3 * len(moves)
        and squares >= _SQUARES_PER_JUMP * jumps
    )


def _holds(brief: Brief, squares: int, spares: int = 0) -> bool:
    """No task stands on the finish or where a jump starts."""
    return sum(not task.is_label for task in brief.tasks) <= squares - 1 - _jumps(brief, squares) + spares


def _for_lists(briefs: Sequence[Brief], sizes: list[_Size], is_deck: bool) -> _Size:
    needed = side_for_most(task for brief in briefs for task in brief.tasks)
    first = next((size for size in sizes if size.squares >= _USUAL_SQUARES.start), sizes[-1])
    if needed > first.side:
        for size in reversed(sizes):
            is_roomier = size.squares >= _FEWEST_FOR_TEXT and size.side > _WORTH_SHRINKING * first.side
            if is_roomier and all(_holds(brief, size.squares, FEW_SPARES) for brief in briefs):
                return size
    legible = [
        size for size in sizes if size.squares in _USUAL_SQUARES and size.side >= min(needed, first.side)
    ] or [first]
    if is_deck:  # Nobody misses what it does not deal, so its squares may as well be large.
        return legible[0]
    whole = (size for size in legible if all(_holds(brief, size.squares) for brief in briefs))
    return next(whole, legible[-1])


def _time_share(brief: Brief, squares: int) -> float:
    """The time that is asked for, as a share of the time on a bare track."""
    rules, pace = brief.rules.model_copy(update={"play_for": None}), brief.pace
    every = frozenset(range(1, squares))
    game = Game(squares, (), rules, brief.players, every, pace.turn_seconds, pace.task_seconds)
    # Snakes draw the longest games out further than the mean.
    limit = brief.within / (1.2 * minutes_p95(game)) if brief.within else math.inf
    return min(limit, brief.minutes / minutes_mean(game) if brief.minutes else 1)


def _for_time(brief: Brief, sizes: list[_Size], size: _Size) -> _Size:
    at = sizes.index(size)
    if _time_share(brief, size.squares) < _SHORTEST:
        smaller = (each for each in sizes[at:0:-1] if _time_share(brief, each.squares) >= _SHORTEST)
        # The smallest track has hardly any range of time, so the next one is stretched first.
        stretched = (each for each in sizes[1:2] if at and _time_share(brief, each.squares) >= _VERY_SHORTEST)
        return next(chain(smaller, stretched), sizes[0])
    larger = [size, *(each for each in sizes[at + 1 :] if each.squares <= _MOST_FOR_TIME)]
    return next((each for each in larger if _time_share(brief, each.squares) <= _LONGEST), larger[-1])


def lesson_track(
    brief: Brief, lists: Sequence[tuple[Task, ...]], columns: int | None, shape: ShapeName, is_deck: bool
) -> Track:
    """One track for all the groups' `lists`. The brief's own track and tasks do not count."""
    briefs, every = [replace(brief, tasks=tasks) for tasks in dict.fromkeys(lists)], [*_sizes(columns, shape)]
    least = next(
        (at for at, size in enumerate(every) if all(_has_room(each, size.squares) for each in briefs)), -1
    )
    size = _for_lists(briefs, every[least:], is_deck)
    if brief.minutes or brief.within:
        size = _for_time(brief, every[least:], size)
    return make_track(size.squares, size.columns, shape)
