"""Each row's picture, whether it is named in a cell or placed in one."""

from boardgen._common.messages import Message
from boardgen._tasks.named_pictures import MOST_PICTURES, check_weight
from boardgen._tasks.readers.table import SheetCells, refusal, row_place
from boardgen._tasks.readers.tables.columns import TaskTable


def placed_pictures(
    grid: SheetCells, table: TaskTable, named: dict[str, bytes]
) -> tuple[list[bytes | None], list[Message]]:
    """One for each row, and warnings of those that are left out."""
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
