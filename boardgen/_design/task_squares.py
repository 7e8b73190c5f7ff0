"""Choosing the squares for a board's tasks, actions and jump labels."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from boardgen._board.board import GameBoard, Pair
from boardgen._board.faults import task_faults
from boardgen._common.errors import BoardgenError, bad_option
from boardgen._common.messages import Message
from boardgen._design.brief import Brief
from boardgen._design.layout.square_space import room_on
from boardgen._design.shortfalls import TooManyTasks
from boardgen._design.task_fit import are_wordy, side_on_a4
from boardgen._design.task_on_every_square import filled, fitted_to_squares, on_their_squares
from boardgen._design.task_order import laying_order
from boardgen._design.task_placement import on_squares, spread, usual_task_squares
from boardgen._rules.analysis.quick_scores import landings
from boardgen._tasks.task import Task


def _with_labels(board: GameBoard, tasks: Sequence[Task]) -> list[Task]:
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


def _with_special_squares(board: GameBoard, tasks: Sequence[Task]) -> list[Task]:
    """Labels get their jumps, and actions their squares. Other tasks are left as they are."""
    placed, track = _with_labels(board, tasks), board.track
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
        square = next((square for square in nearest if room_on(board).marker_box(square)[1]), nearest[0])
        placed[index], actions[square] = replace(placed[index], square=square), square + effect.squares
        taken.add(square)
    return placed


def require_sound_tasks(squares: int, tasks: Sequence[Task], pairs: Sequence[Pair]) -> None:
    for fault in task_faults(squares, tasks, pairs):
        raise BoardgenError(fault, "tasks")


def _worth(board: GameBoard) -> dict[int, float]:
    """By each square that can take a marker: how often pawns land there, and how much room it has."""
    room, landed = room_on(board), landings(board.game()).tolist()
    ends = {square for jump in board.jumps for square in (jump.start, jump.end)}
    worth = {}
    for square in board.track.numbers[1:-1]:
        if (
            square not in ends
            and square not in board.action_on
            and landed[square] > 0
            and room.marker_box(square)[1]
        ):
            box = room.free_box(square)
            worth[square] = landed[square] * (box.width * box.height if box else 0) ** 2 * 10
    return worth


def _everywhere(board: GameBoard, tasks: Sequence[Task], brief: Brief) -> GameBoard:
    taken = {jump.start for jump in board.jumps} | {task.square for task in tasks}
    free = [square for square in board.track.numbers[:-1] if square not in taken]
    exercises = [task for task in tasks if task.is_exercise]
    if brief.shuffle:
        side = side_on_a4(board.track.columns, board.track.rows)
        order = laying_order(exercises, len(free), brief.shuffle, side)
        exercises = [*(exercises[index] for index in order), *(task for task in exercises if task.square)]
    on, pile = filled(board, exercises, free)
    on = fitted_to_squares(board, on, freely=bool(brief.shuffle) and are_wordy(on.values()))
    return replace(board, tasks=on_their_squares(tasks, on, pile[: brief.most_spares]))


def with_tasks(board: GameBoard, brief: Brief, keep: Collection[int] = ()) -> GameBoard:
    """With the brief's tasks on as many squares as it asks for. Squares in `keep` are taken first."""
    track, count = board.track, brief.task_squares
    require_sound_tasks(track.squares, brief.tasks, board.game().jumps)
    rows = _with_special_squares(board, brief.tasks)
    board = replace(board, tasks=tuple(task for task in rows if task.square))
    if not (tasks := [task for task in rows if task.is_exercise]):
        return replace(board, tasks=tuple(rows))
    if count == "all":
        return _everywhere(board, rows, brief)
    named = [task.square for task in tasks if task.square is not None]
    if count is not None and count < len(named):
        named_more = Message("design.more_named", named=len(named), count=count)
        raise bad_option("task_squares", named_more.advising(task_squares=len(named)))
    more = max(0, min(len(tasks), usual_task_squares(track.squares) if count is None else count) - len(named))
    worth = _worth(replace(board, tasks=tuple(board.action_on.values())))
    kept = [square for square in keep if square in worth and square not in named][:more]
    chosen = kept + spread(track, worth, named + kept, more - len(kept))
    if count is not None and len(chosen) < more:
        raise TooManyTasks(len(chosen) + len(named))
    return replace(board, tasks=on_squares(rows, chosen, brief.shuffle))
