"""The site file's [board] table, and the start when there is none. Places are measured from the squares' corners."""

import cmath
import json
import math
import random
import re
import tomllib
from dataclasses import replace

import pytest
import shapely

import boardgen
from boardgen._board.track_shapes import make_track
from boardgen._common.bundled import TEMPLATES
from boardgen._ground.site.site import Placing
from boardgen._ground.site.site_reader import read_site
from boardgen._markings.snakes.painting.board_layout import footprint
from boardgen._markings.snakes.site.board_fit import fit_board
from tests.site.test_fit import generated_site
from tests.site.test_site_tracks import DRAIN, SCHOOL, assert_clear, paint_in_site, site, survey
from tests.support.making import SAMPLES, as_file, by_name, make, saved_board
from tests.support.pdf_reading import Pdf

EXAMPLE = TEMPLATES / "sites/example.toml"
YARD = [[0, 0], [12, 0], [12, 10], [0, 10]]
TRACK = make_track(100)


def with_board(*lines, base=None):
    text = base or site(YARD, clearance=1).data.decode()
    return as_file("\n".join([text, "[board]", *lines]), "site.toml")


def ground(side):
    return footprint(TRACK, side, 50)


def placed(*lines, side=400, base=None):
    return fit_board(read_site(with_board(*lines, base=base)), ground, TRACK, side)


def fault(*lines, base=None, **options):
    with pytest.raises(boardgen.BoardgenError) as refused:
        survey(site=with_board(*lines, base=base), **options)
    return str(refused.value)


def middle(corners):
    return sum(complex(*corner) for corner in corners) / len(corners)


def looks(corners):
    """The start's side is A-B."""
    way = middle(corners[:2]) - middle(corners)
    return way / abs(way)


def paces(fit):
    """Pupils walk abreast straight out from the pad, until they meet something."""
    a, b, _, d = (complex(*corner) for corner in fit.corners)
    along, out = (b - a) / abs(b - a), (a - d) / abs(a - d)
    things = [each.shape for each in fit.site.obstacles]
    for walked in range(100, 6000, 100):
        feet = [a + (0.8 * fit.side + walked) * out + across * fit.side * along for across in (0.3, 1.7)]
        line = shapely.LineString([(foot.real, foot.imag) for foot in feet])
        if not fit.site.outline.contains(line) or any(line.intersects(thing) for thing in things):
            return walked
    return 6000


@pytest.mark.parametrize("path", [SCHOOL, EXAMPLE], ids=["school", "example"])
def test_the_start_faces_room_for_a_class(path):
    fit = fit_board(read_site(path), ground, TRACK)
    assert fit.side == 500
    assert paces(fit) >= 5000


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_no_other_side_has_a_much_longer_queue(seed):
    yard = generated_site(seed)
    fit = fit_board(yard, ground, TRACK, 300)
    assert paces(fit) >= 2000
    for turns in (1, 2, 3):
        other = replace(yard, placing=Placing(turn=fit.degrees + 90 * turns))
        try:
            rival = fit_board(other, ground, TRACK, 300, None)
        except boardgen.BoardgenError:
            continue
        assert paces(fit) >= 0.6 * paces(rival)


def test_the_sample_lands_in_kit_json_and_its_plan_gives_the_place_again():
    sample = SAMPLES / "sites/format-2.toml"
    files = by_name(make("yard", site=sample, squares=25, square="60cm"))
    corners = json.loads(files["kit.json"])["footprint_mm"]
    turn = cmath.rect(1500, math.radians(192.5))
    expected = [7250 + 5000j + turn * each for each in (-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j)]
    assert [complex(*corner) for corner in corners] == pytest.approx(expected, abs=0.1)
    text = Pdf(files["plan.pdf"]).text()
    lines = re.search(r"\[board\]\s+(corner_a = \[.*\])\s+(turn = [\d.]+)", text).groups()
    again = placed_again(sample.read_text().partition("[board]")[0], lines, squares=25, square="60cm")
    assert [complex(*corner) for corner in again] == pytest.approx(expected, abs=0.1)


def placed_again(base, lines, **options):
    return survey(site=with_board(*lines, base=base), **options).project.fit.corners


@pytest.mark.parametrize("seed", range(8))
def test_any_centre_or_corner_and_angle_is_kept_exactly(seed):
    dice = random.Random(seed)
    x, y, turn = dice.uniform(5.5, 6.5), dice.uniform(4.6, 5.4), dice.uniform(-360, 360)
    corners = placed(f"centre = [{x}, {y}]", f"turn = {turn}").corners
    a, b = (complex(*corner) for corner in corners[:2])
    assert middle(corners) == pytest.approx(complex(x, y) * 1000, abs=0.01)
    assert b - a == pytest.approx(cmath.rect(4000, math.radians(turn)), abs=0.01)
    by_corner = placed(f"corner_a = [{a.real / 1000}, {a.imag / 1000}]", f'turn = "{turn}°"').corners
    assert middle(by_corner) == pytest.approx(middle(corners), abs=0.01)


@pytest.mark.parametrize("seed", range(8))
def test_a_tight_place_is_given_again_by_its_lines(seed):
    yard = generated_site(seed, clutter=8)
    fit = fit_board(yard, ground, TRACK)
    pinned = tomllib.loads("\n".join(fit.lines))["board"]
    placing = Placing(tuple(1000 * each for each in pinned["corner_a"]), True, pinned["turn"])
    again = fit_board(replace(yard, placing=placing), ground, TRACK, fit.side)
    assert math.dist(again.corners[2], fit.corners[2]) < 0.1


@pytest.mark.parametrize(
    ("start", "way"),
    [
        ('"top"', 1j),
        ('"South"', -1j),
        ('"left"', -1),
        ('"east"', 1),
        ("[0, 5]", -1),
        ("[6, 40]", 1j),
        ('"Tap"', 1),
    ],
)
def test_the_start_is_on_the_side_that_is_named(start, way):
    base = 'width = 12\ndepth = 10\n[[obstacle]]\nname = "tap"\ncentre = [11.9, 4]\nradius = "5cm"'
    assert looks(placed(f"start = {start}", base=base).corners) == pytest.approx(way)


def test_a_start_picks_the_side_of_a_turned_board():
    assert placed("turn = 20", 'start = "north"').degrees % 360 == pytest.approx(200)


def test_with_no_size_the_largest_that_fits_there_is_taken():
    # 2 m to the clearance: five squares and half a line.
    assert placed("centre = [3, 5]", "turn = 0", side=None).side == 390


@pytest.mark.slow
@pytest.mark.parametrize("options", [{"shape": "trail"}, {"shape": "spiral"}, {"columns": 4}, {"board": 25}])
def test_other_tracks_lie_at_the_fixed_place(options):
    size = {"board": as_file(saved_board(squares=25))} if "board" in options else {"squares": 30} | options
    fit = survey(site=with_board("centre = [6.1, 5.2]", 'start = "west"'), **size).project.fit
    assert middle(fit.corners) == pytest.approx(6100 + 5200j)
    assert looks(fit.corners) == pytest.approx(-1)


@pytest.mark.slow
@pytest.mark.parametrize(
    "lines", [['start = "top"'], ["start = [3, 9]"], ["centre = [3.1, 3.2]", "turn = 180"]]
)
def test_a_track_round_a_drain_keeps_to_the_table(lines):
    outline = [[0, 0], [6.2, 0], [6.2, 6.2], [0, 6.2]]
    base = site(outline, [DRAIN]).data.decode()
    made = make("yard", site=with_board(*lines, base=base), squares=49, around_obstacles=True, style="full")
    paint, kit = paint_in_site(by_name(made))
    assert_clear(paint, outline, [DRAIN])
    assert kit["square_mm"] >= 450
    assert looks(kit["cells_mm"][0]) == pytest.approx(1j, abs=0.001)
    if len(lines) > 1:
        whole = shapely.MultiPoint([corner for cell in kit["cells_mm"] for corner in cell]).envelope
        assert whole.centroid.distance(shapely.Point(3100, 3200)) < 0.1


@pytest.mark.parametrize("squares", [36, 49, 100])
def test_with_no_size_the_nearest_place_takes_a_board_of_the_usual_size(squares):
    track = make_track(squares)

    def fitted(line):
        return fit_board(read_site(with_board(line)), lambda side: footprint(track, side, 50), track)

    with pytest.raises(boardgen.BoardgenError) as refused:
        fitted("centre = [1, 1]")
    assert fitted(re.search(r"with (centre = \[.*?\])", str(refused.value))[1]).side == 500


@pytest.mark.slow
@pytest.mark.parametrize(
    ("centre", "told"),
    [
        ("[3.8, 4.5]", "is 0.225 m too near the wall from [0, 9] to [0, 0] (clearance 1.5 m)"),
        ("[4.7, 4.5]", "is 0.075 m too near obstacle drain (clearance 0.3 m)"),
        ("[4.1, 4.5]", "covers obstacle drain and must move 0.67"),
        ("[5, 7]", "crosses the wall from [9, 9] to [0, 9] and must come 2.025 m back"),
    ],
)
def test_a_broken_clearance_is_named_with_a_place_that_works(centre, told):
    base = SCHOOL.read_text()
    text = fault(f"centre = {centre}", "turn = 0", base=base, width="5m")
    assert told in text
    way_out = re.search(r"with (centre = \[.*?\])", text)[1]
    assert placed(way_out, "turn = 0", base=base, side=500).side == 500


@pytest.mark.slow
def test_a_turn_that_cannot_fit_is_refused():
    text = fault("turn = 45", base='width = 6\ndepth = 6\nclearance = "0m"', width="5m", columns=10)
    assert "It fits if the [board] table is left out. The largest width that fits is 4 m" in text


def test_a_fixed_start_with_no_room_to_queue_is_told():
    (warning,) = placed(
        "corner_a = [3, 0.8]", "turn = 0", base='width = 9\ndepth = 9\nclearance = "0m"'
    ).warnings
    assert "only 0.5 m of open ground" in warning


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        (["centre = [6, 5]", "corner_a = [4, 3]"], "board: give either centre or corner_a"),
        (["centre = [600, 500]"], "board, centre: [600, 500] lies outside"),
        (['start = "nort"'], "(top, bottom, left, right), a compass word such as north"),
        (
            ['start = "dor"', "[[obstacle]]", 'name = "door"', "centre = [1, 1]", 'radius = "1m"'],
            "right, door)",
        ),
        (["start = [nan, 1]"], "must be an ordinary number"),
        (["centre = [6, 5]", "start = [6.2, 5]"], "that point lies under it"),
        (["start = [1, 2, 3]"], "board, start: must be a point"),
        (["start = true"], "board, start: must be text"),
        (["turn = 400"], "board, turn: must be 360 or less"),
    ],
)
def test_a_slip_in_the_table_is_named(lines, told):
    assert told in fault(*lines)


def test_corner_a_of_a_track_that_is_not_yet_laid_is_refused():
    assert "Give centre instead" in fault("corner_a = [3, 3]", around_obstacles=True)


def test_the_starter_file_works_with_its_table_switched_on():
    text = re.sub(r"(?m)^# (?=\[board\]$|centre =|turn =|start =)", "", EXAMPLE.read_text())
    fit = fit_board(read_site(as_file(text)), ground, TRACK)
    assert (fit.side, middle(fit.corners), looks(fit.corners), fit.warnings) == (500, 9400 + 4100j, 1, ())


@pytest.mark.slow
def test_a_reused_board_is_not_turned_round_in_silence():
    saved = saved_board(squares=100)
    saved["settings"] = {"yard": {"site": {"name": "yard.toml", "text": SCHOOL.read_text()}}}
    made = make("yard", board=as_file(saved), reuse=True)
    (warning,) = (each for each in made.warnings if each.key == "site.placed_otherwise")
    lines = warning.splitlines()[2:]
    corners = placed_again(SCHOOL.read_text(), lines, board=as_file(saved))
    # Where a plan without [board] lines has it.
    assert corners[:2] == ((2380, 2200), (7380, 2200))
