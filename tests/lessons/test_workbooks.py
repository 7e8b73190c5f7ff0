"""The ODS and xls samples are the xlsx ones of the same name, saved again by LibreOffice."""

import base64
import datetime
import io
import zipfile
from xml.sax.saxutils import escape

import pytest
import xlsxwriter
from fastapi.testclient import TestClient
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import boardgen
from boardgen._common.wording import load_wording
from boardgen._server.app import create_app
from boardgen._tasks.readers.headers import vocabulary
from boardgen._tasks.readers.tables.task_sheet import sheet_tasks
from boardgen._tasks.readers.workbooks.excel_formats import shown_moment
from boardgen._tasks.readers.workbooks.kinds import workbook_kind
from boardgen._tasks.readers.workbooks.workbook import read_workbook
from boardgen._tasks.readings import Readings
from tests.support.making import SAMPLES, as_file, picture, saved_board

ENGLISH = load_wording("en")
WORDS = vocabulary(ENGLISH)
KINDS = ["xlsx", "ods", "xls"]
MIXED_ANSWERS = [
    *("1/2", "25%", "2-Jan", "1,234.50", "(3.0)", "1.5", "TRUE", "12.50 zł", "30:00", "1.2E+04"),
    *("3/8", "007", "2 January 2025", "2\u03325\u0332", "3", "same"),
]


def sample(name):
    [path] = [path for folder in ("tasks", "workbooks") for path in (SAMPLES / folder).glob(name)]
    return path.read_bytes()


def read(data, wording=ENGLISH, read_as="headed-sheet"):
    file, readings = as_file(data, "book"), Readings.parse(read_as)
    return sheet_tasks(read_workbook(file, wording, WORDS, readings), file, WORDS, readings)


def refused(data):
    with pytest.raises(boardgen.BoardgenError) as error:
        read(data)
    return error.value.message.key


def keys(found):
    return [warning.key.removeprefix("workbooks.") for warning in found.warnings]


def colours(found):
    return [
        task.picture and Image.open(io.BytesIO(task.picture)).convert("RGB").getpixel((0, 0))
        for task in found.tasks
    ]


def xlsx(fill):
    stream = io.BytesIO()
    with xlsxwriter.Workbook(stream, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["task", "answer"])
        fill(sheet, book.add_format)
    return stream.getvalue()


def packed(parts):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return stream.getvalue()


def ods(rows, start="", **parts):
    names = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    body = f"<office:body><office:spreadsheet><table:table>{rows}</table:table></office:spreadsheet></office:body>"
    content = f"{start}<office:document-content {names}>{body}</office:document-content>"
    return packed(
        {"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": content, **parts}
    )


def ods_cell(text, times=1):
    inside = f"<text:p>{text}</text:p>" if text else ""
    return f'<table:table-cell table:number-columns-repeated="{times}">{inside}</table:table-cell>'


def ods_row(*cells, times=1):
    return f'<table:table-row table:number-rows-repeated="{times}">{"".join(cells)}</table:table-row>'


def test_kinds_are_told_by_content():
    names = ["mixed.xlsx", "strict.xlsx", "mixed.ods", "mixed.xls", "aiken.txt"]
    assert [workbook_kind(as_file(sample(name))) for name in names] == [
        "xlsx",
        "strict xlsx",
        "ODS",
        "xls",
        None,
    ]
    others = [packed({"word/document.xml": ""}), b"\xd0\xcf\x11\xe0" + bytes(2000), b"PK\x03\x04"]
    assert [workbook_kind(as_file(data)) for data in others] == [None] * 3


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("formats.xlsx", "Tuesday"),
        ("strict.xlsx", "a0"),
        ("picture-in-cell.xlsx", "a0"),
        ("formats.ods", "Tuesday"),
        ("floating.xls", "blue"),
    ],
)
def test_a_workbook_is_read_by_the_api_and_by_upload(name, answer):
    tasks = saved_board(tasks=as_file(sample(name), name), squares=64)["tasks"]
    assert answer in [task["answer"] for task in tasks]
    upload = {"name": name, "data": base64.b64encode(sample(name)).decode()}
    client = TestClient(create_app(), base_url="http://localhost")
    response = client.post("/page/read/tasks", json={"tasks": upload})
    assert response.status_code == 200
    assert f"Read {len(tasks)} task" in response.text


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_gives_the_same_tasks_and_warnings(kind):
    found = read(sample(f"mixed.{kind}"))
    assert [task.answer for task in found.tasks] == MIXED_ANSWERS
    assert [task.text for task in found.tasks[-3:]] == [
        "Żółw s\u0336ą\u0336 5²",
        "A link",
        "Two  spaces\nand a line",
    ]
    assert [task.level for task in found.tasks[:3]] == ["easy", "easy", None]
    assert found.tasks[-3].square == 12
    assert keys(found) == ["one_read", "hidden_rows", "struck_rows", "date", "time", "date"]
    assert found.warnings == read(sample("mixed.xlsx")).warnings


@pytest.mark.parametrize("kind", KINDS)
def test_stopwatches_weekdays_underlines_and_placeholders(kind):
    found = read(sample(f"formats.{kind}"), read_as="empty-cell")
    assert [task.answer for task in found.tasks[1:4]] == ["01:23.45", "01:23.4", "Tuesday"]
    assert found.tasks[5].text.endswith(" 34\u03325")
    assert found.tasks[7].answer == "$12.50"
    assert found.tasks[0].answer == (None if kind == "xls" else "42")


def test_moments_follow_the_language_of_the_print():
    polish = load_wording("pl")
    assert [task.answer for task in read(sample("formats.xlsx"), polish).tasks[1:4]] == [
        "01:23,45",
        "01:23,4",
        "wtorek",
    ]
    day = datetime.date(2025, 1, 2)
    assert [shown_moment(day, code, polish) for code in ("d mmmm", "mmmm")] == ["2 stycznia", "styczeń"]
    assert shown_moment(datetime.time(0, 1, 59, 960_000), "mm:ss.0", ENGLISH) == "02:00.0"


def test_the_strict_sample():
    assert [(task.text, task.answer) for task in read(sample("strict.xlsx")).tasks] == [("q0", "a0")]


@pytest.mark.parametrize(("formula", "answer"), [("=(1+2)*-3", "-9"), ("=7-7", "0")])
def test_a_stored_zero_is_worked_out(formula, answer):
    found = read(xlsx(lambda sheet, _: sheet.write_row(1, 0, ["Sum", formula])))
    assert (found.tasks[0].answer, keys(found)) == (answer, [])


@pytest.mark.parametrize("formula", ["=SUM(1,2)", "=1/0"])
def test_any_other_stored_zero_is_asked_about(formula):
    data = xlsx(lambda sheet, _: sheet.write_row(1, 0, ["Sum", formula]))
    assert refused(data) == "readings.question"
    assert [read(data, read_as=way).tasks[0].answer for way in ("saved-zero", "empty-cell")] == ["0", None]


def test_a_picture_in_a_cell():
    [(red, green, blue)] = colours(read(sample("picture-in-cell.xlsx")))
    assert red > 2 * max(green, blue)


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_a_floating_picture_goes_to_the_row_under_most_of_it_and_a_logo_to_none(kind):
    found = read(sample(f"floating.{kind}"))
    assert (colours(found), keys(found)) == ([(255, 0, 0), (0, 0, 255), None], ["picture_above"])


def test_pictures_in_xls_are_named():
    found = read(sample("floating.xls"))
    assert (colours(found), keys(found)) == ([None] * 3, ["pictures_left_out"])


@pytest.mark.parametrize(
    ("height", "way", "first"),
    [(15, "no-picture", None), (15, "nearest-row", (255, 0, 0)), (40, "", (255, 0, 0))],
)
def test_a_picture_across_two_tasks_is_taken_once_its_row_is_taller(height, way, first):
    def fill(sheet, _):
        sheet.set_row(1, height)
        sheet.write_column(1, 0, ["First", "Second"])
        sheet.insert_image(1, 2, "red.png", {"image_data": io.BytesIO(picture())})

    found = read(xlsx(fill), read_as=way)
    assert (colours(found), keys(found)) == ([first, None], [])


def test_an_underlined_choice_is_not_given_away():
    def fill(sheet, style):
        sheet.write_row(0, 0, ["question", "option 1", "option 2", "correct answer"])
        sheet.write_row(1, 0, ["A bird?", "frog", "", "heron"])
        sheet.write(1, 2, "heron", style({"underline": 1}))

    found = read(xlsx(fill))
    assert (found.tasks[0].choices, keys(found)) == (("frog", "heron"), ["underlined_cell"])


def test_repeats_in_ods_are_counted_and_never_spelled_out():
    gap = ods_row(ods_cell("", 10**9), times=10**9)
    found = read(ods(ods_row(ods_cell("echo", 2), ods_cell("", 10**9), times=2) + gap))
    assert [(task.text, task.answer) for task in found.tasks] == [("echo", "echo")] * 2
    assert refused(ods(ods_row(ods_cell("a"), times=10**9))) == "sheets.too_many_tasks"
    assert refused(ods(ods_row(ods_cell("a", 10**9)))) == "sheets.too_many_columns"


def test_an_error_in_ods_stops_the_reading():
    error = '<table:table-cell table:formula="of:=1/0"><text:p>#DIV/0!</text:p></table:table-cell>'
    assert (
        refused(ods(ods_row(ods_cell("task"), ods_cell("answer")) + ods_row(ods_cell("Half"), error)))
        == "workbooks.error"
    )


def test_bombs_entities_and_passwords_are_refused():
    row = ods_row(ods_cell("a"))
    assert refused(ods(row, padding=bytes(21 * 2**20))) == "formats.unpacks_large"
    assert refused(ods(ods_row(ods_cell("&a;")), '<!DOCTYPE d [<!ENTITY a "b">]>')) == "workbooks.damaged"
    assert (
        refused(ods(row, **{"META-INF/manifest.xml": "<manifest:encryption-data/>"})) == "workbooks.password"
    )
    # The record after the workbook's first becomes the one that announces a password.
    data = bytearray(sample("mixed.xls"))
    data[data.index(b"\x09\x08\x10\x00\x00\x06\x05\x00") + 20] = 0x2F
    assert refused(bytes(data)) == "workbooks.password"


def test_an_xls_whose_sectors_run_in_a_circle_is_refused():
    chain = b"".join(sector.to_bytes(4, "little") for sector in (21, 22, 23))
    assert refused(sample("formats.xls").replace(chain, chain[:8] + bytes(4))) == "workbooks.damaged"


TEXTS = st.text("abż<&1/ ", min_size=1, max_size=8).map(lambda text: f"x{text}x")


@settings(max_examples=20, deadline=None, derandomize=True)
@given(st.lists(st.tuples(TEXTS, TEXTS), min_size=1, max_size=5))
def test_texts_come_back_from_ods_and_xlsx(pairs):
    rows = (ods_row(*(ods_cell(escape(text)) for text in pair)) for pair in [("task", "answer"), *pairs])
    excel = xlsx(lambda sheet, _: [sheet.write_row(at, 0, pair) for at, pair in enumerate(pairs, 1)])
    for data in (ods("".join(rows)), excel):
        assert [(task.text, task.answer) for task in read(data).tasks] == pairs


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.sampled_from(KINDS), st.integers(0, 8000), st.binary(min_size=1, max_size=4))
def test_a_damaged_workbook_is_read_or_refused_by_name(kind, at, noise):
    data = sample(f"mixed.{kind}")
    try:
        assert read(data[:at] + noise + data[at + len(noise) :]).tasks
    except boardgen.BoardgenError as error:
        assert str(error).startswith("book")
