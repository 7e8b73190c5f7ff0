"""A number format can make a cell white, as its font can."""

import io

import openpyxl
import pytest

from tests.support.making import as_file, make


@pytest.mark.parametrize(("code", "tasks"), [("[White]General", ["Hop"]), ("[Blue]General", ["Hop", "42"])])
def test_a_cell_in_a_white_format_is_not_printed(code, tasks):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for value in ("task", "Hop", 42):
        book.active.append([value])
    book.active["A3"].number_format = code
    book.save(stream)
    made = make("new", squares=16, tasks=as_file(stream.getvalue(), "sheet.xlsx"))
    assert [task.text for task in made.boards[0].tasks] == tasks
