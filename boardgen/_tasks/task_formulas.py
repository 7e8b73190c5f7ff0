"""New tasks with their formulas in the stored form, and checked."""

import re
from collections.abc import Sequence
from dataclasses import replace

from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Message
from boardgen._drawing.text.formulas import formulas_in
from boardgen._drawing.text.latex import STORED_FORMULA, mathml
from boardgen._tasks.maths_markup import FORMULA, with_stored_formulas
from boardgen._tasks.readings import refuse_all
from boardgen._tasks.task import AND_ALSO, LONGEST_TASK, Task
from boardgen._tasks.typed_maths import with_typed_formulas

_UNMARKED = re.compile(r"\\(?:[dt]?frac|sqrt)(?=[{\[])|(?<=[\d ])\\(?:times|div|cdot)(?=[\d ])")
_HALF_MARKED = re.compile(r"\\[()]")


def looks_like_maths(text: str) -> bool:
    """Whether a new task with this text might be changed or refused."""
    return bool(FORMULA.search(text) or _UNMARKED.search(text) or formulas_in(text))


def _stored(text: str, place: str, typed_maths: bool) -> str:
    stored = with_stored_formulas(text)
    try:
        outside, count = STORED_FORMULA.subn("", stored)
        if found := _UNMARKED.search(outside) or (_HALF_MARKED.search(outside) if count else None):
            raise BoardgenError(Message("maths.unmarked", command=found[0]))
        stored = with_typed_formulas(stored) if typed_maths else stored
        if stored != text and len(stored) > LONGEST_TASK:
            raise BoardgenError(Message("sheets.long_text", count=len(stored), most=LONGEST_TASK))
        for latex in STORED_FORMULA.findall(stored):
            mathml(latex)
    except BoardgenError as error:
        raise BoardgenError(error.message.at(place) if place else error.message, "tasks") from None
    return stored


def _with_formulas(task: Task, typed_maths: bool) -> Task:
    text, *choices = (_stored(each, task.text_place, typed_maths) for each in (task.text, *task.choices))
    answer = AND_ALSO.join(choices[at] for at in task.right_choices) or (
        task.answer and _stored(task.answer, task.answer_place or task.text_place, typed_maths)
    )
    has_formulas = any(STORED_FORMULA.search(each) for each in (text, answer or "", *choices))
    return replace(task, text=text, answer=answer, choices=tuple(choices), has_formulas=has_formulas)


def with_formulas(tasks: Sequence[Task], typed_maths: bool) -> tuple[Task, ...]:
    """With `typed_maths`, 1/2 and x^2 are formulas too."""
    done, faults = [], []
    for task in tasks:
        try:
            done.append(task if task.is_verbatim else _with_formulas(task, typed_maths))
        except BoardgenError as error:
            faults.append(error.message)
    refuse_all(faults)
    return tuple(done)
