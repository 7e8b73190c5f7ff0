"""Giving labels their jumps, and actions their squares."""

from collections.abc import Sequence
from dataclasses import replace

from boardgen._board.board import Board
from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Message
from boardgen._design.layout.square_space import room_on
from boardgen._tasks.task import Task


def _with_labels(board: Board, tasks: Sequence[Task]) -> list[Task]:
    """Labels take the jumps of their kind in order. One that is left over keeps no square."""
    named = {task.square for task in tasks}
    free = {
        kind: iter([jump.start for jump in board.jumps if jump.kind == kind and jump.start not in named])
        for kind in ("ladder", "snake")
    }
    return [
        replace(task, square=next(free[task.kind], None)) if task.is_label and not task.square else task
        for task in tasks
    ]


def with_special_squares(board: Board, tasks: Sequence[Task]) -> list[Task]:
    placed, track, room = _with_labels(board, tasks), board.track, room_on(board)
    starts = {jump.start for jump in board.jumps}
    taken = starts | {jump.end for jump in board.jumps} | {task.square for task in placed}
    actions = {
        task.square: task.square + task.effect.squares for task in placed if task.square and task.effect
    }
    waiting = [(index, task.effect) for index, task in enumerate(placed) if task.effect and not task.square]
    for order, (index, effect) in enumerate(waiting):
        # Spread evenly along the way, in the sheet's order.
        wanted = track.squares * (order + 0.7) / (len(waiting) + 0.4)
        possible = [
            square
            for square in track.numbers[1:-1]
            if square not in taken and square not in actions.values()
            if 0 < (arrives := square + effect.squares) < track.squares
            and arrives not in starts | actions.keys()
        ]
        if not possible:
            raise BoardgenError(Message("design.no_room_for_action").at(placed[index].text_place), "tasks")
        nearest = sorted(possible, key=lambda square: abs(square - wanted))[:5]
        # On the ground it needs room for a marker.
        square = next((square for square in nearest if room.marker_box(square)[1]), nearest[0])
        placed[index], actions[square] = replace(placed[index], square=square), square + effect.squares
        taken.add(square)
    return placed
