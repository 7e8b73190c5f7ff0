"""A request's tasks: loaded, shared among the groups, and put on a board that already exists."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from boardgen._api.options import BoardOptions
from boardgen._api.requests import MOST_GROUPS
from boardgen._board.board import GameBoard
from boardgen._common.errors import bad_option, shorten
from boardgen._common.messages import Listed, Message
from boardgen._common.wording import Wording
from boardgen._design.brief import Brief
from boardgen._design.from_file import as_lesson
from boardgen._design.task_placement import on_markers
from boardgen._design.task_squares import with_tasks
from boardgen._drawing.text.tidy_text import tidied
from boardgen._tasks.task import Task
from boardgen._tasks.task_list import TaskList

#: A ready deck deals this many cards beyond the task squares; more would only be cut out and never drawn.
DECK_PILE = 16

Tasks = tuple[Task, ...]


def tidy_tasks(tasks: Sequence[Task]) -> Tasks:
    return tuple(
        replace(
            task,
            text=tidied(task.text),
            answer=task.answer and tidied(task.answer),
            choices=tuple(map(tidied, task.choices)),
        )
        for task in tasks
    )


def unplaced(tasks: Sequence[Task]) -> Tasks:
    return tuple(replace(task, square=None) for task in tasks)


def is_ready_made(options: BoardOptions) -> bool:
    if not isinstance(options.tasks, str):
        return False
    from boardgen._tasks.loading import is_deck

    return is_deck(options.tasks)


def _understood(found: TaskList) -> Message:
    """A note that says what was read, so that a misreading is seen before anything is printed."""
    first = found.tasks[0]
    text = shorten(first.as_read(first.text), 50) or Message("understood.picture")
    example = (
        Message(
            "understood.answered",
            text=text,
            answer=shorten(first.as_read(first.keyed_answer).replace("\xa0", " "), 50),
        )
        if first.answer
        else Message("understood.unanswered", text=text)
    )
    count, choosing = len(found.tasks), sum(bool(task.choices) for task in found.tasks)
    what = (
        Message("understood.with_choices", count=count, choosing=choosing)
        if choosing
        else Message("understood.tasks", count=count)
    )
    if found.read_as:
        return Message("understood.read_as", what=what, kind=found.read_as, example=example).about("tasks")
    return Message("understood.read", what=what, example=example).about("tasks")


class AskedTasks(NamedTuple):
    tasks: Tasks = ()
    warnings: Sequence[Message] = ()
    #: One line on how a user's file was read.
    understood: Message | None = None


def asked_tasks(options: BoardOptions, words: Wording, count: int, seed: int) -> AskedTasks:
    """The request's tasks. A deck deals enough for about `count` squares."""
    if options.blank:
        return AskedTasks((Task(""),) * count)
    if options.tasks is None:
        return AskedTasks()
    from boardgen._tasks.loading import load_tasks
    from boardgen._tasks.task_formulas import with_formulas

    found = load_tasks(
        options.tasks, words, seed, options.encoding, options.separator, count, options.read_as
    )
    is_deck = is_ready_made(options)
    tasks = tidy_tasks(found.tasks[: count + DECK_PILE] if is_deck else found.tasks)
    tasks = with_formulas(tasks, getattr(options, "maths", False))
    return AskedTasks(tasks, found.warnings, None if is_deck else _understood(replace(found, tasks=tasks)))


def levels_of(tasks: Sequence[Task]) -> list[str]:
    levels = list(dict.fromkeys(task.level.casefold() for task in tasks if task.level))
    return sorted(levels, key=int) if all(level.isdecimal() for level in levels) else levels


def by_level(tasks: Tasks, groups: int) -> list[Tasks]:
    """Groups take the levels in turn. A task with no level goes to every group."""
    if groups == 1 or not (levels := levels_of(tasks)):
        return [tasks] * groups
    count, named = len(levels), Listed(levels[:12])
    if count > MOST_GROUPS:
        raise bad_option(
            "groups", Message("design.too_many_levels", count=count, levels=named, most=MOST_GROUPS)
        )
    if count > groups:
        raise bad_option("groups", Message("design.levels", count=count, levels=named).advising(groups=count))
    return [
        tuple(task for task in tasks if not task.level or task.level.casefold() == levels[group % count])
        for group in range(groups)
    ]


def level_notes(tasks: Tasks, groups: int, may_group: bool) -> list[Message]:
    levels = levels_of(tasks)
    if groups > 1 and levels:
        taken = (f"{group + 1}: {levels[group % len(levels)]}" for group in range(groups))
        return [Message("design.levels_by_group", levels=Listed(taken, None))]
    if may_group and 1 < len(levels) <= MOST_GROUPS:
        mixed = Message("design.mixed_levels", count=len(levels), levels=Listed(levels))
        return [mixed.about("groups").advising(groups=len(levels))]
    return []


def unused_rows(board: GameBoard) -> list[Message]:
    if not (
        rows := [shorten(task.text, 30) for task in board.tasks if not (task.square or task.is_exercise)]
    ):
        return []
    return [Message("design.unused_rows", count=len(rows), rows=Listed(rows[:6], None)).about("tasks")]


def with_new_tasks(board: GameBoard, brief: Brief) -> tuple[GameBoard, list[Message]]:
    """Markers stay where they are, unless the brief asks for another number of them."""
    count = "all" if brief.task_squares is None and board.is_full_lesson else brief.task_squares
    if brief.is_lesson and not board.is_lesson:
        board = as_lesson(board, {})
    if not brief.tasks and brief.task_squares is None:
        return board, []
    special = tuple(task for task in board.tasks if not task.is_exercise)
    is_all_exercises = all(task.is_exercise for task in brief.tasks)
    if brief.tasks and is_all_exercises and board.task_on and count is None:
        tasks, warnings = on_markers(brief.tasks, board.task_on)
        return replace(board, tasks=(*special, *tasks)), warnings
    # The board's own labels and actions stay, unless the new rows bring some.
    rows = brief.tasks or unplaced([task for task in board.tasks if task.is_exercise])
    rows = (*special, *rows) if is_all_exercises else rows
    return with_tasks(board, replace(brief, tasks=rows, task_squares=count), keep=board.task_on), []
