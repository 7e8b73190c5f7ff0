"""A ready deck's tasks as rows of the user's own list, where they go on following the language."""

from contextlib import suppress
from functools import cache

from boardgen._api.job import Job
from boardgen._api.job_levels import deck_levels
from boardgen._api.job_tasks import AskedTasks, asked_tasks
from boardgen._api.options import BoardOptions
from boardgen._common.errors import BoardgenError
from boardgen._common.wording import load_wording
from boardgen._designer.form import Dealt, Form, TaskRow
from boardgen._designer.task_rows import row_of, rows_on
from boardgen._http.request_bodies import as_option

_WORDING = ("text", "answer", "choices", "picture", "prompt", "lang")


def _dealt_rows(job: Job, group: int, level: int | None) -> list[TaskRow]:
    if not job.deals:  # Blank squares.
        return rows_on(job.boards[group])[0]
    deal = {
        "deck": job.options.tasks,
        "seed": int(job.options.seed) + group,
        "squares": job.dealt_for,
        "level": level,
    }
    origins = {task: Dealt.model_validate(deal | {"index": at}) for at, task in enumerate(job.deals[group])}
    return rows_on(job.boards[group], origins)[0]


def deck_rows(job: Job) -> list[TaskRow]:
    """The first group's tasks, and those of a group of each other level, so that an edit loses no level."""
    levels: list[int | None] = deck_levels(job.options, len(job.boards)) if job.deals else [None]
    rows = (row for level in dict.fromkeys(levels) for row in _dealt_rows(job, levels.index(level), level))
    return [row.model_copy(update={"id": number}) for number, row in enumerate(rows, 1)]


def reworded(form: Form) -> Form:
    @cache
    def deal(deck: str, seed: int, squares: int, level: int | None) -> AskedTasks:
        given = {"tasks": deck} | {
            name: form.typed[name] for name in ("lang", "task_lang") if name in form.typed
        }
        with suppress(BoardgenError):  # A language that is refused is marked at its own field.
            options = BoardOptions.model_validate(
                {name: as_option(BoardOptions, name, value) for name, value in given.items()}
            )
            return asked_tasks(options, load_wording(options.lang), squares, seed, level)
        return AskedTasks()

    def deal_of(dealt: Dealt) -> AskedTasks:
        return deal(dealt.deck, dealt.seed, dealt.squares, dealt.level)

    def anew(row: TaskRow) -> TaskRow:
        if not row.dealt or row.dealt.index >= len(tasks := deal_of(row.dealt).tasks):
            return row
        fresh = row_of(tasks[row.dealt.index], row.id)
        return row.model_copy(update={part: getattr(fresh, part) for part in _WORDING})

    if not (first := next((row.dealt for row in form.rows if row.dealt), None)):
        return form
    topic = deal_of(first).topic or form.topic
    return form.model_copy(update={"rows": tuple(map(anew, form.rows)), "topic": topic})
