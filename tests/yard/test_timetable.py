import copy
import re
import tomllib
from collections import Counter
from functools import cache

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

import boardgen
from boardgen._api.jobs.yard_survey import work_out
from boardgen._api.requests import YardRequest
from boardgen._drawing.box import Box
from boardgen._ground.timetable.footing import Footing
from tests.support.making import as_file, make, refusal
from tests.support.yard_kits import Yard, cases, slow, yard_kit
from tests.support.yard_replay import Replay

STYLES = ("lines", "chequer", "full")
CREWS = {"polyurethane": 2, "acrylic": 4}


@cache
def five_metres(style, paint):
    if (style, paint) == ("lines", "polyurethane"):
        return yard_kit("usual")
    return Yard({"width": "5m", "style": style, "paint": paint, "crew": CREWS[paint]})


@pytest.mark.parametrize("paint", ["polyurethane", slow("acrylic")])
@pytest.mark.parametrize("style", ["lines", slow("chequer"), slow("full")])
def test_the_five_metre_board_is_done_in_time_and_by_the_rules(style, paint):
    yard = five_metres(style, paint)
    assert yard.kit["days"] == yard.kit["schedule"][-1]["day"]
    assert yard.kit["days"] <= {"polyurethane": 3, "acrylic": 1}[paint] + (style != "lines")
    assert yard.kit["wet_placements"] == 2 * len(yard.board.names("number-")) <= 300
    assert Replay(yard).faults(every=15) == []


@pytest.mark.parametrize("case", cases("small", "large", "full", "trail", "spiral", "drain"))
def test_other_yards_keep_the_rules(case):
    assert Replay(yard_kit(case)).faults() == []


@pytest.mark.parametrize("case", cases("usual", "small", "trail", "drain"))
def test_everything_in_the_picture_gets_every_coat(case):
    yard = yard_kit(case)
    steps = [step for step in yard.kit["schedule"] if step["work"] == "paint"]
    names = {value: name for name, value in yard.hexes.items()}
    parts = [*yard.board.names("number-", "snake-", "ladder-", "fill-", "way-", "task-"), "start", "finish"]
    wanted = {
        (part, names[path.fill.hex])
        for part in parts
        for path in yard.board.paths(part)
        if path.fill.hex in names
    }
    strips = [name for name in yard.board.parts if re.fullmatch(r"(lines|walls)-\d+", name)]
    for coat in (1, 2):
        painted = {(part, step["colour"]) for step in steps if step["coat"] == coat for part in step["parts"]}
        assert {each for each in painted if each[0] not in strips} == wanted
        assert {part for part, _ in painted} >= set(strips)


@pytest.mark.slow
def test_the_replay_finds_each_kind_of_fault():
    yard = five_metres("full", "polyurethane")
    hurried, hour = copy.deepcopy(yard.kit["schedule"]), 0
    for step in hurried:
        step |= {"day": 1, "from_h": hour, "to_h": (hour := hour + 0.1)}
    hurried[-1]["to_h"] += 2
    faults = " ".join(Replay(yard, hurried).faults(every=40))
    for fault in (
        "primer is wet",
        "goes on wet paint",
        "lies on wet paint",
        "out of reach",
        "no way out",
        "pot life",
    ):
        assert fault in faults


def test_the_plan_prints_each_step():
    yard = yard_kit("usual")
    text = " ".join(yard.plan_text.split())
    for step in yard.kit["schedule"]:
        times = "–".join(
            "{:02}:{:02}".format(*divmod(round((8 + step[end]) * 60), 60)) for end in ("from_h", "to_h")
        )
        row = text.split(f"Day {step['day']} ")[1].split(times)[1].split("□")[0]
        if step["work"] == "paint":
            assert f"{step['colour']}. coat {step['coat']}" in row
            assert f"{step['base_ml']} + {step['hardener_ml']}" in row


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
        batches = sum(step["base_ml"] for step in kit["schedule"] if step.get("colour") == colour["name"])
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
    assert pair.labour_hours == pytest.approx(alone.labour_hours, abs=1)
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


@pytest.mark.parametrize(("ring", "is_reached"), [(300, True), (900, False)])
def test_a_dry_island_is_reached_over_a_narrow_ring_only(ring, is_reached):
    footing, island = Footing(Box(0, 0, 5000, 5000), 500), shapely.box(2000, 2000, 3000, 3000)
    wet = footing.cells(island.buffer(ring) - island)
    assert bool(footing.cells(shapely.Point(2510, 2510).buffer(5)) & footing.within_reach(wet)) == is_reached
