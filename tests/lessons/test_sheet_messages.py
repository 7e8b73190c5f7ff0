import io

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import boardgen
from boardgen._common.messages import LANGUAGES, Voice
from boardgen._common.wording import load_wording
from boardgen._tasks.decks.ready_decks import deck_names
from boardgen._tasks.loading import load_tasks
from boardgen._tasks.readers.tables.columns import HEADINGS
from tests.support.making import as_file, make

ENGLISH = load_wording()


def load(tasks, **options):
    return load_tasks(tasks, ENGLISH, 1, **options)


def refused(call, *arguments, **options):
    with pytest.raises(boardgen.BoardgenError) as refusal:
        call(*arguments, **options)
    return refusal.value.message


def spoken(message, language):
    return message.worded(Voice((language,), lambda option: option.field))


def cell(column, row):
    return f"sheet.csv, row {row}, column {column} (cell {column}{row})"


@pytest.mark.parametrize(
    ("text", "key", "values", "place"),
    [
        ("task;square\nHop;twelve\n", "sheets.not_a_square", {"given": "twelve"}, [cell("B", 2)]),
        ("task;kind\nHop;dance\n", "sheets.not_a_kind", {"given": "dance"}, [cell("B", 2)]),
        ("task;answer\nHop;\n;4\n", "sheets.lone_answer", {"answer": "4"}, [cell("A", 3)]),
        ("task;answer\nHop;a;b\n", "sheets.long_row", {"mark": ";"}, [cell("C", 2)]),
        (
            "task;picture\nName it;cat.png\n",
            "files.not_sent",
            {"owner": "sheet.csv"},
            [cell("B", 2), "cat.png"],
        ),
        ("task\n" + "x" * 601, "sheets.long_text", {"count": 601, "most": 600}, ["sheet.csv, line 2"]),
        ("task\n" + "Hop\n" * 5001, "sheets.too_many_tasks", {"most": 5000}, ["sheet.csv"]),
        ("%PDF-1.7", "formats.pdf", {}, ["sheet.csv"]),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_fault_has_its_key_values_and_place(text, key, values, place):
    message = refused(make, "new", tasks=as_file(text, "sheet.csv"), squares=36)
    assert (message.key, message.values, list(message.place), message.field) == (key, values, place, "tasks")


def test_a_place_is_worded_in_the_readers_language():
    message = refused(load, as_file("task;square\nHop;x\n", "a.csv"))
    assert spoken(message, "pl").startswith("a.csv, wiersz 2, kolumna B (komórka B2): „x” nie jest")
    [task] = load(as_file("task;answer\nHop;1\n", "a.csv")).tasks
    assert spoken(task.answer_place, "fi") == "a.csv, rivi 2, sarake B (solu B2)"


@pytest.mark.parametrize(
    ("data", "options", "key", "first"),
    [
        ("Hop;clap\nRun;stop\n", {}, "sheets.split_lines", ("Hop;clap", None)),
        ("Hop; clap\nRun\nSit\n", {}, "sheets.whole_lines", ("Hop", "clap")),
        ("task\nŻółw\n", {"encoding": "polish"}, "files.unknown_encoding", ("Żółw", None)),
        ("task\nŻółw\n".encode("cp1250"), {"encoding": "utf-8"}, "files.not_in_encoding", ("Żółw", None)),
        ("task;answer\nHop;1\n", {"separator": "semi"}, "sheets.not_a_separator", ("Hop", "1")),
    ],
)
def test_advice_on_reading_a_sheet_works(data, options, key, first):
    sheet = as_file(data, "sheet.csv")
    message = refused(load, sheet, **options) if options else load(sheet).warnings[0]
    [advice] = message.advice
    task = load(sheet, **(options | advice)).tasks[0]
    assert (message.key, (task.text, task.answer)) == (key, first)
    make("new", tasks=sheet, squares=36, **(options | advice))


def test_a_separator_that_would_fail_is_not_advised():
    warning = load(as_file(f"{'a' * 400};{'b' * 400}\nRun;stop\n", "sheet.csv")).warnings[0]
    assert (warning.key, warning.advice) == ("sheets.split_lines", ())


@pytest.mark.parametrize(
    ("asked", "key", "advised"),
    [
        ("add:50+times:99", "dealing.bad_tables", ["add:50+times:2,5,10"]),
        ("add:1", "dealing.bad_range", ["add:20"]),
        ("indoors:3", "dealing.no_numbers", ["indoors"]),
        ("sums", "dealing.unknown", ["times:2,5,10", "add:20+indoors"]),
    ],
)
def test_advice_on_decks_keeps_what_was_right(asked, key, advised):
    message = refused(load, asked)
    assert (message.key, [advice["tasks"] for advice in message.advice]) == (key, advised)
    for advice in message.advice:
        make("new", squares=36, **advice)


@pytest.mark.slow
@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(deck_names()), st.text("0129-, x", max_size=4)), max_size=13))
def test_advice_on_any_decks_works(parts):
    message = refused(load, "+".join(f"{deck}:{numbers}" for deck, numbers in [*parts, ("add", "0")]))
    [advice] = message.advice
    assert load(**advice).tasks


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_headings_that_messages_offer_are_understood(language):
    header = ";".join(spoken(heading, language) for heading in HEADINGS.values())
    found = load(as_file(f"{header};notes\nHop;1;7;movement;A;;;x\n", "sheet.csv"))
    [task], [warning] = found.tasks, found.warnings
    assert (task.text, task.answer, task.square, task.kind, task.level) == ("Hop", "1", 7, "movement", "A")
    assert (warning.key, warning.values) == ("sheets.spare_column", {"column": "H", "sample": "notes"})


def test_a_workbook_names_its_hidden_rows_and_unread_worksheets():
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for row in range(1, 20):
        book.active.append(["task" if row == 1 else f"Hop {row}"])
        book.active.row_dimensions[row].hidden = row > 2
    book.create_sheet("Spare").append(["Clap"])
    book.save(stream)
    unread, hidden = (each.as_json() for each in load(as_file(stream.getvalue(), "a.xlsx")).warnings)
    assert unread["values"]["others"] == [{"key": "workbooks.title", "values": {"title": "Spare"}}]
    assert (hidden["key"], hidden["values"]) == ("workbooks.hidden_rows", {"rows": [*range(3, 13), "…"]})


@pytest.mark.parametrize(
    ("text", "key", "values", "row"),
    [
        ("task;square\nHop;500\n", "faults.task_off_the_board", {"square": 500, "last": 35}, 2),
        ("task;square\nHop;7\nClap;7\n", "faults.task_twice", {"square": 7, "other": "Hop"}, 3),
    ],
)
def test_a_square_that_cannot_hold_its_task_is_named_with_its_row(text, key, values, row):
    message = refused(make, "new", tasks=as_file(text, "sheet.csv"), squares=36)
    assert (message.key, message.values, message.place[0].values["spot"].values["row"]) == (key, values, row)


def test_a_character_that_no_font_draws_is_named_with_its_cell():
    message = refused(
        make, "pdf", tasks=as_file("task;answer\nHop;\nSay it;\u0378\n", "sheet.csv"), squares=36
    )
    assert (message.values["code"], message.place) == ("U+0378", (cell("B", 3),))
