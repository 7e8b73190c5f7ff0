"""Choosing a board's task squares."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from boardgen._base.errors import BoardgenError, bad_option
from boardgen._base.messages import Message
from boardgen._board.board import Board
from boardgen._board.faults import task_faults
from boardgen._board.task import Task
from boardgen._design.shortfalls import TooManyTasks
from boardgen._game.exact import landings
from boardgen._layout.room import room_on
from boardgen._lessons.placing import on_squares, spread, usual_task_squares


def require_sound_tasks(squares: int, tasks: Sequence[Task], jump_starts: set[int]) -> None:
    for fault in task_faults(squares, tasks, jump_starts):
        raise BoardgenError(fault, "tasks")


def _worth(board: Board) -> dict[int, float]:
    """By each square that can take a marker: how often pawns land there, and how much room it has."""
    room, landed = room_on(board), landings(board.game()).tolist()
    ends = {square for jump in board.jumps for square in (jump.start, jump.end)}
    worth = {}
    for square in board.track.numbers[1:-1]:
        if square not in ends and landed[square] > 0 and room.marker_box(square)[1]:
            box = room.free_box(square)
            worth[square] = landed[square] * (box.width * box.height if box else 0) ** 2 * 10
    return worth


def with_tasks(board: Board, tasks: Sequence[Task], count: int | None, keep: Collection[int] = ()) -> Board:
    """`count` squares hold tasks, if there are tasks enough. Squares in `keep` are taken first."""
    if not tasks:
        return replace(board, tasks=())
    track = board.track
    require_sound_tasks(track.squares, tasks, {jump.start for jump in board.jumps})
    named = [task.square for task in tasks if task.square is not None]
    if count is not None and count < len(named):
        named_more = Message("design.more_named", named=len(named), count=count)
        raise bad_option("task_squares", named_more.advising(task_squares=len(named)))
    more = max(0, min(len(tasks), usual_task_squares(track.squares) if count is None else count) - len(named))
    worth = _worth(replace(board, tasks=()))
    kept = [square for square in keep if square in worth and square not in named][:more]
    chosen = kept + spread(track, worth, named + kept, more - len(kept))
    if count is not None and len(chosen) < more:
        raise TooManyTasks(len(chosen) + len(named))
    return replace(board, tasks=on_squares(tasks, chosen))
