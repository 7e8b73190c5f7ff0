import copy
import tomllib
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import groupby

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

import boardgen
from boardgen._api.jobs.yard_survey import work_out
from boardgen._api.requests import YardRequest
from boardgen._ground.supplies.paint import load_paint
from boardgen._ground.timetable.steps import minutes_on_site
from tests.support.making import as_file, make, refusal
from tests.support.yard_ground import REACH, out_of_reach
from tests.support.yard_kits import Yard, cases, yard_kit
from tests.support.yard_replay import Replay, bundled_paint

STYLES = ("lines", "chequer", "full")
WAYS = [("lines", "gaps"), ("chequer", "gaps"), ("full", "gaps"), ("chequer", "on-top"), ("full", "on-top")]
PAINTS = {name: bundled_paint(name) for name in ("polyurethane", "acrylic")}
PAINTS["hasty"] = PAINTS["polyurethane"] | {
    "touch_dry_hours": 1,
    "recoat_hours": 2,
    "soft_shoe_hours": 3,
    "longest_recoat_hours": 12,
    "pot_life_hours": 0.75,
}


@cache
def replay(style, method, width, squares, paint, crew, repaint=False):
    options = {"style": style, "method": method, "width": width, "squares": squares, "crew": crew}
    return Replay(Yard(options | {"paint": as_file(PAINTS[paint]), "repaint": repaint}), PAINTS[paint])


@pytest.mark.slow
@pytest.mark.parametrize(
    "case",
    [
        ("lines", "gaps", "2m", 100, "acrylic", 1),
        ("lines", "gaps", "8m", 49, "hasty", 6),
        ("lines", "on-top", "3m", 49, "polyurethane", 2),
        ("chequer", "gaps", "5m", 100, "polyurethane", 2),
        ("chequer", "on-top", "3m", 64, "hasty", 3),
        ("chequer", "on-top", "8m", 36, "acrylic", 4),
        ("full", "gaps", "3m", 100, "acrylic", 4),
        ("full", "gaps", "6m", 36, "hasty", 1),
        ("full", "on-top", "5m", 100, "polyurethane", 2),
        ("full", "on-top", "2m", 49, "hasty", 2),
        ("full", "on-top", "3m", 36, "polyurethane", 2, True),
        ("lines", "gaps", "3m", 36, "acrylic", 2, True),
    ],
    ids=lambda case: "-".join(map(str, case)),
)
def test_the_plan_can_be_followed(case):
    assert list(replay(*case).faults()) == []


@pytest.mark.parametrize("case", cases("drain", "small", "large", "full", "trail", "spiral"))
def test_other_yards_keep_the_rules(case):
    assert list(Replay(yard_kit(case)).faults()) == []


@pytest.mark.slow
def test_the_five_metre_board_keeps_the_rules_and_stencils_every_number():
    yard = yard_kit("usual")
    assert list(Replay(yard).faults()) == []
    assert yard.kit["wet_placements"] == 2 * len(yard.board.names("number-"))


@pytest.mark.slow
@pytest.mark.parametrize(("style", "height"), [("lines", "10cm"), ("full", "12cm")])
def test_a_firms_own_digits_keep_the_rules(style, height):
    yard = Yard({"squares": 36, "square": "50cm", "style": style, "own_digits": height})
    assert list(Replay(yard).faults()) == []


def without(work):
    return lambda steps: [step for step in steps if step["work"] != work]


def hurried(steps):
    return [step | {"day": 1, "from_h": at / 100, "to_h": (at + 1) / 100} for at, step in enumerate(steps)]


def changed(work, change):
    return lambda steps: [step | change(step) if step["work"] == work else step for step in steps]


def closing_in(steps):
    """Each day's bands from both edges to the middle."""
    days = (list(own) for _, own in groupby(steps, lambda step: step["day"]))
    return [
        step | {key: slot[key] for key in ("from_h", "to_h")}
        for own in days
        for slot, step in zip(
            own, sorted(own, key=lambda each: -abs(each.get("zone_mm", [0, 0])[1] - 2500)), strict=True
        )
    ]


def traced_first(steps):
    return [step | {"day": 0} for step in steps if step["work"] == "trace"] + without("trace")(steps)


def late(step):
    return {"from_h": step["from_h"] + 3, "to_h": step["to_h"] + 3}


SPOILT = {
    "paint has no room to kneel": closing_in,
    "paint has no room to stand": hurried,
    "trace has no room to kneel": hurried,
    "tape is laid on soft paint": hurried,
    "goes on wet paint": hurried,
    "lies on wet paint": hurried,
    "meets a wet colour": hurried,
    "the ground is wet": hurried,
    "tape covers a chalk outline": traced_first,
    "hides snake": traced_first,
    "has no outline": without("trace"),
    "tape stays overnight": without("untape"),
    "painted without tape": without("tape"),
    "a coat that is too old": without("scuff"),
    "packed unwashed": without("wash"),
    "sets in the tools": changed("wash", late),
    "outlives its pot life": changed("paint", lambda step: {"to_h": step["to_h"] + 2}),
    "no unloading": without("unload"),
    "no packing": without("pack"),
    "no meal": lambda steps: changed("pack", late)(without("meal")(steps)),
    "without grit": without("grit"),
    "grit falls on dry paint": changed("grit", late),
    "stands idle": changed("pack", late),
    "out of its hours": changed("pack", late),
    "more than the crew": changed("paint", lambda step: {"painters": 3}),
    "misses a coat": changed("paint", lambda step: {"parts": step["parts"][:1]}),
}


@pytest.mark.slow
@pytest.mark.parametrize("fault", SPOILT)
def test_the_replay_catches_a_spoilt_schedule(fault):
    sound = replay("full", "on-top", "5m", 100, "polyurethane", 2)
    assert any(
        fault in each for each in sound.faults(SPOILT[fault](copy.deepcopy(sound.yard.kit["schedule"])))
    )


def test_the_replay_wants_room_to_kneel_and_a_way_off():
    def is_shut_in(*wet):
        boxes = [shapely.box(*each) for each in ((0, 2000, 5000, 5000), *wet)]
        return out_of_reach(shapely.box(2000, 2000, 2400, 2400), boxes, REACH)

    assert not is_shut_in((0, 0, 5000, 1500))
    assert is_shut_in((0, 0, 5000, 1600))
    assert is_shut_in((0, 0, 5000, 1500), (0, 0, 900, 5000), (4100, 0, 5000, 5000))


def test_kit_json_counts_the_time_on_site():
    kit = yard_kit("drain").kit
    days = [list(own) for _, own in groupby(kit["schedule"], lambda step: step["day"])]
    hours = kit["crew"] * sum(own[-1]["to_h"] - own[0]["from_h"] for own in days)
    assert (kit["site_days"], kit["days"]) == (len(days), days[-1][0]["day"])
    assert hours - 1e-3 <= kit["site_hours"] < hours + 0.5


@pytest.mark.slow
@pytest.mark.parametrize(("style", "method"), WAYS)
def test_less_work_never_takes_more_days(style, method):
    def assert_rising(projects):
        days = [each.days for each in projects]
        assert days == sorted(days)

    requests = (YardRequest(width=f"{width}m", style=style, method=method) for width in range(2, 9))
    boards = [work_out(request).project for request in requests]
    for paint, crew in (("polyurethane", 2), ("acrylic", 4)):
        system = load_paint(paint)
        sized = [replace(board, system=system, crew=crew) for board in boards]
        assert_rising(sized)
        assert_rising([replace(sized[3], crew=each) for each in (6, 4, 3, 2, 1)])
        assert_rising(
            [replace(sized[3], system=system.model_copy(update={"coats": each})) for each in (1, 2, 3)]
        )


@pytest.mark.slow
def test_a_soft_shoe_time_wins_days_and_no_day_is_a_scrap():
    usual, hasty = project(), project(paint=as_file(PAINTS["hasty"]))
    assert hasty.days < usual.days
    assert min(minutes_on_site(usual.steps).values()) > 45


@pytest.mark.slow
@pytest.mark.parametrize(
    ("width", "paint", "crew", "days"), [("5m", "polyurethane", 2, 8), ("3m", "acrylic", 4, 6)]
)
def test_faces_and_marks_get_no_days_of_their_own(width, paint, crew, days):
    own = work_out(YardRequest(width=width, style="full", paint=paint, crew=crew)).project
    assert own.days == days
    assert min(minutes_on_site(own.steps).values()) > 75


@pytest.mark.slow
def test_tape_is_bought_for_every_coat():
    own = project()
    tape = next(each for each in own.materials if each.kind == "tape")
    assert tape.needed == pytest.approx(
        1.1 * 2 * own.coats * own.painting.line_centres.length / 1000, rel=1e-3
    )


@pytest.mark.parametrize(
    ("key", "hours", "other"),
    [
        ("soft_shoe_hours", 30, "walk_hours"),
        ("soft_shoe_hours", 1, "touch_dry_hours"),
        ("longest_recoat_hours", 5, "recoat_hours"),
    ],
)
def test_drying_times_that_disagree_are_refused_by_name(key, hours, other):
    told = refusal("yard", width="5m", paint=as_file(PAINTS["polyurethane"] | {key: hours}))
    assert f"{key} ({hours})" in told
    assert f" {other} (" in f" {told}"


def test_a_paint_file_without_those_times_opens_whatever_its_others_are():
    odd = load_paint(as_file({"name": "Odd", "coverage": 5, "touch_dry_hours": 9, "walk_hours": 3}))
    assert odd.tread_hours == 3


@pytest.mark.slow
@settings(max_examples=14, derandomize=True, deadline=None)
@given(
    st.sampled_from(STYLES),
    st.sampled_from(["polyurethane", "acrylic"]),
    st.sampled_from([("2m", 25), ("3m", 49), ("5m", 100), ("9m", 36)]),
    st.integers(1, 6),
    st.booleans(),
)
def test_what_is_bought_covers_what_is_mixed(style, paint, size, crew, repaint):
    request = YardRequest(
        width=size[0], squares=size[1], style=style, paint=paint, crew=crew, repaint=repaint
    )
    project, mixed = work_out(request).project, Counter()
    for step in project.steps:
        mixed["primer" if step.work == "prime" else step.colour] += step.base_ml / 1000
        mixed["hardener"] += step.hardener_ml / 1000
    bought = {each.colour or each.kind: each for each in project.materials}
    for item, litres in (+mixed).items():
        assert sum(size * count for size, count in bought[item].packs.items()) >= litres - 1e-9, item
    for paint in (each for each in project.materials if each.colour):
        assert mixed[paint.colour] * (1 + project.system.hardener) >= paint.mixed - 1e-3


def test_kit_json_gives_what_is_mixed_and_bought():
    kit = yard_kit("drain").kit
    for colour in kit["colours"]:
        batches = sum(
            step.get("base_ml", 0) for step in kit["schedule"] if step.get("colour") == colour["name"]
        )
        assert batches / 1000 == pytest.approx(colour["mixed_litres"])
        assert colour["mixed_litres"] <= colour["bought_litres"]


def with_speeds(**speeds):
    return as_file(tomllib.loads(boardgen.template("prices").data.decode()) | {"speeds": speeds})


def project(**options):
    return work_out(YardRequest(squares=36, square="50cm", **options)).project


@pytest.mark.slow
def test_more_painters_finish_sooner_until_there_is_no_room():
    alone, pair = (project(paint="acrylic", crew=crew) for crew in (1, 2))
    assert (pair.days, pair.steps[-1].end) < (alone.days, alone.steps[-1].end)
    # The second painter also unloads and packs, for half an hour a day.
    assert pair.labour_hours == pytest.approx(alone.labour_hours + pair.site_days / 2, abs=1)
    assert "Only 5 painters" in make("yard", squares=36, square="50cm", crew=12).warnings[0]


@pytest.mark.slow
def test_a_firms_own_speeds_and_hours_change_the_timetable():
    slow = project(prices=with_speeds(brush_edge_m_per_hour=10, hours_a_day=5))
    assert slow.labour_hours > 1.5 * project().labour_hours
    assert max(step.end for step in slow.steps) <= 300


@pytest.mark.slow
def test_a_short_pot_life_splits_a_large_square_into_batches():
    paint = as_file({"name": "Quick", "coverage": 6, "hardener": 0.25, "pot_life_hours": 0.25})
    steps = work_out(YardRequest(squares=12, width="12m", style="full", paint=paint)).project.steps
    painted = [step for step in steps if step.work == "paint"]
    assert max(step.end - step.start for step in painted) <= 9
    assert sum("fill-1" in step.parts and step.coat == 1 for step in painted) > 1


def test_work_without_end_is_refused():
    paint = as_file({"name": "Quick", "coverage": 6, "pot_life_hours": 0.05})
    prices = with_speeds(brush_edge_m_per_hour=0.5)
    assert "speeds" in refusal("yard", width="15m", paint=paint, prices=prices)
