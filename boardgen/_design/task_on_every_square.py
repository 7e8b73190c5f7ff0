"""A task on every square: repeats that keep apart, and each task in a square that has room for it."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace

from boardgen._board.board import GameBoard
from boardgen._board.track import Track
from boardgen._common.errors import bad_option
from boardgen._common.messages import Message
from boardgen._design.layout.lesson_space import lesson_room
from boardgen._tasks.task import Task

#: What makes two tasks the same to a child.
Face = tuple[str, bytes | None]

#: A rough measure of type, in millimetres, on a board as wide as A4. No font is asked, so that none changes a board.
_PAGE, _LETTER, _LINE, _LARGE_LETTER = 180, 1.5, 4.3, 2.3
_MOST_COMPARED = 12
#: Shares of a square's room: a task that takes more is cramped, or at least better off elsewhere.
_CRAMPED, _SNUG = 0.9, 0.45


def _face(task: Task) -> Face:
    return task.with_choices, task.picture


def can_fill(tasks: Sequence[Task]) -> bool:
    """One task alone would stand beside itself."""
    return len({_face(task) for task in tasks if task.is_exercise}) > 1


def _apart(track: Track, square: int, others: Collection[int]) -> float:
    """The distance to the nearest of the others: 1 side by side, and 1.41 corner to corner."""
    here = complex(*track.cell(square))
    return min((abs(here - complex(*track.cell(other))) for other in others if other != square), default=99)


def _dealt(
    track: Track, free: Sequence[int], on: dict[int, Task], waiting: list[Task], usable: list[Task]
) -> bool:
    """Fills `on` from `waiting`, and then with repeats. False if a task would stand beside itself."""
    where: dict[Face, list[int]] = {_face(task): [] for task in (*usable, *on.values())}
    for square, task in on.items():
        where[_face(task)].append(square)
    for square in free:

        def apart(task: Task, square: int = square) -> float:
            return _apart(track, square, where[_face(task)])

        if (
            index := next((index for index, task in enumerate(waiting) if apart(task) > 1.5), None)
        ) is not None:
            task = waiting.pop(index)
        else:
            rarest = sorted(usable, key=lambda task: len(where[_face(task)]))[:_MOST_COMPARED]
            task = min(rarest, key=lambda task: (-min(apart(task), 2), len(where[_face(task)]), -apart(task)))
            if apart(task) <= 1:
                return False
        on[square] = task
        where[_face(task)].append(square)
    return True


def filled(
    board: GameBoard, tasks: Sequence[Task], free: Sequence[int]
) -> tuple[dict[int, Task], list[Task]]:
    """A task for each of the `free` squares, and those that are left for the pile."""
    track, pinned = board.track, {task.square: task for task in tasks if task.square}
    waiting, usable = (
        [task for task in tasks if not task.square],
        list({_face(task): task for task in tasks}.values()),
    )
    if not any(task.text or task.picture for task in usable):
        return dict.fromkeys(free, usable[0]), []
    if len(usable) == 1:
        raise bad_option("task_squares", Message("design.one_task"))
    on = dict(pinned)
    if not _dealt(track, free, on, waiting, usable):
        # Diagonal stripes never put a task beside itself.
        on = {square: usable[sum(track.cell(square)) % len(usable)] for square in free}
    shown = set(map(_face, (*on.values(), *pinned.values())))
    return {square: on[square] for square in free}, [task for task in waiting if _face(task) not in shown]


def fitted_to_squares(board: GameBoard, on: dict[int, Task], freely: bool) -> dict[int, Task]:
    """Tasks keep their order, but one that would be cramped changes places with one that needs less.

    `freely` is for an order that means nothing: then they change places for a smaller gain, too.
    """
    room, side = lesson_room(board), _PAGE / max(board.track.columns, board.track.rows * 0.85)
    outcomes = {jump.end: label.answer for jump in board.jumps if (label := board.label_on.get(jump.start))}

    def strain(task: Task, square: int) -> float:
        """The room that the task needs, as a share of the square's. Above 1, it will hardly fit."""
        space, words = room.space(square), task.as_read(task.with_choices).split() or [""]
        letters = len(task.as_read(task.with_choices)) + len(outcomes.get(square) or "")
        area = letters * _LETTER * _LINE / side**2 + 0.36 * bool(task.picture)
        letter = _LARGE_LETTER if len(words) == 1 else _LETTER
        width = space.width_at_foot if task.picture else space.width
        return max(area / space.area, max(map(len, words)) * letter / side / width)

    on, counts = dict(on), Counter(map(_face, (*on.values(), *board.task_on.values())))

    def is_apart(task: Task, square: int) -> bool:
        same = [other for other, each in (board.task_on | on).items() if _face(each) == _face(task)]
        return _apart(board.track, square, same) > 1

    def may_move(task: Task, square: int) -> bool:
        return counts[_face(task)] == 1 or is_apart(task, square)

    roomiest = sorted(on, key=lambda square: -round(room.space(square).area, 3))
    for square in sorted(on, key=lambda square: -strain(on[square], square))[:100] * (2 if freely else 1):
        task = on[square]
        if (now := strain(task, square)) < (_SNUG if freely else _CRAMPED):
            continue
        swaps = [(max(strain(task, other), strain(on[other], square)), other) for other in roomiest[:100]]
        for after, other in sorted(swaps)[:_MOST_COMPARED]:
            if after < now - 0.02 and may_move(task, other) and may_move(on[other], square):
                on[square], on[other] = on[other], task
                break
        else:
            # A repeat need not stand here at all.
            easier = (each for each in list(on.values())[:100] if strain(each, square) < _CRAMPED < now - 0.1)
            other_task = next((each for each in easier if is_apart(each, square)), None)
            if other_task and counts[_face(task)] > 1:
                on[square] = other_task
                counts.update({_face(task): -1, _face(other_task): 1})
    return on


def on_their_squares(tasks: Sequence[Task], on: dict[int, Task], pile: Sequence[Task]) -> tuple[Task, ...]:
    """The tasks with their squares set, in the sheet's order and with the repeats last."""
    squares: dict[int, list[int]] = {}
    for square, task in sorted(on.items()):
        squares.setdefault(id(task), []).append(square)
    kept, placed = {id(task) for task in pile}, []
    for task in tasks:
        if task.square or not task.is_exercise or id(task) in kept:
            placed.append(task)
        elif squares.get(id(task)):
            placed.append(replace(task, square=squares[id(task)].pop(0)))
    repeats = sorted(square for each in squares.values() for square in each)
    return (*placed, *(replace(on[square], square=square) for square in repeats))
