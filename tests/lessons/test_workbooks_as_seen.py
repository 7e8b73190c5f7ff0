"""A workbook is read as its program shows it on opening."""

import io
import subprocess

import pytest
import xlsxwriter

from boardgen._ground.prices.price_cells import price_cells
from boardgen._tasks.readers.workbooks.zip_parts import unpacked_parts
from tests.lessons.test_workbooks import keys, packed, read, refused, sample, xlsx
from tests.support.making import as_file, program

ACCOUNTING = '_(* #,##0.00_);_(* (#,##0.00);_(* "-"??_);_(@_)'
SEEN = [
    ("Width", "12 cm"),
    ("Weight", "5 kg"),
    ("Nothing", "-"),
    ("Cost", "3.00"),
    ("White", None),
    ("Blue", None),
    ("No text", None),
    ("No number", None),
    ("Dark", "seen"),
    ("Capital of France?", "Paris"),
]


def workbook():
    stream = io.BytesIO()
    with xlsxwriter.Workbook(stream, {"in_memory": True}) as book:
        style = book.add_format
        book.add_worksheet("Old").write_column(0, 0, ["task", "old"])
        sheet = book.add_worksheet("New")
        sheet.activate()
        sheet.write_row(0, 0, ["task", "answer", "task"])
        sheet.write_column(1, 0, [*(task for task, _ in SEEN), "Filtered out"])
        answers = [
            ("12", {"num_format": '@" cm"'}),
            (5, {"num_format": '0" kg"'}),
            (0, {"num_format": ACCOUNTING}),
            (3, {"num_format": ACCOUNTING}),
            ("secret", {"font_color": "white"}),
            (7, {"font_color": "blue", "bg_color": "blue"}),
            ("secret", {"num_format": ";;;"}),
            (7, {"num_format": ";;;"}),
            ("seen", {"font_color": "white", "bg_color": "black"}),
            ("Paris", {}),
        ]
        for row, (answer, look) in enumerate(answers, 1):
            sheet.write(row, 1, answer, style(look))
        sheet.write_rich_string(10, 0, "Capital of France? ", style({"font_color": "white"}), "Paris")
        sheet.write(1, 2, "secret")
        sheet.set_row(11, None, None, {"hidden": True})
        sheet.set_column(2, 2, None, None, {"hidden": True})
    return stream.getvalue()


@pytest.mark.parametrize(
    "kind", ["xlsx", *(pytest.param(kind, marks=pytest.mark.slow) for kind in ("ods", "xls"))]
)
def test_only_what_is_seen_is_read(kind, tmp_path):
    (tmp_path / "book.xlsx").write_bytes(workbook())
    if kind != "xlsx":
        profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
        command = [program("soffice"), profile, "--headless", "--convert-to", kind, "book.xlsx"]
        subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    data = (tmp_path / f"book.{kind}").read_bytes()
    if kind == "ods":
        # With no window, LibreOffice does not save which sheet is open.
        active = '<s xmlns:c="c"><c:config-item c:name="ActiveTable">New</c:config-item></s>'
        data = packed(unpacked_parts(as_file(data)) | {"settings.xml": active})
    found = read(data, read_as=None)
    assert [(task.text, task.answer) for task in found.tasks] == SEEN
    assert keys(found) == ["one_read", "hidden_columns", "unseen_text", "hidden_rows"]


@pytest.mark.parametrize("kind", ["xlsx", "ods", "xls"])
def test_a_workbook_that_opens_on_its_notes_is_asked_about(kind):
    with pytest.raises(ValueError, match=r"(?s)open-sheet.*'Notes'.*headed-sheet.*'Tasks'"):
        read(sample(f"mixed.{kind}"), read_as=None)


@pytest.mark.slow
def test_coloured_empty_rows_count_toward_no_limit():
    def fill(sheet, style):
        yellow = style({"bg_color": "yellow"})
        for row in range(1, 51_000):
            sheet.write_blank(row, 0, None, yellow)
        sheet.write(51_000, 0, "Hop")

    assert [task.text for task in read(xlsx(fill)).tasks] == ["Hop"]


def test_a_raised_letter_is_never_printed_on_the_line():
    def raised(base, top):
        return xlsx(lambda sheet, style: sheet.write_rich_string(1, 0, base, style({"font_script": 1}), top))

    assert refused(raised("2", "x")) == "workbooks.raised_text"
    assert read(raised("2", "nd")).tasks[0].text == "2nd"


def test_a_hidden_row_of_a_price_list_is_named():
    def fill(sheet, _):
        sheet.write_row(1, 0, ["currency", "EUR"])
        sheet.write_row(2, 0, ["vat", 23])
        sheet.set_row(2, None, None, {"hidden": True})

    grid = price_cells(as_file(xlsx(fill), "prices.xlsx"))
    assert (grid.rows[-1].text(1), keys(grid)) == ("23", ["hidden_prices"])
