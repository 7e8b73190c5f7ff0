"""Which rows of a sheet hold tasks, and what each column means."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace

from boardgen._common.errors import shorten
from boardgen._common.messages import Listed, Message
from boardgen._common.worksheet import column_letter
from boardgen._tasks.named_pictures import PICTURE_SUFFIXES
from boardgen._tasks.readers.headers import Vocabulary, find_header, fold, folded_words, place_of
from boardgen._tasks.readers.table import Row, SheetCell, SheetCells, refusal, row_place
from boardgen._tasks.readers.tables.effects import typed_effect
from boardgen._tasks.readers.tables.quiz_columns import QuizColumns, question_rows, quiz_columns
from boardgen._tasks.readers.tables.row_numbers import counts_rows, is_numbered_list
from boardgen._tasks.readings import Readings
from boardgen._tasks.task import LETTERS, Kind

#: Each is worded as a heading that a sheet may use.
HEADINGS = {
    "task": Message("sheets.heading_task"),
    "answer": Message("sheets.heading_answer"),
    "square": Message("sheets.heading_square"),
    "kind": Message("sheets.heading_kind"),
    "level": Message("sheets.heading_level"),
    "picture": Message("sheets.heading_picture"),
    "effect": Message("sheets.heading_effect"),
}
#: A square's number, as typed or as a spreadsheet saved it.
SQUARE = re.compile(r"0*([1-9][0-9]{0,5})(?:[.,]0*)?")


@dataclass(frozen=True)
class TaskTable:
    rows: list[Row]
    columns: dict[str, int]
    warnings: list[Message]
    usual_kind: Kind = "question"
    quiz: QuizColumns | None = None
    #: The line above the table.
    title: str = ""

    @property
    def hidden(self) -> set[int]:
        """The columns whose pictures would give an answer away."""
        return {self.columns.get("answer", -1), *(self.quiz.offered if self.quiz else ())}


def _filled_columns(rows: list[Row]) -> list[int]:
    return sorted({column for row in rows for column, cell in row.cells.items() if cell.text or cell.fault})


def _picture_columns(rows: list[Row]) -> list[int]:
    return sorted({column for row in rows for column, cell in row.cells.items() if cell.picture})


def _unread(
    grid: SheetCells,
    rows: list[Row],
    columns: dict[str, int],
    header: Row | None,
    words: Vocabulary,
    known: Collection[int] = (),
) -> list[Message]:
    warnings = []
    free = [heading for role, heading in HEADINGS.items() if role not in columns]
    for column in _filled_columns(rows):
        if column not in columns.values() and column not in known:
            sample = (header and header.text(column)) or max((r.text(column) for r in rows), key=bool)
            letter, shown = column_letter(column), shorten(sample, 30)
            if header and words.roles(header).get(column) == "effect":
                unread = Message("sheets.no_effects", column=letter, sample=shown)
            elif free:
                unread = Message(
                    "sheets.unread_column", column=letter, sample=shown, headings=Listed(free, "or")
                )
            else:
                unread = Message("sheets.spare_column", column=letter, sample=shown)
            warnings.append(unread.at(grid.name))
    return warnings


def _named_columns(grid: SheetCells, header: Row, rows: list[Row], words: Vocabulary) -> dict[str, int]:
    columns: dict[str, int] = {}
    filled = _filled_columns(rows)
    for column, role in words.roles(header).items():
        if role not in HEADINGS:
            continue
        if columns.get(role) not in filled:
            columns[role] = column
        elif column in filled:
            first, second = shorten(header.text(columns[role])), shorten(header.text(column))
            twice = Message("sheets.column_twice", first=first, second=second, heading=HEADINGS[role])
            raise refusal(grid.place(header, column), twice)
    if "effect" in columns and not _holds_effects(rows, columns, words):
        del columns["effect"]
    return columns


def _holds_effects(rows: list[Row], columns: dict[str, int], words: Vocabulary) -> bool:
    """Whether an `effect` column is about action squares. A lesson on cause and effect has one too."""
    filled = [row for row in rows if row.text(columns["effect"]).strip("-–—")]
    return not filled or any(
        typed_effect(row.text(columns["effect"]), words.effects)
        or words.kinds.get(fold(row.text(columns.get("kind")))) == "movement"
        for row in filled
    )


def _check_widths(grid: SheetCells, header: Row, rows: list[Row], known: Collection[int]) -> None:
    """A row longer than its header has been cut at a mark that belongs to its text."""
    for row in rows:
        if (
            grid.separator not in (None, "\t")
            and (last := max(row.cells)) >= header.width
            and last not in known
        ):
            raise refusal(grid.place(row, last), Message("sheets.long_row", mark=grid.separator))


def _without_repeats(header: Row, rows: list[Row], words: Vocabulary) -> list[Row]:
    """Sheets that were joined have the header again further down."""
    if len(words.roles(header)) < 2:
        return rows
    if len(names := words.plain_roles(header)) > 1:
        return [row for row in rows if words.plain_roles(row) != names]
    return [row for row in rows if any(row.text(column) != header.text(column) for column in header.cells)]


def _unnamed_choices(
    grid: SheetCells,
    header: Row,
    rows: list[Row],
    columns: dict[str, int],
    spare: list[int],
    readings: Readings,
) -> list[int]:
    """Under headings that we do not know, choices would be left out and their number taken for the answer."""
    task, answer = columns.get("task", 0), columns.get("answer", 0)
    between = [column for column in spare if task < column < answer]
    places = [
        0 if label == "0" else place_of(label) for row in rows for label in folded_words(row.text(answer))
    ]
    if len(between) < 2 or not places or any(place is None or place > len(between) for place in places):
        return []
    doubt = Message(
        "tables.unnamed_choices", first=column_letter(between[0]), last=column_letter(between[-1])
    )
    given = shorten(max((row.text(answer) for row in rows), key=bool))
    ways = {
        "with-choices": Message("tables.with_choices"),
        "without-choices": Message("tables.as_typed", answer=given),
    }
    if readings.choose(row_place(grid.name, header), doubt, ways) == "without-choices":
        return []
    if len(between) > len(LETTERS):
        raise refusal(row_place(grid.name, header), Message("tables.too_many_choices", most=len(LETTERS)))
    return between


def _under_header(grid: SheetCells, index: int, words: Vocabulary, readings: Readings) -> TaskTable:
    above, header = grid.rows[:index], grid.rows[index]
    names = words.roles(header)
    rows = _without_repeats(header, grid.rows[index + 1 :], words)
    leading = [column for column in _filled_columns(rows)[:1] if names.get(column, "number") == "number"]
    numbers = [column for column in leading if counts_rows(header, rows, column, words)]
    if quiz := quiz_columns(grid, header, rows, words):
        rows = question_rows(quiz, rows, numbers, words)
    _check_widths(grid, header, rows, quiz.types if quiz else ())
    columns = _named_columns(grid, header, rows, words)
    warnings = []
    known = {*numbers, *(quiz.known if quiz else ())}
    spare = [c for c in _filled_columns(rows) if c not in names and c not in known]
    if not (spare or quiz or columns.keys() & {"task", "picture"} or _picture_columns(rows)):
        spare = numbers
    elif numbers:
        rows = [row for row in rows if [*row.cells] != numbers]
    if "task" not in columns and spare:
        columns["task"] = spare[0]
        warnings.append(Message("sheets.task_column_taken", column=column_letter(spare[0])).at(grid.name))
    if rows and not columns.keys() & {"task", "picture"} and not _picture_columns(rows):
        raise refusal(row_place(grid.name, header), Message("sheets.no_task_column"))
    if not quiz and (unnamed := _unnamed_choices(grid, header, rows, columns, spare, readings)):
        headings = {column: f"option {letter}" for column, letter in zip(unnamed, LETTERS, strict=False)}
        cells = header.cells | {column: SheetCell(text) for column, text in headings.items()}
        headed = replace(header, cells=dict(sorted(cells.items())))
        return _under_header(replace(grid, rows=[*above, headed, *rows]), index, words, readings)
    title, is_titled = "", False
    if above and not any(cell.fault for cell in above[0].cells.values()):
        joint = ", " if grid.separator == "," else " "
        title = " ".join(joint.join(cell.text for cell in above[0].cells.values()).split())
        # Above the header of a plain list, a title cannot be told from a task.
        if len(names) > 1 or header.number > above[0].number + 1:
            is_titled = len(above[0].cells) == 1 or grid.separator == ","
            above = above[1:]
    if quiz:
        if quiz.is_template or (title and words.cues["template"] & set(folded_words(title))):
            above, is_titled = [], False
        if linked := [row for row in rows if any(map(row.text, quiz.links))]:
            warnings.append(Message("tables.links", count=len(linked)).at(row_place(grid.name, linked[0])))
    warnings += [
        Message("sheets.above_header", text=shorten(row.text(min(row.cells)))).at(row_place(grid.name, row))
        for row in above
    ]
    kind = words.kinds.get(fold(header.text(columns.get("task"))), "question")
    warnings += _unread(grid, rows, columns, header, words, known)
    return TaskTable(rows, columns, warnings, kind, quiz, title if is_titled else "")


def _role_by_content(texts: list[str], taken: dict[str, int], words: Vocabulary) -> str | None:
    if all(text.lower().endswith(PICTURE_SUFFIXES) for text in texts):
        return "picture"
    if "task" not in taken:
        return "task"
    if all(fold(text) in words.kinds for text in texts):
        return "kind"
    if "effect" not in taken and all(
        any(map(str.isalpha, text)) and typed_effect(text, words.effects) for text in texts
    ):
        return "effect"
    if "answer" not in taken:
        return "answer"
    squares = all(map(SQUARE.fullmatch, texts)) and len(set(texts)) == len(texts)
    return "square" if squares else None


def _points_at_choices(rows: list[Row], column: int, others: list[int]) -> bool:
    """Whether the column mostly gives another one's place or text."""

    def points(row: Row) -> bool:
        places = [place_of(label) for label in folded_words(row.text(column))]
        return bool(places) and (
            all(place and place <= len(others) for place in places)
            or row.text(column) in map(row.text, others)
        )

    return 2 * sum(map(points, rows)) > len(rows)


def _check_explained(grid: SheetCells, rows: list[Row], filled: list[int], columns: dict[str, int]) -> None:
    """The second column of a quiz is its first choice, not its answer."""
    unexplained = [column for column in filled if column not in columns.values()]
    if "answer" not in columns or not unexplained:
        return
    rest = [column for column in filled if column >= columns["answer"]]
    # A key stands after its choices or before them, but small sums with their squares are no quiz.
    sums = "square" in columns and not all(row.text(rest[-1]).isdigit() for row in rows)
    keys = rest[2:] if sums else rest
    keyed = len(rest) > 2 and any(
        _points_at_choices(rows, column, [other for other in rest if other != column]) for column in keys
    )
    if keyed or len(unexplained) > 1:
        first, last = column_letter(rest[0]), column_letter(rest[-1])
        raise refusal(grid.name, Message("tables.needs_header", first=first, last=last))


def _lone_column(grid: SheetCells, rows: list[Row], column: int, words: Vocabulary) -> TaskTable:
    first, place, warnings = rows[0].text(column), row_place(grid.name, rows[0]), []
    if words.columns.get(fold(first)) == "answer":
        doubt = Message("tables.only_answers", heading=shorten(first))
        if fold(first) in words.cues["answers"]:
            raise refusal(place, doubt)
        warnings.append(doubt.at(place))
    role = _role_by_content([row.text(column) for row in rows], {}, words)
    return TaskTable(rows, {role or "": column}, warnings)


def _without_header(grid: SheetCells, words: Vocabulary, readings: Readings) -> TaskTable:
    rows, warnings, title = grid.rows, [], ""
    set_apart = len(rows) > 2 and len(rows[0].cells) == 1 and rows[1].number > rows[0].number + 1
    if set_apart and all(len(row.cells) > 1 for row in rows[1:]):
        title = " ".join(rows[0].text(min(rows[0].cells)).split())
        warnings.append(Message("sheets.title_taken", text=shorten(title)).at(row_place(grid.name, rows[0])))
        rows = rows[1:]
    filled = _filled_columns(rows)
    if not filled:
        return TaskTable(rows, {}, [])
    # A word beside a picture may be its answer, which pupils must not see.
    if (pictured := _picture_columns(rows)) and pictured[0] < filled[0] and len(filled) == 1:
        doubt = Message("tables.beside_picture", column=column_letter(filled[0]))
        ways = {"picture-answers": Message("tables.as_answers"), "picture-tasks": Message("tables.as_tasks")}
        is_key = readings.choose(grid.name, doubt, ways) == "picture-answers"
        return TaskTable(rows, {"answer" if is_key else "task": filled[0]}, warnings)
    if len(filled) == 1:
        return _lone_column(grid, rows, filled[0], words)
    if is_numbered_list(rows, filled, words):
        rows = [row for row in rows if [*row.cells] != filled[:1]]
        filled = filled[1:]
    columns: dict[str, int] = {}
    only_pictures = set(pictured) - set(filled)
    for column in filled:
        # An empty column keeps its place in the usual order: task, answer, square, kind, level.
        position = column - filled[0] - sum(filled[0] < other < column for other in only_pictures)
        taken = {"answer": -1, **columns} if position > 1 and "task" in columns else columns
        role = _role_by_content([row.text(column) for row in rows if row.text(column)], taken, words)
        if role := "level" if position == 4 and role in (None, "square") else role:
            columns.setdefault(role, column)
    _check_explained(grid, rows, filled, columns)
    meanings = Listed(
        Message("sheets.column_as", column=column_letter(column), heading=HEADINGS[role])
        for role, column in columns.items()
    )
    warnings.append(Message("sheets.no_header", columns=meanings).at(grid.name))
    return TaskTable(rows, columns, warnings + _unread(grid, rows, columns, None, words), title=title)


def find_table(grid: SheetCells, words: Vocabulary, readings: Readings) -> TaskTable:
    if not grid.rows:
        return TaskTable([], {}, [])
    index = find_header(grid.rows, words)
    return (
        _without_header(grid, words, readings)
        if index is None
        else _under_header(grid, index, words, readings)
    )
