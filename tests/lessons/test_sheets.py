import io

import openpyxl
import pytest

import boardgen
from tests.support.making import SAMPLES, as_file, make, saved_board

TASKS = SAMPLES / "tasks"
CLEAN = [("Ile to 1,5 + 2?", "3,5", None), ("Żółw czy wąż?", "wąż", 12), ("Podskocz", None, None)]


def read(content, name="sheet.csv", **options):
    tasks = saved_board(tasks=as_file(content, name), squares=36, **options)["tasks"]
    return [
        (task["text"], task["answer"], task["square"] if task["square"] == 12 else None) for task in tasks
    ]


def test_the_polish_sample():
    tasks = saved_board(tasks=TASKS / "polish-excel.csv", squares=100)["tasks"]
    assert (len(tasks), tasks[0]["text"], tasks[1]["square"], tasks[3]["answer"]) == (
        4,
        "1,5 + 2,5",
        12,
        None,
    )


def test_the_finnish_sample():
    tasks = saved_board(tasks=TASKS / "finnish-unicode.txt", squares=100)["tasks"]
    assert (len(tasks), tasks[0]["answer"]) == (2, "¾")


def test_numbers_are_read_as_excel_shows_them():
    tasks = saved_board(tasks=TASKS / "fractions.xlsx")["tasks"]
    assert [task["answer"] for task in tasks[:4]] == ["1/2", "25%", "42", "12:03"]
    warnings = make("new", tasks=TASKS / "fractions.xlsx").warnings
    [date] = [warning for warning in warnings if warning.key == "workbooks.date"]
    assert date.place[0].values["spot"].values == {"column": "B", "row": 6}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1250"])
@pytest.mark.parametrize(
    "text",
    [
        "pytanie;odpowiedź;pole\nIle to 1,5 + 2?;3,5;\nŻółw czy wąż?;wąż;12\nPodskocz;;\n",
        'Task,Answer,Square\r\n"Ile to 1,5 + 2?","3,5",\r\nŻółw czy wąż?,wąż,12\r\nPodskocz,,\r\n',
        "sep=;\nKlasa 2b;;\n;;\nPOLE;Zadanie ;ODPOWIEDŹ\n"
        ";Ile to 1,5 + 2?;3,5\n\n12;Żółw czy wąż?;wąż\n;Podskocz;\n;;\n",
        "Ile to 1,5 + 2?\t3,5\t\nŻółw czy wąż?\twąż\t12\nPodskocz\t\t",
    ],
    ids=["semicolons", "commas", "titled", "no header"],
)
def test_a_sheet_reads_the_same_however_it_was_saved(text, encoding):
    assert read(text.encode(encoding)) == CLEAN


def test_plain_text_is_one_task_a_line():
    assert read("Jump, then clap\n\nCount to 3\n", "tasks.txt") == [
        ("Jump, then clap", None, None),
        ("Count to 3", None, None),
    ]


def test_the_starter_sheet_keeps_fractions_as_text_and_reads_back():
    book = openpyxl.load_workbook(io.BytesIO(boardgen.template("tasks", "pl").data))
    sheet, stream = book.worksheets[0], io.BytesIO()
    assert sheet["B9"].number_format == "@"
    sheet["A9"], sheet["B9"] = "Połowa", "1/2"
    book.save(stream)
    assert read(stream.getvalue(), "tasks.xlsx")[-1][:2] == ("Połowa", "1/2")


@pytest.mark.parametrize(("lang", "times", "divide"), [("en", "×", "÷"), ("pl", "·", ":"), ("fi", "·", ":")])
def test_arithmetic_decks_are_right_and_in_school_notation(lang, times, divide):
    tasks = saved_board(tasks="add:20+subtract:20+times:2,7+divide:3-4+missing:20", lang=lang, squares=144)[
        "tasks"
    ]
    assert all(any(sign in task["text"] for task in tasks) for sign in (times, divide, "+", "−", "□"))
    for task in tasks:
        sum_ = (
            task["text"].replace("□", task["answer"])
            if "□" in task["text"]
            else f"{task['text']} = {task['answer']}"
        )
        first, sign, second, _, outcome = sum_.split()
        first, second = int(first), int(second)
        worked = {
            "+": first + second,
            "−": first - second,
            times: first * second,
            divide: first / (second or 1),
        }
        assert worked[sign] == int(outcome) >= 0


def test_text_from_the_web_can_wrap_but_its_numbers_hold_together():
    assert read("Count\xa0to\xa010\xa0000", "tasks.txt")[0][0] == "Count to 10\xa0000"
