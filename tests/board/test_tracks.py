import json
import statistics
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

import boardgen
from boardgen._board.track_shapes import make_track
from tests.support.making import as_file, make, saved_board
from tests.support.pdf_reading import Pdf
from tests.support.plain_game import PlainGame
from tests.support.svg_reading import Layout
from tests.support.sweeps import sweep

# Round a hole in the middle of a block of 4 by 4, and on into it.
RING = [
    [0, 0],
    [1, 0],
    [2, 0],
    [3, 0],
    [3, 1],
    [3, 2],
    [3, 3],
    [2, 3],
    [1, 3],
    [0, 3],
    [0, 2],
    [0, 1],
    [1, 1],
]


@given(st.integers(12, 300), st.none() | st.integers(2, 11), st.sampled_from(["grid", "trail", "spiral"]))
def test_each_square_has_a_cell_of_its_own_beside_the_last(squares, columns, shape):
    cells = make_track(squares, columns, shape).cells
    assert len(set(cells)) == squares
    assert {abs(a - c) + abs(b - d) for (a, b), (c, d) in pairwise(cells)} == {1}
    assert cells[0][1] == 0


@given(st.integers(12, 1000))
def test_a_trail_never_touches_itself_and_a_spiral_ends_in_the_middle(squares):
    assert not list(make_track(squares, None, "trail").walls())
    spiral = make_track(squares, None, "spiral")
    x, y = spiral.centre(squares)
    assert abs(x - spiral.columns / 2) + abs(y - spiral.rows / 2) <= 2


@pytest.mark.parametrize(
    ("squares", "columns"), [(24, 6), (28, 7), (32, 8), (40, 8), (50, 10), (100, 10), (37, 7)]
)
def test_a_count_that_makes_a_rectangle_gets_it(squares, columns):
    assert saved_board(squares=squares)["columns"] == columns


def test_a_file_in_format_1_keeps_the_columns_that_it_always_had():
    assert [saved_board(board=as_file({"squares": 24, "format": each}))["columns"] for each in (1, 2)] == [
        5,
        6,
    ]


@pytest.mark.parametrize("shape", ["trail", "spiral"])
def test_a_shape_is_saved_and_drawn_again(shape):
    made = make("svg", squares=40, shape=shape)
    assert make("svg", board=made.board).files[0].data == made.files[0].data
    assert Layout(made.files[0].data).cells == list(map(tuple, json.loads(made.board.data)["cells"]))


def test_a_track_can_be_written_by_hand_from_any_origin():
    shifted = [[column + 5, row - 2] for column, row in RING]
    made = make("svg", board=as_file({"cells": shifted, "blocked": [[7, 0]], "ladders": [[2, 5]]}))
    assert Layout(made.files[0].data).cells == list(map(tuple, RING))
    assert json.loads(made.board.data)["blocked"] == [[2, 2]]


def test_a_jump_over_a_blocked_cell_is_a_conflict():
    board = {"cells": RING, "ladders": [[2, 8]]}
    keys = [
        [
            reason.key
            for warning in make("check", board=as_file(each)).warnings
            for reason in warning.values["reasons"].items
        ]
        for each in (board, board | {"blocked": [[1, 2], [2, 1], [2, 2]]})
    ]
    assert ["conflicts.edge" in each for each in keys] == [False, True]


@pytest.mark.parametrize(
    ("content", "key"),
    [
        ({"cells": [*RING, [3, 3]]}, "faults.same_cell"),
        ({"cells": [*RING, [2, 2]]}, "faults.broken_track"),
        ({"cells": RING, "squares": 20}, "board_file.not_as_cells"),
        ({"cells": RING, "columns": 5}, "board_file.not_as_cells"),
        ({"cells": RING, "blocked": [[0, 0]]}, "board_file.blocked_square"),
        ({"cells": [*RING, [1]]}, "board_file.not_a_cell"),
        ({"cells": [[column, 0] for column in range(101)]}, "board_file.wide_track"),
        ({"squares": 20, "blocked": [[0, 9]]}, "values.missing"),
        ({"ladders": []}, "values.missing"),
    ],
)
def test_a_bad_track_gets_its_cause(content, key):
    with pytest.raises(boardgen.BoardgenError) as refused:
        make("new", board=as_file(content))
    assert key in [each.key for each in getattr(refused.value, "problems", [refused.value.message])]


@pytest.mark.slow
def test_few_numbers_leave_their_corner():
    layouts = [Layout(make("svg", seed=seed).files[0].data) for seed in range(6)]
    assert statistics.mean(len(layout.moved_numbers()) for layout in layouts) <= 18
    assert min(layout.least_number_gap() for layout in layouts) >= 0.3


@pytest.mark.slow
def test_the_reader_does_find_the_restless_numbers_of_format_1():
    before = saved_board(seed=3) | {"format": 1, "lines": {}, "numbers": None}
    layout = Layout(make("svg", board=as_file(before)).files[0].data)
    assert len(layout.moved_numbers()) > 25
    assert "two numbers read as one" in layout.faults()


@sweep(("squares", "players", "times"), [(100, 4, range(5, 46)), (36, 3, range(3, 7))], quick=[1])
def test_every_whole_minute_can_be_had(squares, players, times):
    for minutes in times:
        found = make("check", squares=squares, players=players, minutes=minutes, seed=minutes % 3)
        assert found.measured.minutes_mean == pytest.approx(minutes, rel=0.02)


@pytest.mark.parametrize(("shape", "minutes"), [("trail", 5), ("spiral", 45)])
def test_the_time_holds_by_an_independent_count(shape, minutes):
    board = make("new", shape=shape, minutes=minutes).boards[0]
    games = PlainGame(100, board.snakes + board.ladders).play_many(2500)
    assert statistics.mean(game.turns for game in games) / 6 == pytest.approx(minutes, rel=0.06)


def test_a_count_that_is_given_is_kept():
    board = make("new", minutes=30, ladders=8).boards[0]
    assert (len(board.ladders), len(board.snakes) > 8) == (8, True)


@sweep(
    ("options", "size"),
    [
        ({"size": "297x210mm"}, (297, 210)),
        ({"size": "210x297mm", "columns": 20}, (210, 297)),
        ({"orientation": "landscape"}, (297, 210)),
        ({"orientation": "Portrait", "columns": 20}, (210, 297)),
        ({"columns": 20}, (297, 210)),
    ],
    quick=[0, 3],
)
def test_the_page_lies_as_asked(options, size):
    assert Pdf(make("pdf", **options).files[0].data).size() == pytest.approx(size, abs=0.1)


def test_a_size_and_an_orientation_that_disagree_are_refused():
    with pytest.raises(boardgen.BoardgenError) as refused:
        boardgen.PdfRequest(size="297x210mm", orientation="portrait")
    assert refused.value.message.advice == ({"orientation": None},)
