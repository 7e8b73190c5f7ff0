"""Tasks that name their squares, on a layout that was made without knowing them."""

from dataclasses import replace

from boardgen._board.board import GameBoard
from boardgen._board.faults import task_faults
from boardgen._design.brief import Brief
from boardgen._design.task_squares import with_tasks


def has_new_pins(brief: Brief) -> bool:
    return any(task.square != task.cleared_square for task in brief.tasks)


def without_pins(brief: Brief) -> Brief:
    """But for those that the layout was searched round before."""
    return replace(brief, tasks=tuple(replace(task, square=task.cleared_square) for task in brief.tasks))


def clashing_pins(board: GameBoard, brief: Brief) -> list[int]:
    """The named squares that this board's jumps rule out. A marker has no room beside a jump's end."""
    squares, pairs = board.track.squares, board.game().jumps
    ends = set() if brief.task_squares == "all" else {end for _, end in pairs}
    return sorted(
        task.square
        for task in brief.tasks
        if task.square and (any(task_faults(squares, [task], pairs)) or task.square in ends)
    )


def with_pins(board: GameBoard, brief: Brief) -> GameBoard:
    """The other tasks keep their squares where they can."""
    named = [task for task in brief.tasks if task.square or task.cleared_square]
    if all(task.square and task in board.tasks for task in named):
        return board
    moving = {replace(task, square=None) for task in brief.tasks if task.square}
    keep = sorted(board.task_on, key=lambda square: replace(board.task_on[square], square=None) in moving)
    return with_tasks(replace(board, tasks=()), brief, keep)
