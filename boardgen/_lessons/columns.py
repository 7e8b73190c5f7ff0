"""Which rows of a sheet hold tasks, and what each column means."""

import re
from dataclasses import dataclass

from boardgen._base.errors import listed, shorten
from boardgen._base.spreadsheet import column_letter
from boardgen._board.task import Kind
from boardgen._lessons.headers import Vocabulary, find_header, fold
from boardgen._lessons.table import Row, SheetCells, refusal

_ROLES = ("task", "answer", "square", "kind", "level", "picture")
#: A square's number, as typed or as a spreadsheet saved it.
SQUARE = re.compile(r"0*([1-9][0-9]{0,5})(?:[.,]0*)?")


@dataclass(frozen=True)
class TaskTable:
    rows: list[Row]
    columns: dict[str, int]
    warnings: list[str]
    title: str | None = None
    usual_kind: Kind = "question"


def _filled_columns(rows: list[Row]) -> list[int]:
    return sorted({column for row in rows for column in row.cells})


def _unread(grid: SheetCells, rows: list[Row], columns: dict[str, int], header: Row | None) -> list[str]:
    warnings = []
    for column in _filled_columns(rows):
        if column not in columns.values():
            sample = (header and header.text(column)) or next(filter(None, (r.text(column) for r in rows)))
            warnings.append(
                f"{grid.name}: column {column_letter(column)} ('{shorten(sample, 30)}') was left out. "
                f"To use it, head it {listed([role for role in _ROLES if role not in columns] or _ROLES, 'or')}."
            )
    return warnings


def _named_columns(grid: SheetCells, header: Row, rows: list[Row], words: Vocabulary) -> dict[str, int]:
    columns: dict[str, int] = {}
    filled = _filled_columns(rows)
    for column, role in words.roles(header).items():
        if columns.get(role) not in filled:
            columns[role] = column
        elif column in filled:
            raise refusal(
                grid.place(header, column),
                f"'{header.text(columns[role])}' and '{header.text(column)}' both name the {role} column. "
                "Rename or remove one.",
            )
    return columns


def _check_widths(grid: SheetCells, header: Row, rows: list[Row]) -> None:
    """A row longer than its header has been cut at a mark that belongs to its text."""
    for row in rows:
        if grid.separator not in (None, "\t") and (last := max(row.cells)) >= header.width:
            raise refusal(
                grid.place(row, last),
                f"the row has more cells than the header. If a text holds a '{grid.separator}', "
                'put "quotation marks" round that text.',
            )


def _is_numbering(rows: list[Row], column: int) -> bool:
    return all(row.text(column).rstrip(".)") == str(count) for count, row in enumerate(rows, 1))


def _under_header(grid: SheetCells, index: int, words: Vocabulary) -> TaskTable:
    above, header = grid.rows[:index], grid.rows[index]
    names = words.roles(header)
    rows = [row for row in grid.rows[index + 1 :] if len(names) < 2 or words.roles(row) != names]
    _check_widths(grid, header, rows)
    columns = _named_columns(grid, header, rows, words)
    warnings = []
    spare = [c for c in _filled_columns(rows) if c not in names and not _is_numbering(rows, c)]
    if "task" not in columns and spare:
        columns["task"] = spare[0]
        warnings.append(f"{grid.name}: no column is headed 'task', so {column_letter(spare[0])} was taken.")
    if rows and not columns.keys() & {"task", "picture"}:
        raise refusal(f"{grid.name}, row {header.number}", "no column is headed 'task'. Add one.")
    title = None
    if above and not any(cell.fault for cell in above[0].cells.values()):
        joint = ", " if grid.separator == "," else " "
        title = " ".join(joint.join(cell.text for cell in above[0].cells.values()).split())
        # Above the header of a plain list, a title cannot be told from a task.
        if len(names) > 1 or header.number > above[0].number + 1:
            above = above[1:]
    warnings += [
        f"{grid.name}, row {row.number}: '{shorten(row.text(min(row.cells)))}' is above the header, "
        "so it is not a task."
        for row in above
    ]
    kind = words.kinds.get(fold(header.text(columns.get("task"))), "question")
    return TaskTable(rows, columns, warnings + _unread(grid, rows, columns, header), title, kind)


def _role_by_content(texts: list[str], taken: dict[str, int], words: Vocabulary) -> str | None:
    if all(text.lower().endswith((".png", ".jpg", ".jpeg")) for text in texts):
        return "picture"
    if "task" not in taken:
        return "task"
    if all(fold(text) in words.kinds for text in texts):
        return "kind"
    if "answer" not in taken:
        return "answer"
    squares = all(map(SQUARE.fullmatch, texts)) and len(set(texts)) == len(texts)
    return "square" if squares else None


def _without_header(grid: SheetCells, words: Vocabulary) -> TaskTable:
    rows, title, warnings = grid.rows, None, []
    set_apart = len(rows) > 2 and len(rows[0].cells) == 1 and rows[1].number > rows[0].number + 1
    if set_apart and all(len(row.cells) > 1 for row in rows[1:]):
        title = " ".join(rows[0].text(min(rows[0].cells)).split())
        warnings.append(f"{grid.name}, row {rows[0].number}: '{shorten(title)}' was taken as the title.")
        rows = rows[1:]
    filled = _filled_columns(rows)
    if len(filled) == 1:
        return TaskTable(
            rows, {_role_by_content([r.text(filled[0]) for r in rows], {}, words) or "": filled[0]}, []
        )
    if len(rows) > 1 and _is_numbering(rows, filled[0]):
        filled = filled[1:]
    columns: dict[str, int] = {}
    for column in filled:
        # An empty column keeps its place in the usual order: task, answer, square, kind, level.
        position = column - filled[0]
        taken = {"answer": -1, **columns} if position > 1 and "task" in columns else columns
        role = _role_by_content([row.text(column) for row in rows if column in row.cells], taken, words)
        if role := "level" if position == 4 and role in (None, "square") else role:
            columns.setdefault(role, column)
    meanings = listed(f"{column_letter(column)} as the {role}" for role, column in columns.items())
    warnings.append(
        f"{grid.name}: no header row was found, so every row is a task, with column {meanings}. "
        "If that is wrong, add a header row such as: task, answer, square."
    )
    return TaskTable(rows, columns, warnings + _unread(grid, rows, columns, None), title)


def find_table(grid: SheetCells, words: Vocabulary) -> TaskTable:
    if not grid.rows:
        return TaskTable([], {}, [])
    index = find_header(grid.rows, words)
    return _without_header(grid, words) if index is None else _under_header(grid, index, words)
