"""A sheet's rows as tasks."""

from dataclasses import replace

from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.files import File
from boardgen._common.messages import Message
from boardgen._tasks.named_pictures import MOST_PICTURES, asked_pictures, check_weight
from boardgen._tasks.readers.headers import Vocabulary, fold
from boardgen._tasks.readers.table import Row, SheetCells, refusal, row_place, too_many_tasks
from boardgen._tasks.readers.tables.columns import SQUARE, TaskTable, find_table
from boardgen._tasks.readers.tables.effects import typed_effect
from boardgen._tasks.readers.tables.quiz_keys import quiz_keys
from boardgen._tasks.readers.tables.sheet_faults import SheetFaults
from boardgen._tasks.readers.topics import title_topic
from boardgen._tasks.readings import MOST_FAULTS, Readings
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


def _doubts(grid: SheetCells, table: TaskTable, faults: SheetFaults) -> tuple[list[Message], list[Row]]:
    """Warnings about the cells that are used, and the rows in which none of those is faulty."""
    doubts, sound, used = [], [], {*table.columns.values(), *table.hidden}
    for row in table.rows:
        cells = {column: cell for column, cell in row.cells.items() if column in used}
        for column, cell in cells.items():
            if cell.fault:
                faults.add(row.number, cell.fault.at(grid.place(row, column)))
            elif cell.doubt:
                doubts.append(cell.doubt.at(grid.place(row, column)))
        if not any(cell.fault for cell in cells.values()):
            sound.append(row)
    return doubts, sound


def _named_pictures(
    grid: SheetCells, table: TaskTable, file: File, faults: SheetFaults, language: str
) -> tuple[dict[str, bytes], list[Message]]:
    """By name, and warnings. After a fault each name stands for itself, so that the rows can still be checked."""
    column = table.columns.get("picture", -1)
    asked = [(row, (row.text(column), grid.place(row, column))) for row in table.rows if row.text(column)]
    try:
        return asked_pictures((request for _, request in asked), file, language)
    except BoardgenError as whole:
        tried, failed = set[str](), 0
        for row, request in asked:
            if request[0] in tried or failed > MOST_FAULTS or len(tried) > MOST_PICTURES:
                continue
            tried.add(request[0])
            try:
                asked_pictures([request], file)
            except BoardgenError as error:
                faults.add(row.number, error.message)
                failed += 1
        if not failed or whole.message.key == "sheets.too_many_pictures":
            raise
    return {name: name.encode() for _, (name, _) in asked}, []


def _row_pictures(
    grid: SheetCells, table: TaskTable, named: dict[str, bytes], faults: SheetFaults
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
                    faults.add(row.number, Message("tables.picture_as_answer").at(grid.place(row, column)))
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
    table = find_table(grid, words, readings)
    if len(table.rows) > MOST_TASKS:
        raise too_many_tasks(grid.name)
    faults = SheetFaults()
    doubts, sound = _doubts(grid, table, faults)
    checked = replace(table, rows=sound)
    pictures, changes = _named_pictures(grid, checked, file, faults, words.language)
    placed, left_out = _row_pictures(grid, checked, pictures, faults)
    keys, unsure = quiz_keys(grid, table.quiz, sound, words, readings, faults) if table.quiz else ({}, [])
    doubts += left_out + unsure
    tasks = []
    for at, (row, picture) in enumerate(zip(sound, placed, strict=True)):
        with faults.of_row(row.number):
            if not (task := _task(grid, table, row, words, picture)):
                doubts.append(Message("sheets.row_left_out").at(row_place(grid.name, row)))
                continue
            if key := keys.get(at):
                task = replace(task, choices=key.choices, answer=key.answer)
            tasks.append(task)
            if task.effect and task.answer:
                unused = Message("sheets.action_answer", answer=shorten(task.answer))
                doubts.append(unused.at(task.answer_place))
    faults.refuse()
    if not tasks:
        raise refusal(grid.name, Message("sheets.no_tasks"))
    if (more := len(doubts) - _MOST_DOUBTS) > 1:
        doubts[_MOST_DOUBTS:] = [Message("sheets.more_doubts", count=more).at(grid.name)]
    read_as = Message("tables.quiz", row=table.rows[0].number) if table.quiz else None
    warnings = (*grid.warnings, *table.warnings, *changes, *doubts)
    is_shuffled = bool(table.quiz and table.quiz.is_shuffled)
    return TaskList(tuple(tasks), warnings, grid.read_as or read_as, is_shuffled, title_topic(table.title))
