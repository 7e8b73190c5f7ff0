"""Large numbers, a firm's own digits, and the stock that a job is charged for."""

import csv
import io
import json
import re

import pytest
import shapely

from boardgen._api.jobs.yard_survey import work_out
from boardgen._api.requests import YardRequest
from boardgen._markings.snakes.marking import paint
from boardgen._markings.snakes.wishes import Artwork
from tests.support.making import by_name, make, refusal
from tests.support.svg_reading import Drawing
from tests.support.yard_kits import CASES, Yard, cases, slow, yard_kit

SMALL = {"squares": 30, "square": "50cm", "seed": 3}
_FIGURES = ("lines", "ladders", "snakes", "start-and-finish", "tasks", "arrows")


def numbers(yard):
    return {int(name.split("-")[1]): yard.board.area(name) for name in yard.board.names("number-")}


def height(shape):
    return shape.bounds[3] - shape.bounds[1]


def assert_clear_and_apart(yard):
    side, shapes = yard.kit["square_mm"], numbers(yard)
    others = shapely.union_all([yard.board.area(layer) for layer in _FIGURES if layer in yard.board.parts])
    assert yard.board.area("numbers").distance(others) > 0.01 * side
    for square, shape in shapes.items():
        assert yard.board.area(f"square-{square}").contains(shape)
        left, top, right, bottom = shape.bounds
        reach = shapely.box(left - 0.29 * side, top + 0.02 * side, right + 0.29 * side, bottom - 0.02 * side)
        assert [each for each, other in shapes.items() if other.intersects(reach)] == [square]


def sheets_bought(yard):
    rows = csv.reader(io.StringIO(yard.files["materials.csv"].decode("utf-8-sig")))
    return sum(float(row[5]) for row in rows if row[0] == "Stencil sheet")


@pytest.mark.parametrize("case", cases(*CASES))
def test_numbers_have_two_sizes_and_touch_nothing(case):
    yard = yard_kit(case)
    heights = [
        height(shape) / yard.kit["square_mm"] for square, shape in numbers(yard).items() if square < 100
    ]
    large = [each for each in heights if each == pytest.approx(0.295, abs=0.015)]
    small = [each for each in heights if each == pytest.approx(0.245, abs=0.015)]
    assert len(large) + len(small) == len(heights)
    assert len(large) > len(heights) / 2
    assert_clear_and_apart(yard)


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [
        {"squares": 400, "square": "30cm", "seed": 1},
        {"squares": 100, "square": "20cm", "seed": 1},
        {**SMALL, "sheet": "240x240"},
    ],
)
def test_large_numbers_suit_long_boards_small_squares_and_small_stock(options):
    yard = Yard(options)
    assert max(map(height, numbers(yard).values())) > 0.28 * yard.kit["square_mm"]
    assert yard.kit["proof"]["numbers"] >= 0.85
    assert_clear_and_apart(yard)


@pytest.mark.slow
def test_edition_one_keeps_small_numbers_and_styles_agree_on_places():
    survey = work_out(YardRequest(**SMALL))
    own = survey.project.painting

    def places(artwork):
        painting = paint(own.board, survey.look, own.side, own.line_width, artwork)
        return [(each.at, each.is_large) for each in painting.numbers]

    assert not any(is_large for _, is_large in places(Artwork("lines", edition=1)))
    assert places(Artwork("full")) == places(Artwork("chequer")) == places(Artwork("lines"))


@pytest.mark.slow
@pytest.mark.parametrize("stencils", ["kit", "none"])
def test_own_digits_are_shown_and_laid_but_not_cut(stencils):
    yard = Yard({"width": "5m", "seed": 1, "own_digits": "130mm", "stencils": stencils})
    assert not [name for name in yard.files if re.match("stencils/(digit|tens|units|number)", name)]
    assert all(130 * 0.99 < height(shape) < 130 * 1.07 for shape in numbers(yard).values())
    assert_clear_and_apart(yard)
    text = " ".join(yard.plan_text.split())
    assert "own digits. 130 mm high; bring 2 of each" in text
    measured = re.findall(r"([\d.]+) cm right. ([\d.]+) cm up (\d+)", text)
    assert measured
    for right, up, square in measured:
        cell, ink = yard.board.area(f"square-{square}").bounds, yard.board.area(f"number-{square}").bounds
        assert 0 <= ink[0] - cell[0] - float(right) * 10 < 15
        assert cell[3] - ink[3] == pytest.approx(float(up) * 10, abs=6)


@pytest.mark.slow
def test_each_own_digit_is_a_placement_with_a_sheet():
    kit = work_out(YardRequest(**SMALL, own_digits="12cm")).project.kit
    assert (kit.placements("number-7"), kit.placements("number-27")) == (1, 2)
    assert sum(len(each.uses) for each in kit.painted_through) == 9 + 2 * 21
    assert all(each.height > 120 + 2 * 50 - 1 for each in kit.painted_through)


@pytest.mark.slow
def test_digits_that_do_not_fit_are_refused_with_ways_that_work():
    told = refusal("yard", **SMALL, own_digits="200mm")
    largest, width = (
        int(re.search(r"--own-digits (\d+)mm", told)[1]),
        re.search(r"--width ([\d.]+m)", told)[1],
    )
    assert 120 <= largest < 200
    assert_clear_and_apart(Yard({**SMALL, "own_digits": f"{largest}mm"}))
    assert "do not fit" in refusal("yard", **SMALL, own_digits=f"{largest + 1}mm")
    assert make("yard", squares=30, seed=3, width=width, own_digits="200mm").files
    assert "--own-digits 50mm" in refusal("yard", **SMALL, own_digits="15mm")


@pytest.mark.parametrize("again", [slow("reuse"), slow("repaint")])
def test_a_stored_board_keeps_its_own_digits(again):
    made = make("yard", **SMALL, own_digits="11cm")
    files = by_name(make("yard", board=made.board, **{again: True}))
    assert files["board.svg"] == by_name(made)["board.svg"]
    assert bool(json.loads(files["kit.json"])["stencils"]) == (again == "reuse")
    assert (b"Stencil sheet" in files["materials.csv"]) == (again == "reuse")


@pytest.mark.slow
@pytest.mark.parametrize("repaint", [False, True])
def test_only_the_sheets_that_hold_the_jobs_pieces_are_bought(repaint):
    options = {"squares": 16, "square": "50cm", "seed": 1, "sheet": "1000x1000", "repaint": repaint}
    yard = Yard(options)
    sheets = [Drawing(data) for name, data in yard.files.items() if re.fullmatch("job-sheets/.*svg", name)]
    assert 0 < sheets_bought(yard) == len(sheets) < yard.kit["sheets"]
    used = [yard.stencils[each["file"]] for each in yard.kit["stencils"] if each["uses"]]
    assert sum(sheet.area("cut").area for sheet in sheets) == pytest.approx(
        sum(each.area("cut").area for each in used), rel=1e-4
    )
    assert float(work_out(YardRequest(**options)).offer.costs["stencils"].quantity) == len(sheets)
