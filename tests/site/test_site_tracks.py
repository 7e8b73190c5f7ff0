"""Tracks that suit a site. Clearances are measured from kit.json and board.svg against the site as it was typed."""

import json
import math
from itertools import pairwise

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from shapely.affinity import affine_transform

import boardgen
from boardgen._api.jobs.yard_survey import work_out
from boardgen._api.jobs.yard_track import choose_track
from tests.support.making import SAMPLES, as_file, by_name, make, refusal, saved_board
from tests.support.svg_reading import Drawing

SQUARE = [[0, 0], [6.2, 0], [6.2, 6.2], [0, 6.2]]
ELL = [[0, 0], [9, 0], [9, 2.8], [2.8, 2.8], [2.8, 8], [0, 8]]
BENT_PATH = [[0, 0], [9, 0], [9, 9], [7.8, 9], [7.8, 1.2], [0, 1.2]]
DRAIN = (3.1, 3.1, 0.3, 0.5)
SCHOOL = SAMPLES / "sites/school-yard.toml"


def site(outline, drains=(), clearance=0):
    text = f'outline = {outline}\nclearance = "{clearance}m"\n'
    for x, y, radius, clear in drains:
        text += f'[[obstacle]]\ncentre = [{x}, {y}]\nradius = "{radius}m"\nclearance = "{clear}m"\n'
    return as_file(text, "site.toml")


def survey(**options):
    return work_out(boardgen.YardRequest(**options))


def laid(**options):
    painting = survey(**options).project.painting
    return painting.board.track.columns, painting.side


def followed(options, advice):
    return {name: value for name, value in (options | advice).items() if value is not None}


def assert_clear(paint, outline, drains=(), clearance=0):
    yard = shapely.Polygon([(1000 * x, 1000 * y) for x, y in outline])
    assert yard.buffer(0.5).contains(paint)
    assert paint.distance(yard.exterior) >= 1000 * clearance - 0.5
    for x, y, radius, clear in drains:
        assert paint.distance(shapely.Point(1000 * x, 1000 * y)) >= 1000 * (radius + clear) - 0.5


def paint_in_site(files):
    """All of board.svg, carried to the site by where kit.json puts the first and last squares."""
    kit, drawing = json.loads(files["kit.json"]), Drawing(files["board.svg"])
    cells = [shapely.Polygon(corners) for corners in kit["cells_mm"]]
    for one, other in pairwise(cells):
        assert one.centroid.distance(other.centroid) == pytest.approx(kit["square_mm"], abs=0.3)
    assert shapely.union_all(cells).area == pytest.approx(len(cells) * kit["square_mm"] ** 2, rel=0.001)
    ends = [drawing.area(f"square-{number}").centroid for number in (1, len(cells))]
    first, last = (complex(end.x, -end.y) for end in ends)
    there, far = (complex(*cell.centroid.coords[0]) for cell in (cells[0], cells[-1]))
    turn = (far - there) / (last - first)
    assert abs(turn) == pytest.approx(1, abs=0.001)
    shift = there - turn * first
    names = drawing.names("square", "grid", "walls", "start", "snake", "ladder", "number")
    assert "start" in names
    paint = shapely.union_all([drawing.area(name) for name in names])
    return affine_transform(paint, (turn.real, turn.imag, turn.imag, -turn.real, shift.real, shift.imag)), kit


@pytest.fixture(scope="module")
def round_a_drain():
    return make("yard", site=site(SQUARE, [DRAIN]), squares=81, around_obstacles=True, style="full")


def test_81_large_squares_pass_a_drain(round_a_drain):
    paint, kit = paint_in_site(by_name(round_a_drain))
    assert (len(kit["cells_mm"]), kit["square_mm"]) == (81, 500)
    assert_clear(paint, SQUARE, [DRAIN])
    assert "site.track_around" in [note.key for note in round_a_drain.notes]


@pytest.mark.slow
def test_the_board_file_gives_the_same_yard_again(round_a_drain):
    again = make("yard", board=as_file(round_a_drain.board.data), reuse=True)
    assert by_name(again) == by_name(round_a_drain)
    assert again.warnings == round_a_drain.warnings


@pytest.mark.slow
@pytest.mark.parametrize(
    ("drain", "squares"),
    [((3.1, 3.1, 0.15, 0.3), 81), ((2.7, 3.4, 0.25, 0.4), 81), ((3.35, 2.9, 0.3, 0.5), 81)],
)
def test_the_drain_may_lie_anywhere_near_the_middle(drain, squares):
    project = survey(site=site(SQUARE, [drain]), squares=squares, around_obstacles=True).project
    assert project.painting.side >= 450
    assert_clear(affine_transform(project.painting.painted(), project.fit.transform), SQUARE, [drain])


@pytest.mark.slow
@pytest.mark.parametrize(("outline", "squares", "most_turns"), [(ELL, 100, 26), (BENT_PATH, 49, 20)])
def test_the_track_follows_a_bend_in_rows(outline, squares, most_turns):
    project = survey(site=site(outline), squares=squares, around_obstacles=True).project
    track = project.painting.board.track
    steps = [track.step_after(square) for square in track.numbers[:-1]]
    assert (track.squares, project.painting.side, track.row(1)) == (squares, 500, 0)
    assert sum(one != other for one, other in pairwise(steps)) <= most_turns
    assert_clear(affine_transform(project.painting.painted(), project.fit.transform), outline)


_metres = st.integers(5, 45).map(lambda tenths: tenths / 10)


@pytest.mark.slow
@settings(max_examples=3)
@given(
    st.lists(st.tuples(_metres, _metres, st.sampled_from([0.1, 0.25]), st.just(0.3)), min_size=1, max_size=3),
    st.integers(0, 89),
    st.integers(24, 40),
)
def test_any_yard_keeps_its_clearances(drains, degrees, squares):
    turn = complex(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))

    def turned(x, y):
        return [round((complex(x, y) * turn).real, 3), round((complex(x, y) * turn).imag, 3)]

    outline = [turned(*corner) for corner in [(0, 0), (5.5, 0), (5.5, 3), (3.5, 3.2), (3.3, 5), (0, 5)]]
    drains = [(*turned(x, y), radius, clear) for x, y, radius, clear in drains]
    options = {"site": site(outline, drains, 0.2), "squares": squares, "around_obstacles": True}
    paint, kit = paint_in_site(by_name(make("yard", style="full", **options)))
    assert (len(kit["cells_mm"]), kit["square_mm"] % 5) == (squares, 0)
    assert_clear(paint, outline, drains, 0.2)


def test_a_plain_grid_that_fits_is_kept():
    job = survey(site=SCHOOL, squares=36, around_obstacles=True).job
    assert job.board.track.is_plain
    assert "site.plain_kept" in [note.key for note in job.notes]


@pytest.mark.slow
def test_asked_columns_and_squares_are_kept_round_a_drain():
    options = {"site": site(SQUARE, [DRAIN]), "squares": 64, "around_obstacles": True}
    assert laid(columns=10, square="47cm", **options) == (10, 470)


def test_a_saved_board_is_only_placed():
    job = survey(board=as_file(saved_board(squares=25)), site=SCHOOL, around_obstacles=True).job
    assert "site.track_fixed" in [warning.key for warning in job.warnings]


def test_options_that_cannot_go_round_are_refused():
    assert "--site" in refusal("yard", around_obstacles=True)
    assert "--shape cannot go with" in refusal("yard", site=SCHOOL, around_obstacles=True, shape="spiral")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "changes"),
    [
        ({"squares": 81, "square": "45cm"}, "around_obstacles"),
        ({"squares": 64, "square": "90cm", "around_obstacles": True}, "square"),
    ],
)
def test_a_refusal_offers_a_way_round_that_works(options, changes):
    options |= {"site": site(SQUARE, [DRAIN])}
    with pytest.raises(boardgen.BoardgenError) as refused:
        survey(**options)
    (advice,) = (each for each in refused.value.message.advice if next(iter(each)) == changes)
    assert laid(**followed(options, advice))[1] >= 450


@pytest.mark.slow
def test_too_many_squares_are_refused_with_a_count_that_works():
    options = {"site": site([[0, 0], [2.4, 0], [2.4, 2.4], [0, 2.4]], [(1.2, 1.2, 0.1, 0.2)])}
    options |= {"squares": 120, "around_obstacles": True}
    with pytest.raises(boardgen.BoardgenError) as refused:
        survey(**options)
    advice = refused.value.message.advice[0]
    assert survey(**followed(options, advice)).job.board.track.squares == advice["squares"]


@pytest.mark.slow
def test_squares_made_small_by_a_drain_come_with_the_way_round():
    options = {"site": site([[0, 0], [4.4, 0], [4.4, 4.4], [0, 4.4]], [(2.2, 2.2, 0.1, 0.3)]), "squares": 81}
    (note,) = (note for note in survey(**options).job.notes if note.key == "site.larger_round")
    assert laid(**followed(options, note.advice[0]))[1] >= note.values["side"] >= 300


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"area": "2.5x20m"}, (5, 490)),
        ({"area": "2.5x20m", "columns": 10}, (10, 240)),
        ({"area": "2.5x20m", "width": "2.4m"}, (10, 240)),
        ({"area": "2.5x20m", "square": "40cm"}, (5, 400)),
        ({"area": "2.5x20m", "shape": "trail"}, (5, 490)),
        ({"area": "4.9x6m"}, (10, 480)),
        ({"site": SCHOOL, "width": "5m"}, (10, 500)),
    ],
)
def test_the_columns_suit_the_site(options, expected):
    assert laid(**options) == expected


def test_a_width_that_needs_other_columns_keeps_its_squares_and_says_so():
    choice = choose_track(boardgen.YardRequest(area="2.5x20m", width="4.5m"))
    assert (choice.track.columns, choice.request.square, choice.request.width) == (5, "450mm", None)
    assert "2.25 m wide" in choice.warnings[0]


@pytest.mark.slow
def test_the_school_yard_refuses_seven_metres():
    assert "The largest width that fits is" in refusal("yard", site=SCHOOL, width="7m")
