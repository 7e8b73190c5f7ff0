import json
import math
import re
from itertools import pairwise, product

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgen._board.track import STEPS, Track, beside
from boardgen._markings.snakes.painting.board_layout import footprint
from boardgen._markings.snakes.painting.chalk_runs import chalking
from boardgen._markings.snakes.painting.ground_lines import grid_lines, step_lines, wall_lines
from boardgen._markings.snakes.painting.setting_out_corners import check_rectangles, setting_out_corners
from boardgen._markings.snakes.painting.start_pad import start_pad
from tests.support.making import SAMPLES, as_file, by_name, make, refusal
from tests.support.pdf_reading import Pdf
from tests.support.svg_reading import Drawing
from tests.support.yard_kits import LAYERS, ROUND_A_DRAIN, cases, drawn_track, yard_kit

FIGURE = r"-?\d+\.\d+"
SPAN = rf"({FIGURE})…({FIGURE})"
BACKWARDS = ("left", "down", "w lewo", "w dół", "vasemmalle", "alas")


@pytest.fixture(scope="module", params=cases("trail", "spiral", "drain"))
def yard(request):
    return yard_kit(request.param)


def square(yard, number):
    return yard.board.area(f"square-{number}")


def round_jumps(yard):
    """T
    he jumps and signs, with the ground that is left bare round them."""
    names = yard.board.names("snake-", "ladder-", "way-", "task-", "finish")
    shapes = [yard.board.area(name) for name in names]
    solid = [
        shape if "snake" in name else shape.convex_hull for name, shape in zip(names, shapes, strict=True)
    ]
    return shapely.union_all(solid).buffer(yard.kit["square_mm"] * 0.07)


def on_page(yard, left, right, bottom, top):
    """From the plan's metres to board.svg."""
    x, y = yard.corner_a
    left, right, bottom, top = (1000 * float(each) for each in (left, right, bottom, top))
    return shapely.box(x + left, y - top, x + right, y - bottom)


def test_every_square_is_rebuilt_from_the_plans_figures(yard):
    side, rebuilt = float(re.search(r"([\d.]+) × [\d.]+ cm", yard.plan_text)[1]) / 100, {}
    straights = re.findall(rf"^(\d+)(?:–(\d+) (\D+))? +{SPAN} {SPAN}", yard.plan_text, re.MULTILINE)
    for first, last, way, *edges in straights:
        left, right, bottom, top = map(float, edges)
        steps = product(range(round((right - left) / side)), range(round((top - bottom) / side)))
        corners = [(left + x * side, bottom + y * side) for x, y in steps][:: -1 if way in BACKWARDS else 1]
        rebuilt |= dict(zip(range(int(first), int(last or first) + 1), corners, strict=True))
    assert len(rebuilt) == len(yard.board.names("square-"))
    for number, (x, y) in rebuilt.items():
        assert on_page(yard, x, x + side, y, y + side).hausdorff_distance(square(yard, number)) < 1


def test_the_painted_lines_are_those_in_the_plans_tables(yard):
    table = re.split(
        "\nLines to paint|\nLinie do namalowania|\nMaalattavat viivat|\nLines to mask", yard.plan_text
    )[-1]
    stretches = []
    for axis, at, spans in re.findall(rf"([xy]) = ({FIGURE})([-–\d.…;\s]+)", table.split("digit-0")[0]):
        for ends in re.findall(SPAN, spans):
            edges = (at, at, *ends) if axis == "x" else (*ends, at, at)
            stretches.append(shapely.LineString(on_page(yard, *edges).exterior.coords[:3:2]))
    told, painted = shapely.union_all(stretches), yard.board.area("lines")
    if yard.kit["style"] == "full":
        fills = shapely.union_all([yard.board.area(name) for name in yard.board.names("fill-")])
        squares = shapely.union_all([yard.board.area(name) for name in yard.board.names("square-")])
        assert told.distance(fills) > yard.kit["line_width_mm"] / 4 - 0.1
        painted = (squares - fills - round_jumps(yard)).buffer(-0.1)
    else:
        # Two colours of line are parted by a bare gap too.
        assert painted.buffer(yard.kit["square_mm"] * 0.02).contains(told - round_jumps(yard))
    assert told.buffer(yard.kit["line_width_mm"] / 2 + 0.1, cap_style="square").contains(painted)


@pytest.mark.parametrize("case", cases("spiral", "drain"))
def test_a_wall_differs_from_a_step_in_colour_and_width(case):
    yard = yard_kit(case)
    bare = round_jumps(yard)
    walls, steps, width = yard.board.area("walls"), yard.board.area("grid-lines"), yard.kit["line_width_mm"]
    assert yard.board.paths("walls")[0].fill.hex != yard.board.paths("grid-lines")[0].fill.hex
    squares = {number: square(yard, number) for number in range(1, len(yard.board.names("square-")) + 1)}
    for number, shape in squares.items():
        for side in pairwise(shapely.box(*shape.bounds).exterior.coords):
            middle = shapely.LineString(side).centroid
            if bare.distance(middle) < width / 2:
                continue
            beyond = [other for other in squares if other != number and squares[other].distance(middle) < 1]
            is_door = number == 1 and not beyond and not walls.contains(middle)
            if is_door or (beyond and abs(beyond[0] - number) == 1):
                assert steps.contains(middle)
                assert not walls.contains(middle)
                assert middle.distance(steps.boundary) == pytest.approx(width / 4, abs=0.5)
            else:
                assert walls.contains(middle.buffer(width / 2 - 0.5))


def test_arrows_point_to_the_next_square_and_touch_nothing(yard):
    others = shapely.union_all([yard.board.area(each) for each in ("lines", "ladders", "snakes", "numbers")])
    assert len(yard.board.names("way-")) >= 4
    for name in yard.board.names("way-"):
        number, arrow = int(name[4:]), yard.board.area(name)
        here, ahead = (complex(*square(yard, each).centroid.coords[0]) for each in (number, number + 1))
        reach = sorted(
            (complex(*corner) / (ahead - here)).real for corner in set(arrow.simplify(0.1).exterior.coords)
        )
        assert reach[-1] - reach[-2] > 0.05, "one corner, the tip, leads"
        assert reach[1] - reach[0] < 0.001, "two corners trail"
        assert square(yard, number).contains(arrow)
        assert not arrow.intersects(others)


def test_each_ladder_has_an_arrowhead_at_its_top(yard):
    assert yard.board.names("ladder-")
    for name in yard.board.names("ladder-"):
        body, top = (yard.board.area(name, yard.board.paths(name)[index].fill.hex) for index in (0, -1))
        assert top.area < body.area
        assert body.convex_hull.buffer(0.1).contains(top)
        assert square(yard, name.split("-")[2]).contains(top.centroid)


def test_blocked_cells_stay_bare_and_checks_can_be_measured():
    yard = yard_kit("drain")
    (x, y), side = yard.kit["origin_mm"], yard.kit["square_mm"]
    blocked = shapely.union_all(
        [
            shapely.box(x + column * side, y - (row + 1) * side, x + (column + 1) * side, y - row * side)
            for column, row in ROUND_A_DRAIN["blocked"]
        ]
    )
    paint = shapely.union_all([yard.board.area(layer) for layer in LAYERS if layer in yard.board.parts])
    assert not paint.intersects(blocked.buffer(-yard.kit["line_width_mm"] / 2 - 0.1, join_style="mitre"))
    checks = re.findall(rf"^{SPAN} {SPAN} ({FIGURE}) m", yard.plan_text, re.MULTILINE)
    assert len(checks) == 3
    for *edges, diagonal in checks:
        box = on_page(yard, *edges)
        assert (box & blocked).area < 1
        assert math.dist(box.bounds[:2], box.bounds[2:]) == pytest.approx(float(diagonal) * 1000, abs=0.6)
    assert f"A–C {math.hypot(7 * side, 3 * side) / 1000:.3f} m" in yard.plan_text


@pytest.mark.slow
def test_a_jump_over_a_blocked_cell_is_refused_until_the_cell_is_freed():
    board = drawn_track("""
        11 12 13 14 15
        10  #  #  #  #
         9  8  7  6  5
         .  1  2  3  4
    """) | {"ladders": [[6, 14]], "snakes": []}
    assert "6 to 14 crosses a blocked cell" in refusal("yard", board=as_file(board))
    assert make("yard", board=as_file(board | {"blocked": [[1, 2]]})).files


@pytest.mark.slow
def test_a_track_that_starts_in_its_middle_has_no_pad():
    board = drawn_track("5 4 3 12\n6 1 2 11\n7 8 9 10") | {"ladders": [], "snakes": []}
    files = by_name(make("yard", board=as_file(board)))
    assert "way-1" in Drawing(files["board.svg"]).names("way-")
    assert "no start pad" in Pdf(files["plan.pdf"]).text()


@pytest.mark.slow
def test_with_a_site_kit_json_has_each_squares_corners():
    site = SAMPLES / "sites" / "school-yard.toml"
    kit = json.loads(by_name(make("yard", site=site, shape="spiral", squares=16, square="50cm"))["kit.json"])
    cells = [shapely.Polygon(corners) for corners in kit["cells_mm"]]
    assert [cell.area for cell in cells] == pytest.approx([500**2] * 16, rel=1e-3)
    assert all(first.centroid.distance(second.centroid) < 501 for first, second in pairwise(cells))
    assert shapely.union_all(cells).symmetric_difference(shapely.Polygon(kit["footprint_mm"])).area < 5000


@st.composite
def tracks(draw):
    cells = [(0, 0)]
    for choice in draw(st.lists(st.integers(0, 11), min_size=12, max_size=45)):
        if free := [beside(cells[-1], step) for step in STEPS if beside(cells[-1], step) not in cells]:
            cells.append(free[choice % len(free)])
    spare = sorted(Track.of(cells).open_ground)
    return Track.of(Track.of(cells).cells, [cell for cell in spare if draw(st.booleans())])


@pytest.mark.slow
@settings(max_examples=60, derandomize=True, deadline=None)
@given(tracks())
def test_any_track_can_be_set_out_from_free_ground(track):
    blocked = shapely.union_all([shapely.box(x, y, x + 1, y + 1) for x, y in track.blocked])
    ground = footprint(track, 1, 0.1)
    assert ground.contains(step_lines(track) | wall_lines(track))
    assert not track.is_plain or ground.contains(grid_lines(track))
    assert not ground.intersects(blocked.buffer(-0.051, join_style="mitre"))
    for corners in (setting_out_corners(track), *check_rectangles(track)):
        assert shapely.Polygon(corners).exterior.is_ccw
        assert (shapely.Polygon(corners) & blocked).area == 0
    marks = set(setting_out_corners(track))
    for run, through in chalking(track):
        assert len({run.point(along) for along in through} & marks) == 2
        assert ground.contains(shapely.LineString([run.point(run.first), run.point(run.last)]))
        marks |= {run.point(along) for along in range(run.first, run.last + 1)}
    assert marks >= {(x + right, y + up) for x, y in track.cells for right in (0, 1) for up in (0, 1)}
    pad, squares = start_pad(track), [shapely.box(x, y, x + 1, y + 1) for x, y in track.cells]
    assert bool(pad) == bool(track.free_sides(1))
    if pad:
        assert (pad.box.polygon() & squares[0]).length == 1
        assert (pad.box.polygon() & shapely.union_all([*squares, blocked])).area == 0
