import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import boardgen
from tests.support.making import SAMPLES, as_file, by_name, make, saved_board
from tests.support.pdf_reading import Pdf, squeezed
from tests.support.svg_reading import Drawing, lesson_faults

DEEDS = SAMPLES / "tasks" / "good-deeds.csv"
HAND = {"squares": 30, "ladders": [[3, 15]], "snakes": [[24, 12]]}


def action(square, effect):
    return {"text": "Oh", "kind": "action", "effect": effect, "square": square}


@pytest.mark.slow
@pytest.mark.parametrize("squares", [30, 36, 100])
def test_the_rows_label_the_jumps_and_set_their_number(squares):
    made = make("pdf", tasks=DEEDS, squares=squares, size="A4" if squares < 50 else "A3")
    board, text = made.boards[0], squeezed(Pdf(made.files[0].data).text(0))
    for kind, jumps in (("ladder", board.ladders), ("snake", board.snakes)):
        assert [task.square for task in board.tasks if task.kind == kind] == [start for start, _ in jumps]
        assert len(jumps) == 3
    assert [
        each for task in board.tasks for each in (task.text, task.answer or "") if squeezed(each) not in text
    ] == []
    assert all(squeezed(words) in text for words in ("Miss a turn", "Forward 2", "Back 3", "Roll again"))


def test_the_deed_stands_at_the_start_and_its_outcome_at_the_end():
    made = make("svg", tasks=DEEDS, squares=36, square="29mm")
    drawing, (start, end) = Drawing(made.files[0].data), made.boards[0].ladders[0]
    said = {
        square: " ".join(each.get("aria-label", "") for each in group.iter()).split()
        for square in (start, end)
        for group in drawing.root.iter()
        if group.get("id") == f"label-{square}"
    }
    assert (said[start], said[end]) == (["You", "washed", "your", "hands"], ["You", "stay", "well"])
    assert lesson_faults(made.files[0].data) == []


def test_labels_take_no_time():
    labelled = make(
        "check", board=as_file(HAND | {"tasks": [{"text": "Kind", "kind": "ladder", "square": 3}]})
    )
    assert labelled.figures == make("check", board=as_file(HAND)).figures


def test_flags_set_the_number_and_a_row_left_over_is_named():
    made = make("new", tasks=DEEDS, squares=36, ladders=2, snakes=4)
    assert (len(made.boards[0].ladders), len(made.boards[0].snakes)) == (2, 4)
    assert made.warnings == (
        "1 row is not on the board, having no jump or square to go to: You helped tidy up.",
    )


@settings(max_examples=15)
@given(st.integers(30, 70), st.integers(0, 999), st.sampled_from(["grid", "trail", "spiral"]))
def test_an_action_is_no_end_of_a_jump_and_leads_to_a_quiet_square(squares, seed, shape):
    board = make("new", tasks=DEEDS, squares=squares, seed=seed, shape=shape).boards[0]
    actions, jumps = (
        {task.square: task.effect for task in board.tasks if task.effect},
        dict(board.ladders + board.snakes),
    )
    assert len(actions) == 4
    assert not actions.keys() & {*jumps, *jumps.values()}
    for square, effect in actions.items():
        if arrives := {"forward 2": square + 2, "back 3": square - 3}.get(effect):
            assert 1 <= arrives < squares
            assert arrives not in jumps.keys() | actions.keys()


def test_an_action_may_carry_a_pawn_past_a_wall_of_snakes():
    wall = {"squares": 40, "snakes": [[head, head - 12] for head in range(20, 26)]}
    found = [
        make("check", board=as_file(wall | {"tasks": each})).playable
        for each in ([], [action(19, "forward 8")])
    ]
    assert found == [False, True]


def test_a_time_is_met_with_the_actions_counted():
    assert make("check", tasks=DEEDS, squares=36, minutes=6).measured.minutes_mean == pytest.approx(
        6, rel=0.02
    )


def test_deeds_stay_when_every_other_square_gets_a_sum():
    first = make("new", tasks=DEEDS, squares=36)
    board = make("new", board=first.board, tasks="add:20", task_squares="all").boards[0]
    assert board.tasks[:10] == first.boards[0].tasks
    assert sorted(task.square for task in board.tasks) == list(range(1, 36))
    assert saved_board(board=first.board) == json.loads(first.board.data)


@pytest.mark.slow
def test_actions_get_a_marker_on_the_ground():
    made = make("yard", tasks=DEEDS, squares=30)
    marked = {f"task-{task.square}" for task in made.boards[0].tasks if task.effect}
    assert set(Drawing(by_name(made)["board.svg"]).names("task-")) == marked


@pytest.mark.parametrize(
    ("tasks", "key"),
    [
        ([action(15, "roll again")], "faults.action_on_jump"),
        ([action(3, "roll again")], "faults.task_on_jump"),
        ([action(28, "forward 2")], "faults.action_leaves"),
        ([action(2, "back 2")], "faults.action_leaves"),
        ([action(22, "forward 2")], "faults.action_chain"),
        ([action(7, "forward 2"), action(9, "miss a turn")], "faults.action_chain"),
        ([action(7, "fly")], "board_file.no_effect"),
        ([action(7, None)], "board_file.effect_and_kind"),
        ([{"text": "Oh", "kind": "snake", "square": 3}], "faults.no_snake_there"),
    ],
)
def test_a_special_square_that_breaks_the_rules_is_refused(tasks, key):
    with pytest.raises(boardgen.BoardgenError) as refused:
        make("new", board=as_file(HAND | {"tasks": tasks}))
    assert key in [each.key for each in getattr(refused.value, "problems", [refused.value.message])]
