"""A request's tasks: loaded, dealt to the groups, and put on a board that already exists."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from boardgen._api.job_levels import deck_levels
from boardgen._api.options import BoardOptions
from boardgen._board.board import GameBoard
from boardgen._common.errors import BoardgenError, bad_option, shorten
from boardgen._common.locales import find_locale
from boardgen._common.messages import Listed, Message
from boardgen._common.templates import read_template, template_names
from boardgen._common.wording import Wording, load_wording
from boardgen._design.brief import Brief
from boardgen._design.from_file import as_lesson
from boardgen._design.task_placement import on_markers
from boardgen._design.task_squares import with_tasks
from boardgen._drawing.text.tidy_text import tidied
from boardgen._tasks.task import Task
from boardgen._tasks.task_list import TaskList

#: At a gate the same task would be asked turn after turn, so a deck adds a few spares for the checker's strip.
GATE_SPARES = 8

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
    topic: str = ""


def _task_language(options: BoardOptions) -> tuple[str | None, Wording | None]:
    """The code and the wording. A user's own tasks may be in a language that boardgen has no words for."""
    if (given := options.task_lang) is None:
        return None, None
    code = given.strip().lower() if isinstance(given, str) else ""
    is_other = re.fullmatch("[a-z]{2,3}", code) and code not in template_names("languages")
    if is_other and not is_ready_made(options) and find_locale(code):
        return code, None
    try:
        is_bundled = code in template_names("languages")
        wording = load_wording(code if is_bundled else read_template("languages", given, "task_lang"))
    except BoardgenError as error:
        raise BoardgenError(error.message, "task_lang") from None
    return wording("language.code"), wording


def in_task_language(tasks: Tasks, options: BoardOptions) -> Tasks:
    code, _ = _task_language(options)
    return tuple(replace(task, lang=code) for task in tasks) if code else tasks


def asked_tasks(
    options: BoardOptions, words: Wording, count: int, seed: int, level: int | None = None
) -> AskedTasks:
    """The request's tasks. A deck deals enough for about `count` squares."""
    if options.blank:
        return AskedTasks((Task(""),) * count)
    if options.tasks is None:
        return AskedTasks()
    from boardgen._tasks.decks.dealing import PILE
    from boardgen._tasks.loading import load_tasks
    from boardgen._tasks.task_formulas import with_formulas

    _, wording = _task_language(options)
    found = load_tasks(
        options.tasks,
        words,
        seed,
        options.encoding,
        options.separator,
        count,
        options.read_as,
        level,
        wording,
    )
    is_deck = is_ready_made(options)
    if level and not any(task.level for task in found.tasks):
        no_levels = Message("lessons.deck_without_levels", deck=shorten(options.tasks))
        raise bad_option("group_levels", no_levels.advising(group_levels=None))
    tasks = tidy_tasks(found.tasks[: count + PILE] if is_deck else in_task_language(found.tasks, options))
    tasks = with_formulas(tasks, getattr(options, "maths", False))
    understood = None if is_deck else _understood(replace(found, tasks=tasks))
    return AskedTasks(
        tasks, (*found.warnings, *(wording.warnings if wording else ())), understood, found.topic
    )


def dealt(options: BoardOptions, words: Wording, count: int, seed: int, groups: int) -> list[AskedTasks]:
    """A ready deck's deal for each group."""
    levels = deck_levels(options, groups)
    return [asked_tasks(options, words, count, seed + group, level) for group, level in enumerate(levels)]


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
        tasks, warnings = on_markers(brief.tasks, board.task_on, brief.shuffle)
        return replace(board, tasks=(*special, *tasks)), warnings
    # The board's own labels and actions stay, unless the new rows bring some.
    rows = brief.tasks or unplaced([task for task in board.tasks if task.is_exercise])
    rows = (*special, *rows) if is_all_exercises else rows
    return with_tasks(board, replace(brief, tasks=rows, task_squares=count), keep=board.task_on), []
