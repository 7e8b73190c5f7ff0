"""What a list of tasks gives when nothing else is said, and how groups share it."""

import io
import json

import pytest
from pypdf import PdfReader

import boardgen
from boardgen._api.job import prepare
from boardgen._tasks.decks.ready_decks import deck_names
from boardgen._tasks.readers.topics import name_topic
from tests.support.making import as_file, make, partly_slow, refusal, saved_board

LONG = "Which part of plant number {} takes in water and minerals from the soil below?"


def sheet(count=30, text="{} + 100", name="tasks.tsv", more=""):
    rows = "".join(f"{text.format(number)}\tsum {number}\n" for number in range(count))
    return as_file(f"task\tanswer\tsquare\tkind\teffect\n{rows}{more}", name)


def levelled(*levels):
    rows = "".join(f"{level} task {number}\tx\t{level}\n" for level in levels for number in range(12))
    return as_file(f"task\tanswer\tlevel\n{rows}", "tasks.tsv")


def boards(**options):
    request = boardgen.PdfRequest(**options)
    return prepare(request, request.groups).boards


def along_the_track(board):
    return [task.text for _, task in sorted(board.task_on.items())]


def pages(result):
    return [page.extract_text() for page in PdfReader(io.BytesIO(result.files[0].data)).pages]


@pytest.mark.parametrize("tasks", partly_slow([5, 12, 25, 26, 30, 36, 60, 200, *deck_names()], 8))
def test_nearly_every_turn_has_a_task(tasks):
    found = boardgen.check(boardgen.CheckRequest(tasks=sheet(tasks) if isinstance(tasks, int) else tasks))
    assert found.measured.tasks_per_player * 4 / found.measured.turns_mean >= 0.85
    columns, rows = (max(side) + 1 for side in zip(*found.board.cells, strict=True))
    assert found.board.squares == columns * rows and rows - columns in (0, 1)
    assert 30 <= found.board.squares <= 42
    spares = sum(task.square is None for task in found.board.tasks)
    assert not spares or tasks in (36, 60, 200)


def test_thirty_questions_take_one_page_under_their_topic():
    result = make("pdf", tasks=sheet(name="water_cycle.tsv"), theme="plain")
    (page,) = pages(result)
    assert "Water cycle" in page
    assert any("42 squares" in note and "--squares 100" in note for note in result.notes)


def test_long_texts_get_larger_squares():
    assert [boards(tasks=sheet(count, LONG))[0].track.squares for count in (12, 30)] == [25, 25]


@pytest.mark.parametrize(("columns", "squares"), [(None, 25), (6, 24)])
def test_thirty_long_texts_keep_a_task_in_nearly_every_turn(columns, squares):
    found = boardgen.check(boardgen.CheckRequest(tasks=sheet(30, LONG), columns=columns))
    assert found.board.squares == squares
    assert found.measured.tasks_per_player * 4 / found.measured.turns_mean >= 0.85


def test_the_longest_texts_are_the_spares_and_no_cards_are_needed():
    longest = [f"{LONG.format(number)} Say how you know, and give an example." for number in range(30, 36)]
    tasks = sheet(24, LONG, more="".join(f"{text}\tx\n" for text in longest))
    first, second = boards(tasks=tasks, groups=2)
    assert all(set(longest) <= {task.text for task in board.pile} for board in (first, second))
    assert along_the_track(first) != along_the_track(second)
    (page,) = pages(make("pdf", tasks=tasks, theme="plain"))
    assert "Do the task on your square!" not in page


@pytest.mark.parametrize("job", partly_slow(["check", "html", "pdf", "svg", "mat", "yard"], 9))
def test_every_job_gives_the_same_board(job):
    options = {"pdf": {"size": "A3"}, "yard": {"area": "12x12m", "stencils": "none"}}.get(job, {})
    made = make(job, tasks=sheet(), **options)
    assert (made.board if job == "check" else made.boards[0]).id == make("new", tasks=sheet()).boards[0].id


@pytest.mark.parametrize(
    "options",
    partly_slow(
        [
            *({"within": limit} for limit in (20, 10, 15, 30)),
            *({"minutes": minutes} for minutes in (5, 8, 12, 20, 45)),
            *({"columns": 10}, {"columns": 4}, {"shape": "trail"}, {"shape": "spiral"}),
            {"snakes": 8, "ladders": 8},
        ],
        5,
    ),
)
def test_other_options_still_hold(options):
    found = boardgen.check(boardgen.CheckRequest(tasks=sheet(), **options))
    board, figures = found.board, found.measured
    assert figures.tasks_per_player * 4 / figures.turns_mean >= 0.85
    assert figures.minutes_p95 <= options.get("within", 999)
    assert figures.minutes_mean == pytest.approx(options.get("minutes", figures.minutes_mean), rel=0.02)
    assert options.get("columns") in (None, max(column for column, _ in board.cells) + 1)
    assert options.get("snakes") in (None, len(board.snakes))


def test_pins_labels_and_actions_find_room():
    labels = "".join(f"Deed {n}\tOutcome\t\t{kind}\n" for n in range(3) for kind in ("ladder", "snake"))
    (board,) = boards(tasks=sheet(more=f"Pinned\tyes\t80\nHop\t\t\t\tforward 3\n{labels}"))
    assert board.is_full_lesson and board.task_on[80].text == "Pinned"
    assert (len(board.label_on), len(board.action_on)) == (6, 1)


def test_a_lone_task_gets_the_classic_board():
    assert saved_board(tasks=sheet(1))["squares"] == 100


def test_a_wrong_answer_costs_only_on_a_new_board_with_answers():
    def wrong(**options):
        return saved_board(**options)["rules"]["wrong"]

    assert wrong(tasks="add:20") == wrong(tasks=sheet(), squares=30) == "back"
    assert wrong(tasks="indoors") == wrong(blank=True, squares=30) == "stay"
    stored = make("new", tasks=sheet(), wrong="stay").board
    assert wrong(board=stored) == wrong(board=stored, tasks="add:20", reuse=True) == "stay"


@pytest.mark.parametrize("options", [{}, {"squares": 48}])
def test_a_list_is_shuffled_unless_it_is_asked_in_order(options):
    tasks, typed = sheet(25), [f"{number} + 100" for number in range(25)]
    (shuffled,), (ordered,) = boards(tasks=tasks, **options), boards(tasks=tasks, in_order=True, **options)
    assert along_the_track(ordered) == typed[: len(ordered.task_on)] != along_the_track(shuffled)
    assert [task.text for task in shuffled.tasks] == typed


def test_groups_get_other_orders_and_other_spares():
    groups = boards(tasks=sheet(40), groups=3)
    spares = [task.text for board in groups for task in board.pile]
    assert len(set(spares)) == len(spares) >= 12
    assert len({tuple(along_the_track(board)[:5]) for board in groups}) == 3


@pytest.mark.slow
def test_levels_and_names_set_the_groups_and_are_reused():
    tasks = levelled("easy", "hard")
    result = make("pdf", tasks=tasks, group_levels="2; Easy", group_names="Red Owls, Foxes", theme="plain")
    assert [{task.level for task in board.tasks} for board in result.boards] == [{"hard"}, {"easy"}]
    again = make("pdf", board=result.board, reuse=True)
    assert again.boards == result.boards
    assert "Red Owls" in pages(again)[0] and "Foxes" in pages(again)[1]


@pytest.mark.slow
def test_one_level_gives_one_board():
    result = make("pdf", tasks=levelled(1, 2, 3), group_levels="3", group_names="Owls", theme="plain")
    (board,) = result.boards
    assert {task.level for task in board.tasks} == {"3"} and "Owls" in pages(result)[0]
    assert make("pdf", board=result.board, reuse=True).boards == (board,)


@pytest.mark.parametrize("typed", ["1,1,2", "1 1 2", " 1; 1; 2;", "1 1, 2"])
def test_lists_may_be_typed_in_several_ways(typed):
    assert boardgen.PdfRequest(group_levels=typed).groups == 3


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"group_levels": "1,2", "groups": 3}, "--groups gives 3 groups, but --group-levels gives 2"),
        ({"group_levels": "1,2", "group_names": "A, B, Polar Bears"}, "--group-names gives 3 groups"),
        ({"group_names": "Owls,owls"}, "two groups are called 'owls'"),
        ({"group_names": "Owls,,Foxes"}, "empty place"),
        ({"group_names": "Owls,Fo\x07xes"}, "U+0007"),
        ({"tasks": "animals", "task_lang": "xx"}, "--task-lang: there is no 'xx'"),
        ({"group_levels": "1," * 17}, "at most 16"),
        ({"group_levels": "1,4"}, "no level '4'. They have 1 and 2"),
        ({"group_levels": "4", "tasks": "add:20"}, "no level '4'. They have 1, 2 and 3"),
        ({"group_levels": "1,2", "tasks": "indoors"}, "indoors"),
        ({"group_levels": "1,2", "tasks": sheet()}, "no tasks with levels"),
        ({"group_levels": "1,2", "tasks": None}, "no tasks with levels"),
    ],
)
def test_bad_groups_are_refused(options, cause):
    assert cause in refusal("pdf", **{"tasks": levelled(1, 2)} | options)


def test_topic_and_language_are_stored_but_are_no_part_of_the_id():
    plain, named = saved_board(tasks=sheet()), saved_board(tasks=sheet(name="les-mots.tsv"), task_lang="fr")
    assert (plain["format"], named["format"], named["id"]) == (2, 3, plain["id"])
    again = json.loads(make("new", board=as_file(named)).board.data)
    assert (again["topic"], {task["lang"] for task in again["tasks"]}) == ("Les mots", {"fr"})
    assert "topic" not in saved_board(board=as_file(named), tasks=sheet(9))


@pytest.mark.parametrize(
    ("name", "text", "topic"),
    [
        ("week_1.tsv", "Our planets\n\ntask\tanswer\nA\t1\nB\t2\n", "Our planets"),
        ("week_1.tsv", "Questions\n\ntask\tanswer\nA\t1\nB\t2\n", "Week 1"),
        ("week_1.md", "# Our planets\n\n1. Name a red one\n2. Name a blue one\n", "Our planets"),
    ],
)
def test_a_title_in_the_file_comes_before_its_name(name, text, topic):
    assert saved_board(tasks=as_file(text, name))["topic"] == topic


def test_only_a_telling_name_is_a_topic():
    bland = ("Book1.xlsx", "Zeszyt1.xlsx", "Työkirja2.ods", "tasks (1).csv", "tmp8f3k_a.csv", "/dev/fd/63")
    assert {name_topic(name) for name in bland} == {""}
    telling = ("C:\\Year 3\\times-tables-2-9.csv", "obieg_wody (2).xlsx", "Copy of WW2.docx")
    assert [name_topic(name) for name in telling] == ["Times tables 2-9", "Obieg wody", "WW2"]


def test_a_level_is_one_however_it_is_spelt_and_one_that_no_group_has_is_named():
    plain, spelt = (levelled(*levels) for levels in ((1, 2, 3), ("1.0", "２", 3)))
    made = [make("pdf", tasks=tasks, group_levels="2,1", theme="plain") for tasks in (plain, spelt)]
    for each in made:
        assert [note for note in each.notes if "not printed: 3" in note]
    assert [len(board.tasks) for board in made[1].boards] == [len(board.tasks) for board in made[0].boards]
