"""The task table's rows as tasks, and tasks as rows."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from boardgen._board.board import GameBoard
from boardgen._board.faults import task_faults
from boardgen._board.saved_pictures import picture_text, saved_picture
from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.messages import Message
from boardgen._designer.form import Choice, Dealt, Faults, Form, Layout, TaskRow
from boardgen._rules.effects import parse_effect
from boardgen._tasks.task import AND_ALSO, LONGEST_TASK, Task
from boardgen._tasks.task_formulas import looks_like_maths, with_formulas

_PARTS = {"designer.row": "text", "designer.row_answer": "answer", "designer.row_square": "pin"}
#: So many new rows on a fixed board get a square each. More are a new list, and share the usual number.
_ADDED_BY_HAND = 5


def _whole(typed: str, control: str, place: Message) -> int:
    if not (typed.isascii() and typed.isdigit() and 0 < len(typed.lstrip("0")) < 4):
        raise BoardgenError(Message("designer.not_a_square", given=shorten(typed)).at(place), control)
    return int(typed)


def _wording(task: Task) -> str:
    return "\n".join(each.strip() for each in (task.text, task.answer or "", *task.choices))


def _task(row: TaskRow, number: int) -> Task:
    place, square_place = (
        Message("designer.row", number=number),
        Message("designer.row_square", number=number),
    )
    task = Task(
        row.text.strip(),
        row.answer.strip() or None,
        _whole(row.pin.strip(), f"row-{row.id}-pin", square_place) if row.pin.strip() else None,
        row.kind,
        row.level.strip() or None,
        prompt=row.prompt or None,
        lang=row.lang or None,
        cleared_square=row.cleared_square,
        text_place=place,
        answer_place=Message("designer.row_answer", number=number),
        square_place=square_place,
    )
    if row.kind == "action":
        by = (
            f" {_whole(row.by.strip(), f'row-{row.id}-by', place)}"
            if row.effect in ("forward", "back")
            else ""
        )
        task = replace(task, answer=None, effect=parse_effect(row.effect + by))
    if row.kind == "question" and (choices := [each for each in row.choices if each.text.strip()]):
        right = AND_ALSO.join(each.text.strip() for each in choices if each.right and not row.is_poll)
        if not (right or row.is_poll):
            unmarked = Message("designer.no_right_choice").at(task.answer_place)
            raise BoardgenError(unmarked, f"row-{row.id}-answer")
        task = replace(task, answer=right or None, choices=tuple(each.text.strip() for each in choices))
    for part, texts in (("text", (task.text, task.level, *task.choices)), ("answer", (task.answer,))):
        if any(len(text or "") > LONGEST_TASK for text in texts):
            too_long = Message("values.text_too_long", most=LONGEST_TASK)
            raise BoardgenError(too_long.at(place), f"row-{row.id}-{part}")
    try:
        (task,) = with_formulas(
            [replace(task, is_verbatim=row.verbatim == _wording(task))], typed_maths=False
        )
    except BoardgenError as error:
        raise BoardgenError(
            error.message, f"row-{row.id}-{_PARTS[next(_places_in(error.message)).key]}"
        ) from None
    try:
        return replace(task, picture=saved_picture(row.picture) if row.picture else None)
    except BoardgenError as error:
        raise BoardgenError(error.message.at(place), f"row-{row.id}-picture") from None


def tasks_of(form: Form, faults: Faults) -> dict[int, Task]:
    """By row. A row in which nothing is typed yet is no task."""
    tasks = {}
    for number, row in enumerate(form.rows, 1):
        try:
            task = _task(row, number)
        except BoardgenError as error:
            faults.append(error)
            continue
        if task.text or task.picture or task.effect or task.choices or row.blank:
            tasks[row.id] = task
        elif task.answer or task.square:
            faults.append(
                BoardgenError(Message("designer.no_text").at(task.text_place), f"row-{row.id}-text")
            )
    return tasks


class Placed(NamedTuple):
    tasks: tuple[Task, ...]
    #: The number of task squares that keeps them so, if that is known.
    squares: int | None = None


def _may_stay(task: Task, layout: Layout, pins: Sequence[Task]) -> bool:
    return not any(task_faults(layout.track.get("squares", 0), [*pins, task], layout.jumps))


def kept_in_place(tasks: dict[int, Task], layout: Layout, dealt: tuple[bool, str]) -> Placed:
    """On a fixed layout, tasks stay where they were for as long as they can."""
    known = {row for row, _ in layout.places}
    added = [task for row, task in tasks.items() if row not in known]
    if dealt != layout.dealt or (added and any(dealt)):
        return Placed(tuple(tasks.values()))
    pins = [task for task in tasks.values() if task.square]
    placed, pinned, displaced = list(added), set(), 0
    for row, square in layout.places:
        if not (task := tasks.get(row)):
            continue
        if task.square and row not in pinned:
            pinned.add(row)
        elif square and not _may_stay(task := replace(task, square=square), layout, pins):
            task, displaced = replace(task, square=None), displaced + task.is_exercise
        elif not square:
            task = replace(task, square=None)
        placed.append(task)
    waiting = sum(task.is_exercise and not task.square for task in added)
    count = sum(task.is_exercise and bool(task.square) for task in placed) + displaced + waiting
    return Placed(tuple(placed), count if waiting <= _ADDED_BY_HAND else None)


def _places_in(message: object) -> Iterator[Message]:
    if isinstance(message, Message):
        yield from (step for step in message.place if isinstance(step, Message) and step.key in _PARTS)


def _row_at(place: object, form: Form) -> TaskRow:
    assert isinstance(place, Message)
    return form.rows[int(str(place.values["number"])) - 1]


def cell_at_fault(error: BoardgenError, form: Form) -> str | None:
    place = next(_places_in(error.message), None)
    return place and f"row-{_row_at(place, form).id}-{_PARTS[place.key]}"


def places_of(board: GameBoard, form: Form) -> list[tuple[int, int | None]]:
    """For a board that was made from the form's rows."""
    return [(_row_at(task.text_place, form).id, task.square) for task in board.tasks]


def row_of(task: Task, number: int) -> TaskRow:
    """A task's own square becomes a pin."""
    effect: dict[str, str] = {}
    if task.effect:
        way, _, by = str(task.effect).partition(" ")
        effect = {"effect": way, "by": by} if task.effect.squares else {"effect": task.effect.kind}
    return TaskRow.model_validate(
        {
            "id": number,
            "text": task.text,
            "answer": "" if task.choices else task.answer or "",
            "kind": task.kind,
            "level": task.level or "",
            "picture": picture_text(task.picture) if task.picture else "",
            "choices": [
                Choice(text=text, right=at in task.right_choices) for at, text in enumerate(task.choices)
            ],
            "is_poll": bool(task.choices) and not task.right_choices,
            "prompt": task.prompt or "",
            "lang": task.lang or "",
            "pin": str(task.square or ""),
            "blank": not (task.text or task.picture or task.effect or task.choices),
            "verbatim": _wording(task) if task.is_verbatim and looks_like_maths(_wording(task)) else "",
            **effect,
        }
    )


def rows_on(
    board: GameBoard, dealt: Mapping[Task, Dealt] | None = None
) -> tuple[list[TaskRow], list[tuple[int, int | None]]]:
    """One row for a task however often it repeats, and the rows' places."""
    faces = [replace(task, square=None) for task in board.tasks]
    # Actions and labels that read alike are still several.
    keys = [(face, 0 if face.is_exercise and board.is_full else at) for at, face in enumerate(faces)]
    ids = {key: number for number, key in enumerate(dict.fromkeys(keys), 1)}
    places = [(ids[key], task.square) for key, task in zip(keys, board.tasks, strict=True)]
    origins = dealt or {}
    rows = (
        row_of(face, number).model_copy(update={"dealt": origins.get(face)})
        for (face, _), number in ids.items()
    )
    return list(rows), places
