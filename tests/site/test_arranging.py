"""Places for several games."""

import json

import pytest
import shapely

import boardgen
from boardgen._api.jobs.yard_track import changed, choose_track
from boardgen._drawing.box import Box
from boardgen._ground.painting.layout import GroundLayout, Start
from boardgen._ground.site.arranging.arrangement import arrange, misfit, queue_lacks
from boardgen._ground.site.arranging.claim import Claim
from boardgen._ground.site.arranging.complaints import facing_north
from boardgen._ground.site.site import Placing
from boardgen._ground.site.site_reader import area_site, read_site
from boardgen._markings.catalogue import kinds
from tests.site.test_site_tracks import survey
from tests.support.making import as_file, make
from tests.support.site_sweep import faults, followed, on_site, placed, rectangle, sentences, site_sweep

SMALL_BOARD = {"kind": "snakes", "width": 4}


def block(width, height, queue=0, apart=1000, placing=None, faces_north=False):
    box, corners = Box(0, 0, width, height), (0j, width + 0j, complex(width, height), height * 1j)
    start = Start(box, width / 2, width / 2, -1j, 500)
    layout = GroundLayout(box.polygon(), width, height, corners, start, 500, apart, queue, faces_north)
    return Claim(f"{width} by {height}", layout, placing or Placing())


def paints(site, claims):
    assert misfit(site, claims) is None
    return [lie(claim.layout.footprint) for claim, lie in zip(claims, arrange(site, claims), strict=True)]


def refused(case, **options):
    with pytest.raises(boardgen.BoardgenError) as error:
        placed(case.request(**options))
    return error.value.message


def said(message):
    return {each.key: each.values for each in sentences(message)}


@pytest.mark.parametrize("seeds", [range(3), pytest.param(range(3, 45), marks=pytest.mark.slow)])
def test_a_sweep_finds_no_fault_and_all_advice_works(seeds):
    counts, found, _ = site_sweep(seeds)
    assert found == []
    assert counts["placed"] >= len(seeds) / 3


def test_the_sweeps_check_sees_a_game_out_of_place():
    case = rectangle(9, 9, "hopscotch", "hopscotch")
    found = placed(case.request())
    assert not list(faults(case, found))
    assert "hopscotch is too near hopscotch-2" in faults(case, found._replace(fits=[found.fits[0]] * 2))
    assert "hopscotch is too near a wall" in faults(case._replace(clearance=4), found)


@pytest.mark.parametrize(
    ("area", "less", "sizes"),
    [
        ("7x7m", "7x6.99m", [(3000, 3000)] * 4),
        # Only a pinwheel fits.
        ("9x9m", "8.99x8.99m", [(5000, 3000)] * 4 + [(1000, 1000)]),
        (
            "11x7m",
            "10.99x7m",
            [(7000, 3000), (3000, 3000), (1000, 7000), (1000, 3000), (3000, 1000), (7000, 1000)],
        ),
    ],
)
def test_a_packing_with_nothing_to_spare_is_found(area, less, sizes):
    claims, site = [block(*size) for size in sizes], area_site(area)
    found = paints(site, claims)
    assert all(site.outline.buffer(0.01).contains(each) for each in found)
    assert min(one.distance(two) for at, one in enumerate(found) for two in found[:at]) > 999.99
    assert misfit(area_site(less), claims) is not None


def test_a_roomy_yard_gets_an_even_upright_row_in_its_middle():
    site, claims = area_site("30x10m"), [block(2000, 4000, 1500), block(3000, 3000), block(2500, 2500, 1500)]
    boxes = [Box(*each.bounds) for each in paints(site, claims)]
    assert {lie.degrees for lie in arrange(site, claims)} == {0}
    assert len({each.bottom for each in boxes}) == 1
    assert boxes[1].left - boxes[0].right == boxes[2].left - boxes[1].right == 1500
    assert boxes[0].left == pytest.approx(30_000 - boxes[2].right, abs=100)


def test_a_queue_may_lie_in_the_clear_strip_but_not_outside():
    def yard(clearance):
        side = 3 + 2 * clearance
        return read_site(as_file(f'width = {side}\ndepth = {side}\nclearance = "{clearance}m"', "site.toml"))

    assert misfit(yard(1.5), [block(3000, 3000, 1500)]) is None
    assert misfit(yard(1.4), [block(3000, 3000, 1500)]) == 0


def test_a_fixed_game_with_a_free_turn_takes_one_that_leaves_its_queue():
    site, claims = area_site("9x9m"), [block(2000, 2000, 1500, placing=Placing((1500, 1500)))]
    assert queue_lacks(site, claims, lies := arrange(site, claims)) == [0]
    assert lies[0].degrees in (90, 180)


def test_a_fixed_short_queue_is_told_and_kept():
    case = rectangle(12, 12, SMALL_BOARD | {"centre": [3, 3], "turn": 0}, "hopscotch")
    found = placed(case.request())
    (warning,) = found.warnings
    assert (warning.key, warning.values["length"]) == ("placing.short_queue", pytest.approx(0.68, abs=0.011))
    assert found.fits[0].corners[0] == (1000, 1000)


@pytest.mark.parametrize(("start", "north", "way"), [("left", None, -1), ("north", 90, -1), ("top", 90, 1j)])
def test_a_start_faces_what_its_table_names(start, north, way):
    found = placed(
        rectangle(20, 20, SMALL_BOARD, {"kind": "hopscotch", "start": start}, north=north).request()
    )
    paint, queue, *_ = on_site(found.layouts[1], found.fits[1].corners)
    step = complex(*queue.centroid.coords[0]) - complex(*paint.centroid.coords[0])
    assert step / abs(step) == pytest.approx(way, abs=0.01)


def test_north_is_given_or_taken_from_a_turn_or_assumed():
    def turned(north, *turns):
        site = read_site(rectangle(9, 9, north=north).request().site)
        claims, warnings = facing_north(
            site, [block(9, 9, placing=Placing(turn=each), faces_north=True) for each in turns]
        )
        return [each.placing.turn for each in claims], [each.key for each in warnings]

    assert turned(330, None, -30) == ([330, 330], [])
    assert turned(None, None, 40) == ([40, 40], [])
    assert turned(None, None) == ([0], ["placing.north_assumed"])
    for north, turns in ((30, [40]), (None, [10, 20])):
        with pytest.raises(boardgen.BoardgenError, match="must point north"):
            turned(north, *turns)


def test_fixed_games_that_clash_are_named_with_their_distance_and_a_place_that_works():
    tables = [{"kind": "hopscotch", "width": 1, "centre": [x, 6], "turn": 0} for x in (5, 6.6)]
    case = rectangle(12, 12, *tables)
    facts = said(message := refused(case))
    assert (facts["placing.too_near"]["game"], facts["placing.too_near"]["other"]) == (
        "Hopscotch 2",
        "Hopscotch",
    )
    assert 0.5 <= facts["placing.too_near"]["gap"] <= 0.6
    assert facts["placing.too_near"]["gap"] + facts["placing.nearest_place"]["away"] == pytest.approx(
        1, abs=0.03
    )
    ((moved, _),) = followed(case, message)
    assert not list(faults(moved, placed(moved.request())))


def test_a_fixed_game_that_leaves_no_room_is_advised_to_move():
    case = rectangle(8, 6, SMALL_BOARD, {"kind": "hopscotch", "width": 1, "centre": [4, 3.6], "turn": 0})
    assert said(refused(case))["placing.nearest_place"]["game"] == "Hopscotch"


@pytest.mark.slow
def test_advice_for_a_crowded_yard_makes_a_whole_kit():
    request = boardgen.YardRequest(area="8x6m", width="5m", markings="hopscotch,snakes,hopscotch,hopscotch")
    with pytest.raises(boardgen.BoardgenError) as error:
        boardgen.yard(request)
    advice = json.loads(json.dumps(error.value.message.advice))
    assert {"placing.smaller", "placing.left_out"} <= said(error.value.message).keys()
    assert all(boardgen.yard(changed(request, **each)).files for each in advice)


def test_a_board_with_no_size_takes_the_largest_squares_that_leave_room():
    case = rectangle(7, 5.5, "snakes", "hopscotch")
    side = placed(case.request(columns=10)).fits[0].side
    assert 300 < side < 500
    assert "placing.refused" in said(refused(case, columns=10, square=f"{side + 10}mm"))


def test_a_narrow_yard_gets_other_columns():
    request = (case := rectangle(20, 3.2, "snakes", "hopscotch")).request()
    assert choose_track(request).track.columns != 10
    assert (found := placed(request)).fits[0].side >= 400
    assert not list(faults(case, found))


@pytest.mark.slow
def test_a_track_goes_round_an_obstacle_beside_another_game():
    fixed = {"kind": "hopscotch", "width": 1, "centre": [8.9, 4.3], "turn": 0}
    case = rectangle(9.5, 6.8, "snakes", fixed, obstacles=[(3.5, 3.4, 0.2, 0.3)])
    plain, round_it = (placed(case.request(around_obstacles=each)) for each in (False, True))
    assert round_it.fits[0].side > plain.fits[0].side
    assert not list(faults(case, round_it))
    assert refused(case, around_obstacles=True, markings="hopscotch").key == "placing.no_track"


def test_with_no_site_all_games_lie_in_a_rectangle_that_is_just_large_enough():
    found = placed(boardgen.YardRequest(markings=",".join(kinds())))
    site = found.fits[0].site
    width, depth = site.outline.bounds[2:]
    assert not list(faults(rectangle(width / 1000, depth / 1000, *kinds()), found))
    laid = [on_site(layout, fit.corners)[:2] for layout, fit in zip(found.layouts, found.fits, strict=True)]
    used = Box(*shapely.total_bounds(laid))
    assert site.option == "markings"
    assert max(width - used.width, depth - used.height) < 1600


@pytest.mark.slow
def test_a_repaint_lands_on_the_same_places():
    site = rectangle(9, 6.5, "snakes", "hopscotch", "hopscotch", obstacles=[(6, 1, 0.2, 0.3)]).request().site
    first = survey(site=site, seed=1)
    again = survey(site=site, board=make("yard", site=site, seed=1).board, repaint=True)
    assert first.project.fit.side < 500
    assert [each.fit.corners for each in first.project.plots] == [
        each.fit.corners for each in again.project.plots
    ]


def test_a_board_table_with_no_board_is_told():
    site = as_file("width = 9\ndepth = 9\n[board]\nturn = 90", "site.toml")
    (warning,) = placed(boardgen.YardRequest(site=site, markings="hopscotch")).warnings
    assert warning.key == "placing.board_table_unused"
