import json
import re
from dataclasses import replace

import pytest

from tests.support.making import as_file, by_name, make, refusal, saved_board
from tests.support.plain_game import PlainGame
from tests.support.svg_reading import Drawing, layout_faults
from tests.support.sweeps import sweep


def spans(board, kind):
    return [
        abs((start - 1) // board["columns"] - (end - 1) // board["columns"]) for start, end in board[kind]
    ]


def assert_varied(board):
    for kind in ("snakes", "ladders"):
        assert 3 <= len(board[kind]) <= 14
        assert max(spans(board, kind)) >= 4
        assert len(set(spans(board, kind))) >= 3
    assert max(start for start, _ in board["snakes"]) > 90
    assert {(end - 1) // 20 for kind in ("snakes", "ladders") for pair in board[kind] for end in pair} == set(
        range(5)
    )


@sweep(
    "options",
    [
        *({"squares": squares, "seed": squares} for squares in (12, 13, 23, 36, 50, 64, 81, 97, 144, 260)),
        *({"seed": seed, "theme": ("meadow", "carnival", "night")[seed % 3]} for seed in range(6)),
        {"columns": 4, "squares": 40},
        {"columns": 20},
        *(
            {"shape": shape, "squares": squares}
            for shape in ("trail", "spiral")
            for squares in (12, 37, 100, 150)
        ),
        {"shape": "spiral", "minutes": 5},
        {"seed": 690, "squares": 81},  # A number must leave a free corner for its neighbour's sake.
        {"snakes": 12, "ladders": 12},
        {"minutes": 7},
        {"minutes": 30, "mono": True},
    ],
    ids=str,
    quick=[1, 3, 19, 23],
)
def test_nothing_touches_on_the_drawn_board(options):
    assert layout_faults(make("svg", **options).files[0].data) == []


@pytest.mark.slow
def test_the_reader_does_find_crossings():
    crossed = {"squares": 36, "ladders": [[2, 35]], "snakes": [[24, 16]]}
    made = make("svg", board=as_file(crossed))
    assert "ladder-2-35 touches snake-24-16" in layout_faults(made.files[0].data)
    assert "crosses" in made.warnings[0]


def test_numbers_run_to_and_fro_from_the_bottom_left():
    drawing = Drawing(make("svg", squares=14, columns=4, width="40cm").files[0].data)
    left, _, _, bottom = drawing.area("square-1").bounds
    cells = [drawing.area(f"square-{square}").bounds for square in range(1, 15)]
    assert [round(cell[0] - left) for cell in cells] == [
        0,
        100,
        200,
        300,
        300,
        200,
        100,
        0,
        0,
        100,
        200,
        300,
        300,
        200,
    ]
    assert [round(bottom - cell[3]) for cell in cells] == [0] * 4 + [100] * 4 + [200] * 4 + [300] * 2
    assert drawing.root.get("viewBox") == f"0 0 {drawing.width:g} {drawing.height:g}"
    assert not [element for element in drawing.root.iter() if element.tag.endswith("text")]


@pytest.mark.parametrize("seed", range(12))
def test_the_usual_board_is_varied_and_of_the_usual_length(seed):
    assert_varied(saved_board(seed=seed))
    assert make("check", seed=seed).figures["minutes_mean"] == pytest.approx(11.5, rel=0.25)


@pytest.mark.parametrize("squares", [36, 81, 100, 400, 1000])
def test_jumps_come_in_proportion(squares):
    board = saved_board(squares=squares)
    assert len(board["snakes"]) == len(board["ladders"]) == round(squares * 0.08)


@pytest.mark.parametrize("minutes", [7, 9, 15, 22, 30])
def test_a_board_is_designed_to_its_minutes(minutes):
    board = saved_board(minutes=minutes, seed=minutes)
    assert_varied(board)
    assert make("check", board=as_file(board)).figures["minutes_mean"] == pytest.approx(minutes, rel=0.02)


@pytest.mark.slow
def test_minutes_hold_under_capture_by_an_independent_count():
    board = saved_board(minutes=18, rules="finnish")
    games = PlainGame(
        100, board["snakes"] + board["ladders"], entry="six", finish="bounce", capture=True
    ).play_many(6000)
    assert sum(game.turns for game in games) / 6000 / 6 == pytest.approx(18, rel=0.05)


def test_tasks_count_towards_the_time():
    timed = make("check", minutes=15, tasks="add:20").figures
    assert timed["minutes_mean"] == pytest.approx(15, rel=0.02)
    assert timed["minutes_mean"] == pytest.approx(
        (timed["turns_mean"] * 10 + timed["tasks_per_player"] * 80) / 60
    )
    assert make("check", within=18, tasks="add:20").figures["minutes_p95"] <= 18


@pytest.mark.parametrize("squares", [36, 100])
def test_difficulty_orders_the_times(squares):
    easy, normal, hard = (
        make("check", squares=squares, difficulty=level).figures["minutes_mean"]
        for level in ("easy", "normal", "hard")
    )
    assert easy * 1.2 < normal < hard / 1.2


@pytest.mark.slow
def test_an_impossible_request_names_one_that_works():
    snakes, ladders = re.search(
        r"--snakes (\d+) --ladders (\d+) would fit", refusal("new", snakes=30, ladders=30)
    ).groups()
    assert len(saved_board(snakes=snakes, ladders=ladders)["snakes"]) == int(snakes)
    for minutes in re.search(r"about ([\d.]+) to ([\d.]+) minutes", refusal("new", minutes=200)).groups():
        assert make("check", minutes=minutes).figures["minutes_mean"] == pytest.approx(
            float(minutes), rel=0.02
        )


def test_paper_theme_language_and_medium_never_move_a_snake():
    same = {"squares": 30, "seed": 5}
    made = [
        make("pdf", size="A1", theme="night", lang="pl", **same),
        make("mat", **same),
        make("yard", **same),
    ]
    plain = make("new", **same).boards[0]
    assert {replace(each.boards[0], turn_seconds=10) for each in made} == {plain}
    assert json.loads(made[0].board.data)["snakes"] != saved_board(squares=30, seed=6)["snakes"]


def test_a_saved_board_is_drawn_to_the_same_bytes():
    designed = make("pdf", seed=9, tasks="times:3")
    assert by_name(make("pdf", board=designed.board)) == by_name(designed)
