import json
from collections import defaultdict
from itertools import combinations

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

import boardgen
from tests.support.making import SAMPLES, as_file, by_name, make, picture, saved_board
from tests.support.pdf_reading import Pdf, squeezed
from tests.support.svg_reading import Drawing, lesson_faults

CONVERSATION = SAMPLES / "tasks" / "conversation.txt"
LESSON = {"squares": 36, "task_squares": "all"}
SIXTY = [
    f"{number}. Why do {animals} travel together whenever winter is coming?"[:60].ljust(60, "?")
    for number, animals in enumerate(["elephants", "swallows", "reindeer", "wild horses", "penguins"] * 6, 10)
]
AWKWARD = [" + ".join(["1234"] * 8) + " = ?", "a", "b"]


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


def sheet(lines, **attachments):
    return as_file("task\n" + "\n".join(f'"{line}"' for line in lines), "tasks.csv", **attachments)


def sizes_on_the_board(result):
    """The type size of every piece of text on the first page."""
    return {text: size for text, _, _, size in Pdf(result.files[0].data).runs(0)}


def test_every_square_where_a_move_can_end_holds_a_task():
    board = make("new", tasks=CONVERSATION, **LESSON).boards[0]
    starts = {start for start, _ in board.ladders + board.snakes}
    assert sorted(task.square for task in board.tasks) == sorted(set(range(1, 36)) - starts)
    assert {task.text for task in board.tasks} == set(CONVERSATION.read_text().splitlines())


@pytest.mark.parametrize("shape", ["grid", "trail", "spiral"])
def test_a_child_meets_a_task_on_nearly_every_turn(shape):
    found = make("check", tasks="add:20", shape=shape, **LESSON).measured
    assert found.tasks_per_player * 4 / found.turns_mean >= 0.85


@pytest.mark.parametrize(
    ("tasks", "seed"),
    [
        (CONVERSATION, 1),
        *(slow(sheet(SIXTY), seed) for seed in range(3)),
        slow(sheet(AWKWARD), 1),
    ],
)
def test_sixty_characters_fit_every_square_of_an_a4_board_at_9_pt(tasks, seed):
    made = make("pdf", tasks=tasks, seed=seed, **LESSON)
    printed = squeezed(Pdf(made.files[0].data).text(0))
    placed = [task for task in made.boards[0].tasks if task.square]
    assert [task.text for task in placed if squeezed(task.text) not in printed] == []
    pieces = {text: size for text, size in sizes_on_the_board(made).items() if not text.isdigit()}
    assert min(size for text, size in pieces.items() if any(text in task.text for task in placed)) >= 9


@pytest.mark.parametrize("seed", [0, slow(1), slow(2)])
def test_single_words_are_at_least_14_pt(seed):
    words = ["the", "said", "because", "butterfly", "hippopotamus", "grandmother", "Wednesday", "I"]
    sizes = sizes_on_the_board(make("pdf", tasks=sheet(words), seed=seed, **LESSON))
    found = [size for text, size in sizes.items() for word in text.split() if word in words and size > 9.9]
    assert min(found) >= 14
    assert set(words) <= {word for text, size in sizes.items() if size >= 14 for word in text.split()}


@pytest.mark.slow
@pytest.mark.parametrize("word", ["", "cat"])
def test_a_picture_is_at_least_half_a_square(word):
    rows = "task,picture\n" + "".join(f"{word and word + str(n)},{n}.png\n" for n in range(6))
    sizes = [(60, 60), (90, 60), (40, 80)] * 2
    pictures = {f"{n}.png": picture(size, (n * 40, 0, 0)) for n, size in enumerate(sizes)}
    drawing = Drawing(
        make("svg", tasks=as_file(rows, "t.csv", **pictures), square="29mm", **LESSON).files[0].data
    )
    images = [each for each in drawing.root.iter() if each.tag.endswith("image")]
    assert len(images) == 29
    assert min(max(float(each.get("width")), float(each.get("height"))) for each in images) >= 14.5


@pytest.mark.parametrize(
    "tasks", ["clock", *map(slow, ["animals", "food:words", "fractions", sheet("🐸🐶🐱🐭")])], ids=str
)
# Seed 5 ends a ladder in a square that another passes.
@pytest.mark.parametrize("seed", [1, slow(5)])
def test_a_drawn_picture_is_at_least_half_a_square(tasks, seed):
    drawing = Drawing(make("svg", tasks=tasks, square="29mm", seed=seed, **LESSON).files[0].data)

    def longer_side(name):
        words = {each.get("d") for each in drawing.root.iter() if each.get("aria-label")}
        boxes = np.array(
            [path.bbox() for path in drawing.paths(name) if path.values["attributes"]["d"] not in words]
        )
        return (boxes[:, 2:].max(0) - boxes[:, :2].min(0)).max()

    assert min(map(longer_side, drawing.names("task-"))) >= 14.5


@pytest.mark.slow
@settings(max_examples=25)
@given(
    st.integers(2, 40), st.integers(12, 70), st.sampled_from(["grid", "trail", "spiral"]), st.integers(0, 99)
)
def test_a_short_list_repeats_apart_and_a_long_one_leaves_a_pile(count, squares, shape, seed):
    tasks = sheet(f"task {number}" for number in range(count))
    board = make("new", tasks=tasks, task_squares="all", squares=squares, shape=shape, seed=seed).boards[0]
    where = defaultdict(list)
    for task in board.tasks:
        where[task.text].append(task.square)
    assert len(where) == count
    room = squares - 1 - len(board.ladders + board.snakes)
    assert sum(task.square is None for task in board.tasks) == max(0, count - room)
    for one, other in (pair for each in where.values() for pair in combinations(each, 2)):
        assert np.abs(np.subtract(board.cells[one - 1], board.cells[other - 1])).sum() > 1


def test_one_task_cannot_fill_a_board_but_blanks_can():
    with pytest.raises(boardgen.BoardgenError) as refused:
        make("new", tasks=sheet(["Hop"]), **LESSON)
    assert refused.value.message.key == "design.one_task"
    assert len(make("new", blank=True, **LESSON).boards[0].tasks) == 29


@pytest.mark.parametrize(
    "options",
    [
        slow({"tasks": CONVERSATION}),
        slow({"tasks": CONVERSATION, "seed": 2, "minutes": 25, "mono": True}),
        slow({"tasks": "times:2-9", "shape": "spiral", "squares": 30}),
        {"tasks": "add:20", "shape": "trail", "squares": 24},
        {"tasks": "add:20", "squares": 12},
    ],
    ids=lambda options: str(options)[-40:],
)
def test_nothing_touches_a_task_a_number_or_another_jump(options):
    made = make("svg", **LESSON | options, square="29mm")
    assert lesson_faults(made.files[0].data) == []
    assert made.warnings == ()


def test_the_reader_does_find_jumps_that_meet():
    crossed = {"squares": 36, "ladders": [[3, 34]], "snakes": [[24, 18]]}
    made = make("svg", board=as_file(crossed), tasks="add:20", task_squares="all")
    assert "ladder-3-34 touches snake-24-18" in lesson_faults(made.files[0].data)
    assert "conflicts.lanes" in [reason.key for reason in made.warnings[0].values["reasons"].items]


def test_a_lesson_is_saved_whole_and_an_edit_moves_one_lane():
    made = make("pdf", tasks=CONVERSATION, **LESSON)
    assert by_name(make("pdf", board=made.board)) == by_name(made)
    board = json.loads(made.board.data)
    removed = "snake-{}-{}".format(*board["snakes"].pop())
    assert saved_board(board=as_file(board))["lanes"] == {
        k: v for k, v in board["lanes"].items() if k != removed
    }


def test_new_tasks_fill_a_full_board_again():
    first = make("new", tasks=CONVERSATION, **LESSON).boards[0]
    second = make("new", board=first, tasks=sheet(["a", "b", "c"])).boards[0]
    assert (second.ladders, second.snakes) == (first.ladders, first.snakes)
    assert {task.square for task in second.tasks} == {task.square for task in first.tasks}
    assert {task.text for task in second.tasks} == {"a", "b", "c"}


def test_a_pinned_task_keeps_its_square():
    rows = "task,square\n" + "".join(f"task {n},{20 if n == 0 else ''}\n" for n in range(9))
    assert make("new", tasks=as_file(rows, "t.csv"), **LESSON).boards[0].tasks[0].square == 20


@pytest.mark.slow
def test_groups_are_all_done_in_time_with_sums_of_their_own():
    boards = make("pdf", tasks="times:2-9", groups=5, within=20, **LESSON).boards
    assert max(make("check", board=board).measured.minutes_p95 for board in boards) <= 20
    assert len({tuple(task.text for task in board.tasks[:10]) for board in boards}) == 5
    assert all(task.square for board in boards for task in board.tasks)


@pytest.mark.slow
def test_the_same_board_can_be_painted():
    kit = by_name(make("yard", tasks="add:20", task_squares="all", squares=20))
    ground = Drawing(kit["board.svg"])
    parts = [ground.area(name) for name in ground.names("snake-", "ladder-", "number-")]
    assert ground.names("task-") == []
    assert shapely.union_all(parts).area == pytest.approx(sum(part.area for part in parts))
    assert "cards.pdf" in kit


def test_mixed_levels_get_a_note_whose_advice_works():
    rows = as_file("task,level\na,1\nb,1\nc,2\nd,2\n", "t.csv")
    (note,) = (note for note in make("pdf", tasks=rows, **LESSON).notes if note.key == "design.mixed_levels")
    boards = make("pdf", tasks=rows, **LESSON, **note.advice[0]).boards
    assert [{task.text for task in board.tasks} for board in boards] == [{"a", "b"}, {"c", "d"}]
