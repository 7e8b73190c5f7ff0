"""A sheet's rows as tasks."""

from dataclasses import replace

from boardgen._common.errors import shorten
from boardgen._common.files import File
from boardgen._common.messages import Message
from boardgen._tasks.named_pictures import MOST_PICTURES, asked_pictures, check_weight
from boardgen._tasks.readers.headers import Vocabulary, fold
from boardgen._tasks.readers.table import Row, SheetCells, refusal, row_place, too_many_tasks
from boardgen._tasks.readers.tables.columns import SQUARE, TaskTable, find_table
from boardgen._tasks.readers.tables.effects import typed_effect
from boardgen._tasks.readers.tables.quiz_keys import quiz_keys
from boardgen._tasks.readings import Readings
from boardgen._tasks.task import MOST_TASKS, Task
from boardgen._tasks.task_list import TaskList

_MOST_DOUBTS = 10


def _task(
    grid: SheetCells, table: TaskTable, row: Row, words: Vocabulary, picture: bytes | None
) -> Task | None:
    def text(role: str) -> str:
        return row.text(table.columns.get(role))

    def place(role: str) -> str:
        return grid.place(row, table.columns[role]) if role in table.columns else ""

    text_place = place("task") or place("picture") or row_place(grid.name, row)
    effect = typed_effect(text("effect"), words.effects)
    if not effect and text("effect").strip("-–—"):
        raise refusal(place("effect"), Message("sheets.not_an_effect", given=shorten(text("effect"))))
    if not (text("task") or picture or effect):
        if answer := max(map(row.text, sorted(table.hidden)), key=bool):
            raise refusal(text_place, Message("sheets.lone_answer", answer=shorten(answer)))
        return None
    square = SQUARE.fullmatch(text("square"))
    if not square and text("square").strip("-–—"):
        raise refusal(place("square"), Message("sheets.not_a_square", given=shorten(text("square"))))
    kind = words.kinds.get(fold(text("kind"))) if text("kind").strip("-–—") else table.usual_kind
    if table.quiz and table.columns.get("kind") in table.quiz.types:
        kind = kind or "question"
    if effect:
        if text("kind").strip("-–—") and kind in ("question", "ladder", "snake"):
            raise refusal(place("effect"), Message("sheets.effect_of_other_kind", kind=shorten(text("kind"))))
        kind = "action"
    if kind is None:
        raise refusal(place("kind"), Message("sheets.not_a_kind", given=shorten(text("kind"))))
    return Task(
        text=text("task"),
        answer=text("answer") or None,
        square=int(square[1]) if square else None,
        kind=kind,
        level=" ".join(text("level").split()) or None,
        picture=picture,
        effect=effect,
        text_place=text_place,
        answer_place=place("answer"),
        square_place=place("square"),
    )


def _doubts(grid: SheetCells, table: TaskTable) -> list[Message]:
    """Warnings about the cells that are used. A faulty one raises."""
    doubts, used = [], {*table.columns.values(), *table.hidden}
    for row in table.rows:
        for column, cell in row.cells.items():
            if column not in used:
                continue
            if cell.fault:
                raise refusal(grid.place(row, column), cell.fault)
            if cell.doubt:
                doubts.append(cell.doubt.at(grid.place(row, column)))
    return doubts


def _row_pictures(
    grid: SheetCells, table: TaskTable, named: dict[str, bytes]
) -> tuple[list[bytes | None], list[Message]]:
    """Each row's picture, named in a cell or placed in one, and warnings of pictures that are left out."""
    pictures, warnings, placed, total = [], [], set(), 0
    for row in table.rows:
        picture = named.get(row.text(table.columns.get("picture")))
        for column, cell in row.cells.items():
            if not cell.picture:
                continue
            if column in table.hidden:
                if not cell.text:
                    raise refusal(grid.place(row, column), Message("tables.picture_as_answer"))
                warnings.append(Message("tables.picture_in_answer").at(grid.place(row, column)))
            elif picture:
                warnings.append(Message("tables.second_picture").at(grid.place(row, column)))
            else:
                placed.add(picture := cell.picture)
        if len(placed) > MOST_PICTURES:
            raise refusal(grid.name, Message("sheets.too_many_pictures", most=MOST_PICTURES))
        if picture:
            check_weight(total := total + len(picture), row_place(grid.name, row))
        pictures.append(picture)
    return pictures, warnings


def sheet_tasks(grid: SheetCells, file: File, words: Vocabulary, readings: Readings) -> TaskList:
    table = find_table(grid, words)
    if len(table.rows) > MOST_TASKS:
        raise too_many_tasks(grid.name)
    doubts = _doubts(grid, table)
    column = table.columns.get("picture", -1)
    asked = ((row.text(column), grid.place(row, column)) for row in table.rows if row.text(column))
    pictures, changes = asked_pictures(asked, file)
    placed, left_out = _row_pictures(grid, table, pictures)
    doubts += left_out
    keys, unsure = quiz_keys(grid, table.quiz, table.rows, words) if table.quiz else ([], [])
    doubts += unsure
    tasks = []
    for at, (row, picture) in enumerate(zip(table.rows, placed, strict=True)):
        if task := _task(grid, table, row, words, picture):
            if keys:
                task = replace(task, choices=keys[at].choices, answer=keys[at].answer)
            tasks.append(task)
            if task.effect and task.answer:
                unused = Message("sheets.action_answer", answer=shorten(task.answer))
                doubts.append(unused.at(task.answer_place))
        else:
            doubts.append(Message("sheets.row_left_out").at(row_place(grid.name, row)))
    if not tasks:
        raise refusal(grid.name, Message("sheets.no_tasks"))
    if (more := len(doubts) - _MOST_DOUBTS) > 1:
        doubts[_MOST_DOUBTS:] = [Message("sheets.more_doubts", count=more).at(grid.name)]
    read_as = Message("tables.quiz", row=table.rows[0].number) if table.quiz else None
    warnings = (*grid.warnings, *table.warnings, *changes, *doubts)
    return TaskList(tuple(tasks), warnings, grid.read_as or read_as)
