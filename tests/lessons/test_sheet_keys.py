"""A sheet's key is read exactly, or the teacher is asked."""

import random
from xml.sax.saxutils import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import boardgen
from boardgen._tasks.loading import load_tasks
from boardgen._tasks.shuffled_choices import with_shuffled_choices
from boardgen._tasks.task import Task
from tests.lessons.test_quiz_tables import BIRD, ENGLISH, WORDS, answers, as_csv, asked, load, refused
from tests.lessons.test_workbooks import ods, ods_cell, ods_row, xlsx
from tests.support.making import as_file

WRITERS = {
    "quiz.csv": lambda rows: as_csv(*rows),
    "quiz.xlsx": lambda rows: xlsx(
        lambda sheet, _: [sheet.write_row(at, 0, row) for at, row in enumerate(rows)]
    ),
    "quiz.ods": lambda rows: ods("".join(ods_row(*(ods_cell(escape(str(c))) for c in row)) for row in rows)),
}
#: The key's heading, its labels (None for the choice's text), and what the teacher says when asked.
KEYS = [
    ("answer", "ABCD", {"by-position"}),
    ("answer", None, {"by-text", "from-1"}),
    ("answer", range(4), {"by-position", "from-0"}),
    ("answer", range(1, 5), {"by-position", "from-1"}),
    ("correct answer (0-3)", range(4), set()),
    ("correct answer (1-4)", range(1, 5), set()),
    ("correct position", range(1, 5), set()),
    ("correct text", None, set()),
]


@pytest.mark.parametrize("name", WRITERS)
@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.sampled_from(KEYS), st.integers(0, 10**6))
def test_random_quizzes_give_their_keys_back(name, key, seed):
    title, labels, replies = key
    dice = random.Random(seed)
    pool = dice.choice([list("01234567"), ["owl", "żaba", "a, b", "x<y", 'say "hi"'], [*"123AB", "owl"]])
    quiz = [(dice.sample(pool, 4), dice.randrange(4)) for _ in range(dice.randint(1, 6))]
    rows = [
        ("task", *"ABCD", title),
        *(("Which?", *texts, (labels or texts)[right]) for texts, right in quiz),
    ]
    file, read_as, found = as_file(WRITERS[name](rows), name), None, None
    while found is None:
        try:
            found = load_tasks(file, ENGLISH, 1, read_as=read_as)
        except boardgen.BoardgenError as error:
            [read_as] = [
                way["read_as"] for way in error.message.advice if {*way["read_as"].split(",")} <= replies
            ]
    assert [(task.choices, task.answer) for task in found.tasks] == [
        ((*texts,), texts[at]) for texts, at in quiz
    ]


@pytest.mark.parametrize(
    "title",
    ["Correct Answer (0-2)", "correct 0–2", "answer (zero-based)", "Answer (A=0)", "answer_index (from 0)"],
)
def test_a_header_that_counts_from_zero_is_believed(title):
    assert answers(f"task;option 1;option 2;option 3;{title}\n{BIRD};2") == ["heron"]


def test_choices_headed_from_zero_and_a_key_of_zero_count_from_zero():
    assert answers(f"task;option 0;option 1;option 2;answer\n{BIRD};2") == ["heron"]
    assert answers(f"task;A;B;C;answer\n{BIRD};2\n{BIRD};0") == ["heron", "newt"]


@pytest.mark.parametrize("header", ["A;B;C;answer", "option 1;option 2;option 3;correctIndex"])
def test_positions_that_may_count_either_way_are_asked_about(header):
    sheet = f"task;{header}\n{BIRD};2"
    assert {way: answers(sheet, way) for way in asked(sheet)} == {"from-1": ["pike"], "from-0": ["heron"]}


def test_lettered_choices_may_stand_in_any_order():
    [task] = load("answer;B;A;task\nA;cat;owl;Bird?").tasks
    assert (task.choices, task.answer) == (("owl", "cat"), "owl")
    assert refused("A;B;answer\nowl;cat;A").key == "sheets.no_task_column"


def test_a_header_in_a_language_that_is_not_printed_is_no_task():
    assert answers("otázka;odpověď\nKde bydlí včela?;v úle") == ["v úle"]


def test_a_number_without_choices_is_only_an_answer():
    found = load(f"task;A;B;C;answer\n{BIRD};3\nHow many legs?;;;;6")
    assert (found.tasks[1].answer, found.warnings) == ("6", ())


def test_all_faults_are_reported_in_the_order_of_their_rows():
    rows = [f"{BIRD};C;;cat{n}.png" for n in range(5)] + [f"{BIRD};swan", f"{BIRD};C;ten", f"{BIRD};#REF!"]
    faults = refused("\n".join(["task;A;B;C;answer;square;picture", *rows])).values["faults"].items
    keys = ["files.not_sent"] * 5 + ["tables.not_a_choice", "sheets.not_a_square", "sheets.error_text"]
    assert [fault.key for fault in faults] == keys
    assert len(refused("task;square\n" + "Hop;ten\n" * 30).values["faults"].items) == 20


def test_a_short_blooket_quiz_is_shuffled_by_the_seed_and_is_never_all_a():
    header = "Question #;Question Text;Answer 1;Answer 2;Answer 3;Time Limit (sec);Correct Answer(s)"
    file = as_file(f"{header}\n1;Bird?;owl;cat;cow;20;1\n2;Fish?;cod;cat;cow;20;1", "quiz.csv")
    quizzes = [load_tasks(file, ENGLISH, seed).tasks for seed in (*range(12), 0)]
    assert quizzes[0] == quizzes[-1]
    assert len(set(quizzes)) > 3
    for tasks in quizzes:
        assert [task.answer for task in tasks] == ["owl", "cod"]
        assert [task.right_choices for task in tasks] != [[0], [0]]


@pytest.mark.parametrize("seed", range(8))
def test_shuffled_choices_keep_their_sense(seed):
    fixed = [
        Task("?", "True", choices=("True", "False")),
        Task("?", "cat", choices=("cat", "dog", "cod", "Both A and B")),
        Task("?", "kot", choices=("kot", "pies", "A i B")),
        Task("?", None, choices=("cat", "dog", "cod")),
    ]
    several = Task("?", "cat; dog", choices=("cat", "dog", "cod", "All of the above", "owl"))
    *kept, shuffled = with_shuffled_choices([*fixed, several], seed, WORDS)
    assert kept == fixed
    assert shuffled.choices[3:] == ("All of the above", "owl")
    assert {shuffled.choices[at] for at in shuffled.right_choices} == {"cat", "dog"}
