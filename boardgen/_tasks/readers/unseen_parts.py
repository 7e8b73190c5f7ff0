"""Settles the hidden text and the pictures that `inline_markup` has marked in a file's tasks."""

import re
from collections.abc import Callable
from dataclasses import replace

from boardgen._common.errors import shorten
from boardgen._common.messages import Message
from boardgen._tasks.readers.inline_markup import HIDDEN_END, HIDDEN_START, PICTURE
from boardgen._tasks.readers.table import refusal
from boardgen._tasks.readers.written_tasks import left_out
from boardgen._tasks.readings import Readings
from boardgen._tasks.task import Task
from boardgen._tasks.task_list import TaskList

_HIDDEN = re.compile(f"{HIDDEN_START}([^{HIDDEN_END}]*+){HIDDEN_END}?")
_MARKS = re.compile(f"[{HIDDEN_START}{HIDDEN_END}{PICTURE}]")


def _without(marked: re.Pattern[str]) -> Callable[[str], str]:
    def cleaned(text: str) -> str:
        if not marked.search(text):
            return text
        lines = (" ".join(line.split()) for line in marked.sub("", text).split("\n"))
        return "\n".join(filter(None, lines))

    return cleaned


_unmarked, _visible = _without(_MARKS), _without(_HIDDEN)


def _hidden_text(task: Task) -> str:
    return " ".join(_unmarked(" ".join(_HIDDEN.findall(task.with_choices))).split())


def _cleaned(task: Task, clean: Callable[[str], str]) -> Task:
    answer = task.answer and (clean(task.answer) if task.choices else task.answer)
    return replace(task, text=clean(task.text), answer=answer, choices=tuple(map(clean, task.choices)))


def _settle_hidden(tasks: list[Task], readings: Readings) -> list[Task]:
    if not (first := next(filter(_hidden_text, tasks), None)):
        return tasks
    ways = {
        "hidden-answer": Message("texts.as_hidden_answer"),
        "hidden-out": Message("texts.as_hidden_out"),
        "hidden-shown": Message("texts.as_whole"),
    }
    if all(task.answer for task in tasks if _hidden_text(task)) and "hidden-answer" not in readings.chosen:
        del ways["hidden-answer"]
    way = readings.choose(
        first.text_place, Message("texts.has_hidden", text=shorten(_hidden_text(first))), ways
    )
    if way == "hidden-answer":
        tasks = [replace(task, answer=task.answer or _hidden_text(task) or None) for task in tasks]
    return tasks if way == "hidden-shown" else [_cleaned(task, _visible) for task in tasks]


def _needs_picture(task: Task) -> bool:
    return PICTURE in task.with_choices or task.answer == PICTURE


def without_unseen_parts(found: TaskList, name: str, readings: Readings) -> TaskList:
    if not any(_MARKS.search(f"{task.text}{task.answer}{''.join(task.choices)}") for task in found.tasks):
        return found
    tasks, skips = _settle_hidden(list(found.tasks), readings), False
    if pictured := list(filter(_needs_picture, tasks)):
        doubt = Message("texts.has_picture", count=len(pictured))
        ways = {"text-only": Message("texts.as_text_only"), "skip-pictured": Message("texts.as_skipped")}
        skips = readings.choose(pictured[0].text_place, doubt, ways) == "skip-pictured"
    kept, skipped = [], []
    for task in tasks:
        plain = replace(_cleaned(task, _unmarked), answer=_unmarked(task.answer or "") or None)
        if (
            (skips and _needs_picture(task))
            or not (plain.text or plain.picture or plain.effect)
            or "" in plain.choices
        ):
            skipped.append(plain.text or task.text_place)
        else:
            kept.append(plain)
    if not kept:
        raise refusal(name, Message("sheets.no_tasks"))
    return replace(found, tasks=tuple(kept), warnings=(*found.warnings, *left_out(name, skipped)))
