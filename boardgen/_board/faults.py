"""What makes a track, or a list of jumps or tasks, impossible."""

from collections import Counter
from collections.abc import Iterator, Sequence

from boardgen._base.errors import shorten
from boardgen._base.messages import Listed, Message
from boardgen._board.board import JumpKind, Pair
from boardgen._board.task import Task
from boardgen._board.track import STEPS, Track


def track_faults(track: Track) -> Iterator[Message]:
    for square in track.numbers:
        if (last := track.square_at[track.cell(square)]) != square:
            yield Message("faults.same_cell", first=square, second=last)
        elif square < track.squares and track.step_after(square) not in STEPS:
            yield Message("faults.broken_track", first=square, second=square + 1)


def _fault(kind: JumpKind, start: int, end: int, squares: int, ending: dict[int, int]) -> Message | None:
    """`ending` gives a jump's start by its end."""
    jump = (
        Message("faults.ladder", start=start, end=end)
        if kind == "ladder"
        else Message("faults.snake", start=start, end=end)
    )
    if not (1 <= start <= squares and 1 <= end <= squares):
        return Message("faults.off_the_board", jump=jump, squares=squares)
    if start == end:
        return Message("faults.goes_nowhere", jump=jump)
    if kind == "ladder" and end < start:
        return Message("faults.ladder_runs_down", start=start, end=end)
    if kind == "snake" and end > start:
        return Message("faults.snake_runs_up", start=start, end=end)
    if start == squares:
        return Message("faults.starts_on_finish", jump=jump)
    if start not in ending:
        return None
    if ending[start] < start:
        return Message("faults.after_ladder", jump=jump, square=start, other=ending[start])
    return Message("faults.after_snake", jump=jump, square=start, other=ending[start])


def jump_faults(squares: int, ladders: Sequence[Pair], snakes: Sequence[Pair]) -> Iterator[Message]:
    kinds: dict[JumpKind, Sequence[Pair]] = {"ladder": ladders, "snake": snakes}
    jumps = [(kind, start, end) for kind, pairs in kinds.items() for start, end in pairs]
    ending = {end: start for _, start, end in jumps if start != end}
    yield from filter(None, (_fault(*jump, squares, ending) for jump in dict.fromkeys(jumps)))
    for square, count in Counter(start for _, start, _ in jumps).items():
        if count == 1:
            continue
        named = Listed(
            Message("faults.ladder_to", end=end) if kind == "ladder" else Message("faults.snake_to", end=end)
            for kind, _, end in [jump for jump in jumps if jump[1] == square][:5]
        )
        yield (
            Message("faults.starts_two", square=square, jumps=named)
            if count == 2
            else Message("faults.starts_many", square=square, count=count, jumps=named)
        )


def task_faults(squares: int, tasks: Sequence[Task], jump_starts: set[int]) -> Iterator[Message]:
    taken: dict[int, Task] = {}
    for task in tasks:
        if task.square is None:
            continue
        fault = None
        if not 1 <= task.square < squares:
            fault = Message("faults.task_off_the_board", square=task.square, last=squares - 1)
        elif task.square in jump_starts:
            fault = Message("faults.task_on_jump", square=task.square)
        elif task.square in taken:
            fault = Message(
                "faults.task_twice", square=task.square, other=shorten(taken[task.square].text, 30)
            )
        if fault:
            yield fault.at(
                task.square_place or task.text_place or Message("faults.task", text=shorten(task.text, 30))
            )
        taken.setdefault(task.square, task)
