"""How any track is drawn, read back from SVG and PDF."""

import tomllib
from functools import cache
from itertools import combinations, pairwise
from random import Random

import numpy as np
import pypdfium2
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgen._board.lines import LadderLine
from boardgen._design.layout.envelope import envelope
from boardgen._paper.board.ladder import ladder
from boardgen._themes.look import Look
from boardgen._themes.theme import load_theme
from tests.support.making import ROOT, as_file, make
from tests.support.pdf_reading import Pdf, squeezed
from tests.support.svg_reading import Drawing

SIDE = 40
STEPS = {"R": (1, 0), "U": (0, 1), "L": (-1, 0), "D": (0, -1)}
RULES = tomllib.loads((ROOT / "templates/languages/en.toml").read_text(encoding="utf-8"))["rules"]


def walked(steps, **more):
    cells = np.cumsum([(0, 0), *(STEPS[step] for step in steps)], axis=0)
    return {"board": as_file({"cells": (cells - cells.min(0)).tolist(), "ladders": [], "snakes": [], **more})}


TRACKS = {
    "grid": {"squares": 36, "seed": 1},
    "trail": {"shape": "trail", "squares": 36, "seed": 1, "tasks": "add:20"},
    "spiral": {"shape": "spiral", "squares": 36, "seed": 1, "tasks": "add:20", "mono": True},
    "line": walked("R" * 11),
    "column": walked("D" * 11),
    "enclosed": walked("RULLDDRRRUU"),
    "courtyard": walked("URRDDDLLLLUUUU"),
    "from the side": walked("DRRRUUULLLD"),
    "drain": walked("RRRRUULLLLUR", blocked=[[2, 1]]),
}


@cache
def drawn(name):
    drawing = Drawing(make("svg", **TRACKS[name]).files[0].data)
    return drawing, [drawing.area(f"square-{each + 1}") for each in range(len(drawing.names("square-")))]


def middle(shape):
    return np.array(shape.centroid.coords[0])


def pointing(triangle):
    """From the middle of its box, a triangle's weight lies towards its base."""
    way = middle(triangle.envelope) - middle(triangle)
    return way / np.hypot(*way)


@pytest.mark.parametrize("name", [name for name in TRACKS if name != "grid"])
def test_a_wall_stands_between_squares_that_do_not_follow_each_other_and_nowhere_else(name):
    drawing, squares = drawn(name)
    walls = drawing.ink("walls") if "walls" in drawing.parts else shapely.Polygon()
    for (first, one), (second, other) in combinations(enumerate(squares), 2):
        if one.centroid.distance(other.centroid) < SIDE * 1.01:
            assert walls.contains(shapely.Point((middle(one) + middle(other)) / 2)) == (second - first > 1)
    assert not walls.intersects(shapely.union_all(shapely.buffer(squares, -0.07 * SIDE)))


@pytest.mark.parametrize("name", [name for name in TRACKS if name != "grid"])
def test_arrows_point_the_way_at_every_turn_and_touch_nothing(name):
    drawing, squares = drawn(name)
    arrows, steps = drawing.area("turns"), np.diff([middle(each) for each in squares], axis=0) / SIDE
    marked = set()
    for arrow in shapely.get_parts(arrows):
        first, second = (index for index, square in enumerate(squares) if square.intersects(arrow))
        assert second == first + 1
        assert pointing(arrow) @ steps[first] > 0.99
        marked.add(first)
    for index, (before, after) in enumerate(pairwise(steps)):
        assert before @ after > 0.5 or marked & {index, index + 1}
    for part in drawing.names("number-", "task-", "snake-", "ladder-"):
        assert not drawing.ink(part).intersects(arrows), part


@pytest.mark.parametrize("name", TRACKS)
def test_pawns_wait_off_the_track_and_the_id_has_a_place(name):
    drawing, squares = drawn(name)
    start, signature = drawing.area("start"), drawing.area("board-id").envelope
    page, track = shapely.box(0, 0, drawing.width, drawing.height), shapely.union_all(squares)
    assert start.area > 1.3 * SIDE**2
    assert (start & track).area < 0.01 * SIDE**2
    assert start.intersects(squares[0]) == (name != "enclosed")
    assert page.contains(drawing.area("start-and-finish") | signature)
    assert not signature.intersects(drawing.area("start-and-finish") | track | drawing.area("turns"))
    assert "finish" not in drawing.parts or not drawing.area("finish").intersects(start)


@pytest.mark.parametrize("name", ["line", "column", "from the side"])
def test_the_arrow_on_the_first_square_points_at_the_second(name):
    drawing, squares = drawn(name)
    way = (middle(squares[1]) - middle(squares[0])) / SIDE
    assert [pointing(each) @ way > 0.99 for each in shapely.get_parts(drawing.area("way-on"))] == [True] * 2


def test_open_ground_and_blocked_cells_are_drawn_apart_from_the_squares():
    drawing, squares = drawn("drain")
    assert drawing.area("blocked").centroid.distance(squares[2].centroid) == pytest.approx(SIDE, abs=0.1)
    assert "ground" in drawing.parts
    assert not {"ground", "walls", "kerb"} & drawn("grid")[0].parts.keys()


@settings(max_examples=20, derandomize=True, deadline=None)
@given(st.floats(0.6, 9), st.floats(0, 6.28))
@pytest.mark.slow
def test_a_ladder_has_its_arrow_at_the_top_and_stays_in_its_room(length, angle):
    line = LadderLine(0j, complex(length * np.exp(1j * angle)))
    parts = ladder(line, "#000000", Look(load_theme(), None, None, ""))
    centres, radii = envelope(line)
    room = shapely.union_all(shapely.buffer(shapely.points(centres.real, centres.imag), radii + 0.005))
    assert all(room.contains(part.geometry.buffer(part.width / 2 if part.stroke else 0)) for part in parts)
    top = shapely.Point(line.end.real, line.end.imag)
    assert any(part.fill == load_theme().finish and part.geometry.distance(top) < 0.03 for part in parts)


ONE_SNAKE = as_file('snake = [{ body = "#d55e00", markings = "#ffe2a8", pattern = "spots" }]', "one.toml")


@pytest.mark.parametrize("look", [{}, {"mono": True}, {"theme": ONE_SNAKE}], ids=["colour", "mono", "one"])
def test_snakes_that_cross_differ_in_colour_and_pattern(look, monkeypatch):
    from boardgen._paper.board import plain_layout

    patterns, draw = [], plain_layout.snake
    monkeypatch.setattr(
        plain_layout, "snake", lambda line, own, *rest: patterns.append(own.pattern) or draw(line, own, *rest)
    )
    board = {"squares": 100, "ladders": [], "snakes": [[99, 9], [92, 2], [60, 31], [95, 5], [51, 21]]}
    drawing = Drawing(make("svg", board=as_file(board), **look).files[0].data)
    snakes = [
        (drawing.area(name), drawing.paths(name)[0].fill.hex, pattern)
        for name, pattern in zip(drawing.names("snake-"), patterns, strict=True)
    ]
    crossing = [(one, other) for one, other in combinations(snakes, 2) if one[0].intersects(other[0])]
    assert len(crossing) >= 4
    assert all(one[1] != other[1] and one[2] != other[2] for one, other in crossing)


@pytest.mark.parametrize(
    ("options", "keys"),
    [
        (TRACKS["grid"], []),
        (walked("U" * 11, ladders=[[2, 6]]), ["path_winding"]),
        (walked("D" * 11, ladders=[[2, 6]]), ["path_winding", "ladder_any_way"]),
    ],
)
def test_the_short_rules_explain_the_track(options, keys):
    text = squeezed(Pdf(make("pdf", **options).files[0].data).text(0))
    assert [key for key in ("path_winding", "ladder_any_way") if squeezed(RULES[key]) in text] == keys


@pytest.mark.slow
@pytest.mark.parametrize(("squares", "size", "words"), [(36, "A4", "FINISH"), (400, "A5", "FINISH:400")])
def test_an_enclosed_finish_is_named_however_small_its_square(squares, size, words):
    made = make("pdf", seed=1, shape="spiral", squares=squares, size=size)
    assert squeezed(words) in squeezed(Pdf(made.files[0].data).text(0))


@pytest.mark.parametrize("name", ["spiral", "column", "from the side"])
@pytest.mark.slow
def test_a_mat_has_standing_room_and_fits_its_roll(name):
    files = make("mat", **TRACKS[name], square="300mm", roll="70cm").files
    drawing = Drawing(files[1].data)
    assert not drawing.area("start").buffer(-145).is_empty
    assert drawing.area("CutContour").contains(drawing.area("start"))
    panels = [page.get_width() * 25.4 / 72 for page in pypdfium2.PdfDocument(files[0].data)]
    assert len(panels) > 1
    assert max(panels) <= 700.01


@pytest.mark.parametrize("name", ["column", "enclosed", "drain"])
def test_the_report_maps_any_track(name):
    report = make("check", **TRACKS[name], report=True).report
    assert "START" in Pdf(report.files[0].data).text(1)


@pytest.mark.slow
@settings(max_examples=15, derandomize=True, deadline=None)
@given(st.integers(0, 10**6))
def test_on_any_walk_the_signs_keep_clear_of_each_other(seed):
    random, cells = Random(seed), [0j]
    while len(cells) < 20:
        free = [cells[-1] + step for step in (1, -1, 1j, -1j) if cells[-1] + step not in cells]
        cells = [*cells, random.choice(free)] if free else [0j]
    names = {complex(*step): name for name, step in STEPS.items()}
    drawing = Drawing(make("svg", **walked(names[step] for step in np.diff(cells))).files[0].data)
    parts = [drawing.area(name) for name in drawing.names("finish", "board-id", "turns", "numbers")]
    parts.append(drawing.area("start"))
    assert shapely.box(0, 0, drawing.width, drawing.height).contains(shapely.union_all(parts))
    assert not any(one.intersects(other) for one, other in combinations(parts, 2))
