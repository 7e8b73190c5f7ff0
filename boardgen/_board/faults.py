"""What makes a track, or a list of jumps or tasks, impossible."""

from collections import Counter
from collections.abc import Iterator, Sequence

from boardgen._board.board import JumpKind, Pair
from boardgen._board.track import STEPS, Track
from boardgen._common.errors import shorten
from boardgen._common.messages import Listed, Message
from boardgen._tasks.task import Task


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


def _action_fault(
    square: int, task: Task, squares: int, pairs: Sequence[Pair], actions: set[int]
) -> Message | None:
    assert task.effect
    if any(square in pair for pair in pairs):
        return Message("faults.action_on_jump", square=square)
    if not task.effect.squares:
        return None
    if not 1 <= (arrives := square + task.effect.squares) < squares:
        return Message("faults.action_leaves", square=square, arrives=arrives, last=squares - 1)
    if arrives in actions or any(start == arrives for start, _ in pairs):
        return Message("faults.action_chain", square=square, arrives=arrives)
    return None


def _label_fault(square: int, task: Task, pairs: Sequence[Pair]) -> Message | None:
    if any(start == square and (end > start) == (task.kind == "ladder") for start, end in pairs):
        return None
    if task.kind == "ladder":
        return Message("faults.no_ladder_there", square=square)
    return Message("faults.no_snake_there", square=square)


def task_faults(squares: int, tasks: Sequence[Task], pairs: Sequence[Pair]) -> Iterator[Message]:
    taken: dict[int, Task] = {}
    starts, actions = (
        {start for start, _ in pairs},
        {task.square for task in tasks if task.effect and task.square},
    )
    for task in tasks:
        if (square := task.square) is None:
            continue
        fault = None
        if not 1 <= square < squares:
            fault = Message("faults.task_off_the_board", square=square, last=squares - 1)
        elif square in starts and not task.is_label:
            fault = Message("faults.task_on_jump", square=square)
        elif square in taken:
            other = shorten(taken[square].text or taken[square].answer or "", 30)
            fault = Message("faults.task_twice", square=square, other=other or Message("understood.picture"))
        elif task.is_label:
            fault = _label_fault(square, task, pairs)
        elif task.effect:
            fault = _action_fault(square, task, squares, pairs, actions)
        if fault:
            yield fault.at(
                task.square_place or task.text_place or Message("faults.task", text=shorten(task.text, 30))
            )
        taken.setdefault(square, task)
