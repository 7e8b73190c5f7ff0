"""A task that names its square moves no jump, unless one is in its way."""

import json

import pytest

from tests.support.making import as_file, make, partly_slow

BOARDS = [
    {},
    {"in_order": True},
    {"squares": 100},
    {"squares": 49, "task_squares": 8},
    {"squares": 36, "task_squares": "all", "minutes": 12},
]


def designed(pins, **options):
    rows = "".join(f"task {n};{n};{pins.get(n, '')}\n" for n in range(1, 26))
    result = make("new", tasks=as_file(f"task;answer;square\n{rows}", "sums.csv"), **options)
    return json.loads(result.board.data), [
        note for note in result.notes if note.key == "design.moved_for_pins"
    ]


def jumps(board):
    return board["ladders"] + board["snakes"]


def places(board):
    return {task["square"]: int(task["answer"]) for task in board["tasks"] if task["square"]}


@pytest.mark.parametrize("options", BOARDS)
@pytest.mark.parametrize("seed", partly_slow([1, 2, 3], 3))
def test_pins_keep_the_board_that_allows_them(options, seed):
    usual, _ = designed({}, seed=seed, **options)
    own = {task: square for square, task in [*places(usual).items()][::3]}
    assert designed(own, seed=seed, **options) == (usual, [])

    (first, one), (second, other) = [*own.items()][:2]
    swapped, notes = designed({first: other, second: one}, seed=seed, **options)
    assert (places(swapped)[other], places(swapped)[one]) == (first, second)
    assert (jumps(swapped), places(swapped).keys(), notes) == (jumps(usual), places(usual).keys(), [])


@pytest.mark.parametrize("options", BOARDS)
def test_a_pin_on_a_snakes_head_gets_its_square_and_a_note(options):
    head = designed({}, **options)[0]["snakes"][0][0]
    board, (note,) = designed({3: head}, **options)
    assert places(board)[head] == 3
    assert head not in [start for start, _ in jumps(board)]
    assert note.endswith(f"the task on square {head}.")
