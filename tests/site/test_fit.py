import math
import random
import re
from functools import partial
from pathlib import Path

import pytest
import shapely
from shapely.affinity import affine_transform, rotate

from boardgen._board.track_shapes import make_track
from boardgen._common.errors import BoardgenError
from boardgen._ground.site.site import FixedPoint, Obstacle, Site
from boardgen._ground.site.site_reader import area_site, read_site
from boardgen._markings.snakes.site.board_fit import fit_board

SCHOOL = Path(__file__).parents[1] / "samples/sites/school-yard.toml"


def footprint(side, columns=10):
    half = side / 20
    grid = shapely.box(-half, -half, columns * side + half, columns * side + half)
    return grid | shapely.box(-half, -side - half, side + half, 0)


def fit(site, side=None, columns=10):
    return fit_board(site, partial(footprint, columns=columns), make_track(columns**2, columns), side)


def assert_clear(found, shape=footprint):
    site, painting = found.site, affine_transform(shape(found.side), found.transform)
    assert site.outline.buffer(0.01).contains(painting)
    assert painting.distance(site.outline.exterior) >= site.clearance - 0.01
    for obstacle in site.obstacles:
        assert painting.distance(obstacle.core) >= obstacle.radius + obstacle.clearance - 0.01
        assert (painting & obstacle.shape).area < 1
    assert shapely.LinearRing(found.corners).is_ccw


def generated_site(seed, clutter=4):
    dice = random.Random(seed)
    width, depth = dice.uniform(9000, 20000), dice.uniform(8000, 14000)
    corners = [(0, 0), (width, 0), (width, depth * 0.6), (width * 0.65, depth * 0.6), (width * 0.65, depth)]
    corners = [(x + dice.uniform(-600, 600), y + dice.uniform(-600, 600)) for x, y in [*corners, (0, depth)]]
    turn = partial(rotate, angle=dice.uniform(0, 360), origin=(0, 0))
    obstacles = []
    for _ in range(clutter):
        x, y = dice.uniform(0, width), dice.uniform(0, depth)
        bent = shapely.box(x, y, x + 1500, y + 400) | shapely.box(x, y, x + 400, y + 1200)
        core, radius = dice.choice([(shapely.Point(x, y), 250), (bent, 0), (bent.convex_hull, 0)])
        obstacles.append(Obstacle("thing", turn(core), radius, dice.choice([0, 300, 500])))
    return Site(turn(shapely.Polygon(corners)), dice.choice([0, 500, 1000]), tuple(obstacles))


def test_the_school_yard_takes_five_metres_square_to_its_walls():
    found = fit(read_site(SCHOOL))
    assert_clear(found)
    assert (found.side, found.degrees % 90, found.warnings) == (500, 0, ())
    assert math.dist(found.corners[0], found.corners[2]) == pytest.approx(7071.07, abs=0.01)
    assert found == fit(read_site(SCHOOL), 500)


def test_seven_metres_are_refused_with_ways_out_that_work():
    site = read_site(SCHOOL)
    with pytest.raises(BoardgenError, match="7 m wide does not fit") as refusal:
        fit(site, 700)
    largest, smaller = (float(width) for width in re.findall(r"--width ([\d.]+)m", str(refusal.value)))
    assert_clear(fit(site, largest * 100))
    with pytest.raises(BoardgenError):
        fit(site, largest * 100 + 10)
    assert "--squares 81" in str(refusal.value)
    assert_clear(fit(site, smaller * 1000 / 9, columns=9), partial(footprint, columns=9))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(20))
def test_generated_sites_keep_their_clearances_and_the_largest_fits_again(seed):
    site = generated_site(seed)
    found = fit(site)
    assert_clear(found)
    assert fit(site, found.side).corners == found.corners
    a, b, c, d, dx, dy = found.transform
    grid = [(x * found.side, y * found.side) for x, y in ((0, 0), (10, 0), (10, 10), (0, 10))]
    corners = [(a * x + b * y + dx, c * x + d * y + dy) for x, y in grid]
    marks = shapely.extract_unique_points(
        shapely.GeometryCollection([site.outline, *(each.core for each in site.obstacles if not each.radius)])
    )
    for tape in found.tapes:
        assert marks.distance(shapely.Point(tape.at)) < 0.01
        assert tape.distances == pytest.approx([math.dist(tape.at, corner) for corner in corners], abs=0.01)


def test_a_slanted_yard_is_followed_and_the_board_is_in_its_middle():
    site = Site(rotate(shapely.box(0, 0, 20000, 9000), 23.4), 1500)
    found = fit(site)
    assert found.degrees % 90 == pytest.approx(23.4)
    assert found.footprint.centroid.distance(site.outline.centroid) < 300


def test_the_board_leaves_the_walls_direction_only_when_it_must():
    yard = shapely.box(0, 0, 12000, 12000)
    lane = rotate(shapely.box(-5000, 3350, 17000, 8650), 30)
    beds = tuple(Obstacle("bed", part, 0, 0) for part in (yard - lane).geoms)
    found = fit(Site(yard, 0, beds), 500)
    assert_clear(found)
    assert found.degrees % 90 == pytest.approx(30, abs=3)


@pytest.mark.parametrize(("area", "side"), [("5.05x5.55m", 500), ("5.55x5.05m", 500), ("4x4m", 360)])
def test_the_pad_and_outer_lines_count_to_the_millimetre(area, side):
    assert fit(area_site(area)).side == side


def test_a_small_obstacle_is_never_painted_over():
    site = Site(shapely.box(0, 0, 6000, 6000), 0, (Obstacle("post", shapely.Point(3000, 3000), 5, 0),))
    assert_clear(found := fit(site))
    assert found.side < 300


def test_a_round_pad_apart_from_the_grid_stays_inside():
    def apart(side):
        return shapely.box(0, 0, 10 * side, 10 * side) | shapely.Point(side / 2, -side).buffer(side / 2)

    found = fit_board(area_site("4.6x4.6m"), apart, make_track(100))
    assert found.side == 400
    assert_clear(found, apart)


def test_small_squares_come_with_a_better_count():
    (warning,) = fit(area_site("3x3m")).warnings
    assert "270 mm" in warning
    assert "--squares 81 --columns 9 --width 2.7m" in warning


def test_no_room_at_all():
    with pytest.raises(BoardgenError, match=r"--area 1x9m: .*No board of 2 m or more"):
        fit(area_site("1x9m"))


def test_two_tapes_find_every_corner_again():
    found = fit(read_site(SCHOOL))
    first, second = found.tapes
    assert all(first.clear + second.clear)
    base = math.dist(first.at, second.at)
    for corner, one, other in zip(found.corners, first.distances, second.distances, strict=True):
        assert 25 < math.degrees(math.acos((one**2 + other**2 - base**2) / (2 * one * other))) < 155
        arcs = [shapely.Point(at).buffer(r, 256).exterior for at, r in ((first.at, one), (second.at, other))]
        assert shapely.intersection(*arcs).distance(shapely.Point(corner)) < 1


def test_the_users_fixed_points_are_kept_and_bad_ones_get_a_warning():
    points = FixedPoint("door", (0, 1000)), FixedPoint("tap", (0, 2100))
    found = fit(Site(shapely.box(0, 0, 30000, 9000), 0, fixed_points=points))
    assert [tape.name for tape in found.tapes] == ["door", "tap"]
    assert "too flatly" in found.warnings[0]
