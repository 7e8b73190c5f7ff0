import base64
import csv
import io

import pytest
from fastapi.testclient import TestClient
from hypothesis import given, settings
from hypothesis import strategies as st

import boardgen
from boardgen._common.templates import template_names
from boardgen._common.wording import load_wording
from boardgen._server.app import create_app
from boardgen._tasks.loading import load_tasks
from boardgen._tasks.readers.headers import vocabulary
from boardgen._tasks.readers.table import Row, SheetCell, SheetCells
from boardgen._tasks.readers.tables.task_sheet import sheet_tasks
from boardgen._tasks.readings import Readings
from tests.support.making import SAMPLES, as_file, saved_board

ENGLISH = load_wording()
WORDS = vocabulary(ENGLISH)
BIRD = "Bird?;newt;pike;heron"


def load(text, read_as=None):
    return load_tasks(as_file(text, "sheet.csv"), ENGLISH, 1, read_as=read_as)


def answers(text, read_as=None):
    return [task.answer for task in load(text, read_as).tasks]


def pairs(text):
    return [(task.text, task.answer) for task in load(text).tasks]


def refused(text):
    with pytest.raises(boardgen.BoardgenError) as caught:
        load(text)
    return caught.value.message


def asked(text):
    return [advice["read_as"] for advice in refused(text).advice]


def as_csv(*rows):
    stream = io.StringIO()
    csv.writer(stream).writerows(rows)
    return stream.getvalue()


def from_cells(*rows):
    def cell(value):
        return SheetCell("", picture=value) if isinstance(value, bytes) else SheetCell(value)

    cells = ({column: cell(value) for column, value in enumerate(row) if value} for row in rows)
    grid = SheetCells("sheet.xlsx", [Row(number, row) for number, row in enumerate(cells, 1)])
    return sheet_tasks(grid, as_file("", "sheet.xlsx"), WORDS, Readings())


def upload(name):
    data = base64.b64encode((SAMPLES / "tasks" / name).read_bytes()).decode()
    client = TestClient(create_app(), base_url="http://localhost")
    return client.post("/page/read/tasks", json={"tasks": {"name": name, "data": data}}).json()


@pytest.mark.parametrize(
    ("name", "right"),
    [
        ("choice-options.csv", ["13", "heron"]),
        ("quiz-template.xlsx", ["13", "heron"]),
        ("term-definition.csv", ["a baby frog", "a baby swan"]),
        ("numbered-vocabulary.csv", ["żaba", "łabędź", "kaczka"]),
    ],
)
def test_samples_by_the_api_and_by_upload(name, right):
    tasks = saved_board(tasks=SAMPLES / "tasks" / name, squares=36)["tasks"]
    assert [task["answer"] for task in tasks] == right
    uploaded = [
        row["answer"] or next(choice["text"] for choice in row["choices"] if choice["right"])
        for row in upload(name)["rows"]
    ]
    assert uploaded == right


def test_choices_with_no_header_are_refused_until_they_get_one():
    assert "header" in upload("choice-no-header.csv")["error"]
    text = (SAMPLES / "tasks/choice-no-header.csv").read_text(encoding="utf-8")
    assert answers(f";task;A;B;C;D;answer\n{text}") == ["13", "heron", "9"]


@pytest.mark.parametrize("row", ["6+7?;12;13;14;2", "6+7?;12;13;B", "6+7?;12;13;13", f"{BIRD};otter"])
def test_the_first_choice_is_never_taken_for_the_answer(row):
    assert refused(f"{row}\n{row}\n").key == "tables.needs_header"


def test_choices_under_unknown_headings_do_not_leave_a_number_as_the_key():
    sheet = f"task;red;blue;green;answer\n{BIRD};3"
    assert [answers(sheet, way) for way in asked(sheet)] == [["heron"], ["3"]]


def test_a_blooket_template():
    header = ["Question #", "Question Text", "Answer 1", "Answer 2", "Answer 3\n(Optional)"]
    header += ["Time Limit (sec)\n(Max: 300 seconds)", "Correct Answer(s)\n(Only include Answer #)"]
    rows = [
        [1, "1+1", 2, 1, 3, 20, 1],
        [2, "Odd?", 3, 2, 1, 20, "1,3"],
        [3, "2x=8", 4, "x=4", "", 20, "", "typing"],
    ]
    found = load(as_csv(["Blooket\nImport Template"], header, *rows, [4, "", "", "", "", 20, ""]))
    assert [(task.answer, len(task.choices)) for task in found.tasks] == [
        ("2", 3),
        ("3; 1", 3),
        ("4 / x=4", 0),
    ]
    assert found.warnings == ()


def test_a_quizizz_template():
    header = (
        "Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer,Time in seconds,Image Link"
    )
    hints = ["Text of the question\n(required)", "Type\n(default is Multiple Choice)"]
    hints += ["Text for option 1\n(required)", "", "", "The right option (between 1-5)", "(optional)"]
    rows = [
        ["1+1", "Multiple Choice", 3, 1, 2, 3, 30, "", "Count them"],
        ["Frogs fly", "Multiple Choice", "True", "False", "", 2],
        ["Wet?", "Checkbox", "sea", "", "rain", "1, 3"],
        ["A baby frog", "Fill-in-the-Blank", "tadpole", "polliwog"],
        ["Best?", "Poll", "cat", "dog"],
        ["Why?", "Open-Ended"],
    ]
    found = load(as_csv([*header.split(","), "Answer explanation"], hints, *rows))
    assert [task.answer for task in found.tasks] == [
        "2",
        "False",
        "sea; rain",
        "tadpole / polliwog",
        None,
        None,
    ]
    assert [len(task.choices) for task in found.tasks] == [3, 2, 2, 0, 2, 0]
    assert found.warnings == ()


def test_a_right_answer_in_a_known_place_is_shuffled_the_same_way_each_time():
    header = "Question;Correct Answer;Incorrect Answer 1;Incorrect Answer 2 (Optional);Incorrect Answer 3"
    rows = [f"Q{n};1;All of the above;2;3" for n in range(30)]
    text = "\n".join(["Gimkit Spreadsheet Import Template", header, *rows, "Typed;yes", "So?;False;True"])
    *tasks, typed, truth = load(text).tasks
    assert {(task.answer, task.choices[-1]) for task in tasks} == {("1", "All of the above")}
    assert {task.right_choices[0] for task in tasks} == {0, 1, 2}
    assert (typed.choices, truth.choices, truth.answer) == ((), ("True", "False"), "False")
    assert list(load(text).tasks[:30]) == tasks


@pytest.mark.parametrize("key", ["3", "C", "c)", "heron", "Heron", "C) heron", "Option 3", "3.0"])
def test_ways_to_give_the_right_choice(key):
    assert answers(f"task;A;B;C;answer\n{BIRD};{key}") == ["heron"]


@pytest.mark.parametrize("key", ["4", "swan", "A) heron", "2.5", "В"])
def test_an_answer_that_is_no_choice_is_refused(key):
    assert refused(f"task;A;B;C;answer\n{BIRD};{key}").key == "tables.not_a_choice"


def test_an_empty_choice_keeps_its_number():
    assert answers("task;A;B;C;answer\nBird?;newt;;heron;3") == ["heron"]
    assert refused("task;A;B;C;answer (1-3)\nBird?;newt;;heron;2").key == "tables.not_a_choice"


@pytest.mark.parametrize(
    ("position", "text"),
    [
        ("correct position", "correct text"),
        ("numer poprawnej", "tekst poprawnej"),
        ("oikean numero", "oikean teksti"),
    ],
)
def test_two_readings_are_refused_with_a_way_out(position, text):
    sheet = "task;A;B;C;{}\n1+1;3;1;2;2"
    assert asked(sheet.format("answer")) == ["by-position", "by-text"]
    assert answers(sheet.format("answer"), "by-text") == ["2"]
    assert answers(sheet.format("answer"), "by-position,from-1") == ["1"]
    assert (answers(sheet.format(position)), answers(sheet.format(text))) == (["1"], ["2"])


def test_the_rest_of_the_column_decides_only_when_it_is_certain():
    sheet = "task;A;B;C;answer\n1+1;3;1;2;2\n"
    assert answers(f"{sheet}{BIRD};3")[0] == "1"
    assert answers(f"{sheet}{BIRD};heron")[0] == "2"
    for rest in (f"{BIRD};C", f"{BIRD};3\n{BIRD};heron", "2+1;4;5;6;3", "First?;c;a;b;a"):
        assert asked(sheet + rest) == ["by-position", "by-text"]
    assert refused(f"task;A;B;C;answer\n{BIRD};heron\n2+1;4;5;6;3").key == "tables.place_or_slip"


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.lists(st.tuples(st.permutations("1234ABx"), st.integers(0, 3)), min_size=1, max_size=5),
    st.sampled_from(["1234", "ABCD", None]),
)
def test_a_key_is_right_or_refused(rows, labels):
    lines = [("Q?", *texts[:4], (labels or texts)[right]) for texts, right in rows]
    try:
        tasks = from_cells(("task", *"ABCD", "answer"), *lines).tasks
    except boardgen.BoardgenError as error:
        assert error.message.key == "readings.question"
    else:
        assert [task.answer for task in tasks] == [texts[right] for texts, right in rows]


@pytest.mark.parametrize("lang", template_names("languages"))
def test_headers_in_every_language(lang):
    def word(key):
        return load_wording(lang).raw(f"task_sheet.{key}")[0]

    def three(cue):
        return ";".join(f"{word(cue)} {n}" for n in (1, 2, 3))

    task, answer = word("columns.task"), word("columns.answer")
    assert answers(f"{task};{three('cues.choice')};{word('cues.right')}\n{BIRD};3") == ["heron"]
    [shuffled] = load(f"{task};{three('cues.wrong')};{answer}\n{BIRD};3").tasks
    assert (shuffled.answer, len(shuffled.choices)) == ("3", 4)
    for first, second in (("cues.front", "cues.back"), ("languages.en", "languages.pl")):
        found = load(f"{word('cues.number')};{word(first)};{word(second)}\n1;frog;żaba\n4;swan;łabędź\n5;;")
        assert ([task.answer for task in found.tasks], found.warnings) == (["żaba", "łabędź"], ())


def test_cyrillic_letters_count_in_their_own_order():
    assert answers(f"Запитання;А;Б;В;Відповідь\n{BIRD};В") == ["heron"]
    assert refused(f"Запитання;А;Б;В;Відповідь\n{BIRD};B").key == "tables.not_a_choice"


@pytest.mark.parametrize(
    "text",
    [
        "word\nfront\nback",
        "word;słowo\nfrog;żaba",
        "front;przód\nback;tył",
        "English;angielski\nPolish;polski",
        "up;down\nfront;back\nleft;right",
        "2-1;1;2;question\n2+1;3;4;question",
    ],
)
def test_a_word_to_learn_is_no_header(text):
    assert [task.text for task in load(text).tasks] == [line.split(";")[0] for line in text.split("\n")]


def test_row_numbers_go_and_numbers_that_are_tasks_stay():
    assert pairs("1;frog;żaba\n2;swan;łabędź\n5;duck;kaczka")[2] == ("duck", "kaczka")
    assert pairs("1;one\n2;two\n3;three")[0] == ("1", "one")
    assert pairs("1914;war\n1918;peace")[0] == ("1914", "war")
    assert pairs("number;answer\n1;one\n2;two")[0] == ("1", "one")


def test_a_lone_column_of_answers_is_not_read_as_tasks():
    assert refused("Answer\n12\n13").key == "tables.only_answers"
    assert pairs("task\nAnswer\n12") == [("Answer", None), ("12", None)]


def test_a_placed_picture_belongs_to_its_row_unless_it_is_an_answer():
    for rows in ([("task", "answer"), ("Who?", "frog", b"red")], [("Who?", b"red", "frog")]):
        [task] = from_cells(*rows).tasks
        assert (task.text, task.answer, task.picture) == ("Who?", "frog", b"red")
    [task] = from_cells(("picture", "word"), (b"red", "frog")).tasks
    assert (task.text, task.answer, task.picture) == ("", "frog", b"red")
    for rows in (
        [("task", "answer"), ("Who?", b"red")],
        [("task", "A", "B", "answer"), ("?", "x", b"red", "A")],
    ):
        with pytest.raises(boardgen.BoardgenError, match="cannot be a picture"):
            from_cells(*rows)


def test_a_word_list_may_lack_its_answers():
    assert (
        pairs("Nr;Word\n1;frog\n3;swan")
        == pairs("Term;Definition\nfrog;\nswan;")
        == [("frog", None), ("swan", None)]
    )


@pytest.mark.parametrize("text", ["Nr;A;B;C;answer\n1;x;y;z;A", "answer;wrong 1;wrong 2\n13;12;14"])
def test_a_quiz_without_questions_is_refused(text):
    assert refused(text).key == "sheets.no_task_column"


def test_small_sums_with_squares_and_notes_are_no_quiz():
    assert pairs("1+1;2;3;note\n1+0;1;8;other") == [("1+1", "2"), ("1+0", "1")]
