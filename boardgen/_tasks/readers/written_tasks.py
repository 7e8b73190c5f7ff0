"""Tasks from files that are not tables, under the same limits as a sheet's cells."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.messages import Listed, Message
from boardgen._tasks.readers.table import MOST_ROWS, refusal, text_cell, too_many_tasks, within
from boardgen._tasks.readings import MOST_FAULTS, refuse_all
from boardgen._tasks.task import AND_ALSO, LETTERS, MOST_TASKS, Task
from boardgen._tasks.task_list import TaskList

GAP = "_____"
#: With its markup. What is printed has a lower limit.
LONGEST_LINE = 10_000
_MOST_WARNINGS = 10
_MOST_NAMED = 5


@dataclass
class WrittenTask:
    """`right` counts among the choices from 0, and takes the place of `answer`."""

    place: Message
    text: str
    answer: str = ""
    choices: list[str] = field(default_factory=list)
    right: list[int] = field(default_factory=list)


def line_place(name: str, number: int) -> Message:
    return within(name, Message("files.line", number=number))


def check_length(text: str, place: Message) -> None:
    if len(text) > LONGEST_LINE:
        raise refusal(place, Message("texts.long_line", most=LONGEST_LINE))


def numbered_lines(text: str, name: str) -> list[tuple[int, str]]:
    lines = text.rstrip("\n ").split("\n", MOST_ROWS)
    if len(lines) > MOST_ROWS:
        raise refusal(name, Message("sheets.too_many_rows", most=MOST_ROWS))
    return list(enumerate(lines, 1))


def left_out(name: str, texts: Sequence[str]) -> list[Message]:
    shown = Listed([shorten(re.sub(r"\s+", " ", text), 40) for text in texts[:_MOST_NAMED]], None)
    return [Message("texts.left_out", count=len(texts), texts=shown).at(name)] if texts else []


def _task(written: WrittenTask) -> Task:
    def checked(text: str) -> str:
        if "</math>" in text:
            raise refusal(written.place, Message("texts.mathml"))
        cell = text_cell(text)
        if cell.fault:
            raise refusal(written.place, cell.fault)
        return cell.text

    text, choices = checked(written.text), tuple(map(checked, written.choices))
    if len(choices) > len(LETTERS):
        raise refusal(written.place, Message("texts.many_choices", most=len(LETTERS)))
    if not text or not all(choices):
        raise refusal(written.place, Message("texts.empty_part"))
    right = [choices[index] for index in sorted(set(written.right))]
    if twice := next((choice for choice in right if choices.count(choice) > 1), None):
        raise refusal(written.place, Message("texts.choice_twice", choice=shorten(twice)))
    answer = checked(AND_ALSO.join(right) or written.answer) or None
    return Task(text, answer, choices=choices, text_place=written.place, answer_place=written.place)


def or_fault(written: Iterable[WrittenTask]) -> Iterator[WrittenTask | Message]:
    """One question's tasks, or its fault, so that reading goes on to the next question."""
    try:
        yield from written
    except BoardgenError as error:
        yield error.message


def written_tasks(
    name: str, written: Iterable[WrittenTask | Message], warnings: list[Message], read_as: Message
) -> TaskList:
    """A message among `written` is a fault. `warnings` may grow while `written` is read."""
    tasks, faults = [], []
    for one in written:
        if isinstance(one, Message):
            faults.append(one)
        else:
            try:
                tasks.append(_task(one))
            except BoardgenError as error:
                faults.append(error.message)
        if len(tasks) > MOST_TASKS:
            raise too_many_tasks(name)
        if len(faults) > MOST_FAULTS:
            break
    refuse_all(faults)
    if not tasks:
        raise refusal(name, Message("sheets.no_tasks"))
    if (more := len(warnings) - _MOST_WARNINGS) > 1:
        warnings = [*warnings[:_MOST_WARNINGS], Message("texts.more_warnings", count=more).at(name)]
    return TaskList(tuple(tasks), tuple(warnings), read_as=read_as)
