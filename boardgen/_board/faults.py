"""What makes a list of jumps or tasks impossible, in plain sentences."""

from collections import Counter
from collections.abc import Iterator, Sequence

from boardgen._base.errors import listed, shorten
from boardgen._board.board import Pair
from boardgen._board.task import Task


def jump_faults(squares: int, ladders: Sequence[Pair], snakes: Sequence[Pair]) -> Iterator[str]:
    jumps = [("ladder", *pair) for pair in ladders] + [("snake", *pair) for pair in snakes]
    ending = {end: (kind, start) for kind, start, end in jumps if start != end}
    for kind, start, end in dict.fromkeys(jumps):
        name = f"The {kind} from {start} to {end}"
        if not (1 <= start <= squares and 1 <= end <= squares):
            yield f"{name} is off the board, whose squares are 1 to {squares}."
        elif start == end:
            yield f"{name} goes nowhere. Give it another end, or remove it."
        elif (kind == "ladder") != (end > start):
            way, other = ("down", "snakes") if kind == "ladder" else ("up", "ladders")
            yield f"{name} runs {way}. Write it as [{end}, {start}], or move it to the {other}."
        elif start == squares:
            yield f"{name} starts on the last square, so nobody could finish. Move its head."
        elif start in ending:
            other, other_start = ending[start]
            yield f"{name} starts on {start}, where the {other} from {other_start} ends. Move one of them."
    for square, count in Counter(start for _, start, _ in jumps).items():
        if count > 1:
            named = [f"the {kind} to {end}" for kind, start, end in jumps if start == square][:5]
            yield f"Square {square} starts {'two' if count == 2 else count} jumps: {listed(named)}. Keep one."


def task_faults(squares: int, tasks: Sequence[Task], jump_starts: set[int]) -> Iterator[str]:
    taken: dict[int, Task] = {}
    for task in tasks:
        if task.square is None:
            continue
        name = task.text_place or f"The task '{shorten(task.text, 30)}'"
        if not 1 <= task.square < squares:
            yield f"{name}: square {task.square} cannot hold a task. Choose one from 1 to {squares - 1}."
        elif task.square in jump_starts:
            yield (
                f"{name}: a snake or ladder starts on square {task.square}, so no pawn stops there. "
                "Choose another square."
            )
        elif task.square in taken:
            yield (
                f"{name}: square {task.square} already holds '{shorten(taken[task.square].text, 30)}'. "
                "Choose another square."
            )
        taken.setdefault(task.square, task)
