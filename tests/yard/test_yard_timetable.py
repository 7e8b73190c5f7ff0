"""One timetable, one shopping list and one kit.json for several games."""

import copy
import math
import random
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import groupby

import pytest
import shapely

from boardgen._api.jobs.yard_survey import work_out
from boardgen._api.requests import YardRequest
from boardgen._ground.pose import pose
from boardgen._ground.supplies.paint import load_paint
from boardgen._ground.timetable import effort
from boardgen._ground.timetable.diary import Diary
from boardgen._ground.timetable.planner import Laid, timetable
from boardgen._ground.timetable.stints import Chore, Place, Stint
from boardgen._markings import catalogue
from tests.support.making import SAMPLES, as_file
from tests.support.yard_ground import transformed
from tests.support.yard_kits import Yard, yard_kit
from tests.support.yard_replay import Replay, bundled_paint
from tests.yard.test_timetable import PAINTS, WAYS, changed, hurried, traced_first, without

KINDS = [kind for kind in catalogue.kinds() if kind != "snakes"]
CREWS = [("polyurethane", 2), ("acrylic", 4)]
TURNED = {
    "format": 3,
    "outline": [[0, 0], [22, 0], [22, 16], [0, 16]],
    "marking": [
        {"kind": "snakes", "width": "3m", "centre": [5, 5], "turn": 10},
        {"kind": "hopscotch", "centre": [10, 6], "turn": 100},
        {"kind": "four-square", "centre": [16, 10], "turn": 35},
        {"kind": "clock", "centre": [6, 11], "turn": 200},
    ],
}


@cache
def turned():
    return Replay(Yard({"site": as_file(TURNED), "squares": 36}))


@cache
def pair():
    return Yard({"markings": "hopscotch,target"})


@cache
def four_games():
    return work_out(YardRequest(markings="snakes,hopscotch,hundred-square,clock")).project


def with_crew(project, paint, crew):
    return replace(project, system=load_paint(paint), crew=crew)


def test_two_games_keep_the_rules():
    assert list(Replay(pair()).faults()) == []


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_every_game_alone_keeps_the_rules(kind):
    assert list(Replay(Yard({"markings": kind})).faults()) == []


@pytest.mark.slow
def test_turned_games_keep_the_rules():
    assert list(turned().faults()) == []


@pytest.mark.slow
@pytest.mark.parametrize(("name", "beside"), [("shield", []), ("badge", ["compass"])])
def test_a_crest_keeps_the_rules(name, beside):
    crest = as_file((SAMPLES / f"crests/{name}.svg").read_bytes(), f"{name}.svg")
    assert list(Replay(Yard({"markings": [(crest, "2m"), *beside]})).faults()) == []


@pytest.mark.slow
def test_a_repaint_traces_nothing_that_it_has_no_template_for():
    crest = as_file((SAMPLES / "crests/shield.svg").read_bytes(), "shield.svg")
    yard = Yard({"markings": ["clock", (crest, "2m")], "stencils": "none", "repaint": True})
    traced = {part for step in yard.kit["schedule"] if step["work"] == "trace" for part in step["parts"]}
    assert traced == {use["paints"] for stencil in yard.kit["stencils"] for use in stencil["uses"]}
    text = " ".join(yard.plan_text.split())
    assert text.count("Leave the old shapes on a field showing") > 1
    assert "close the gaps" not in text
    assert list(Replay(yard, bundled_paint("acrylic")).faults()) == []


def test_carrying_the_tins_to_another_game_takes_time():
    project = work_out(YardRequest(markings="hopscotch")).project
    diary = Diary.of(project.brief(project.plots[0]))
    for game in ("one", "one", "two", "two", "one"):
        diary.write(Stint(Place(game, 2), [Chore("prime", 20)], 10))
    assert [end - start for start, end in diary.spans.values()] == [10, 10, 13, 10, 13]


def seeded_yard(seed):
    chance = random.Random(seed)
    paint, (style, method) = PAINTS[list(PAINTS)[seed % 3]], chance.choice(WAYS)
    board = {"style": style, "method": method, "squares": 36} if seed % 2 else {}
    games = ["snakes"] * bool(board) + chance.sample(KINDS, chance.randint(2, 3))
    options = {"markings": ",".join(games), "crew": chance.choice([1, 2, 4, 8]), "repaint": seed % 4 == 3}
    return Replay(Yard(options | board | {"paint": as_file(paint)}), paint)


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 3, 8])
def test_seeded_yards_keep_the_rules(seed):
    assert list(seeded_yard(seed).faults()) == []


def only_in(game, spoil):
    """The other games' steps stay as they are."""

    def spoilt(steps):
        own = spoil([step for step in steps if step.get("marking") == game])
        others = [step for step in steps if step.get("marking") != game]
        return sorted(own + others, key=lambda step: (step["day"], step["from_h"]))

    return spoilt


def batches_of_one_game(steps):
    return [step | {"base_ml": 0} if step.get("marking") == "clock" else step for step in steps]


def washed_late(steps):
    return [*steps[:-1], steps[-1] | {"work": "clean", "marking": "clock"}]


SPOILT = {
    "paint comes before chalk in hopscotch": only_in("hopscotch", without("chalk")),
    "chalk comes before prime in clock": only_in("clock", without("prime")),
    "prime comes before set_up in clock": only_in("clock", without("set_up")),
    "the ground is wet": only_in("four-square", without("clean")),
    "washed beside fresh work": washed_late,
    "without grit": only_in("clock", without("grit")),
    "painted without tape": only_in("four-square", without("tape")),
    "tape stays overnight": only_in("four-square", without("untape")),
    "tape is laid on soft paint": only_in("four-square", hurried),
    "tape covers a chalk outline": only_in("four-square", traced_first),
    "hides four-square": only_in("four-square", traced_first),
    "has no outline": only_in("clock", without("trace")),
    "goes on wet paint": only_in("hopscotch", hurried),
    "no room to kneel": only_in("clock", hurried),
    "misses a coat": only_in("clock", lambda steps: [step for step in steps if step.get("coat") != 2]),
    "outlives its pot life": batches_of_one_game,
    "is in another game": only_in("clock", changed("paint", lambda step: {"marking": "hopscotch"})),
    "hopscotch is crowded": only_in("hopscotch", changed("paint", lambda step: {"painters": 6})),
}


@pytest.mark.slow
@pytest.mark.parametrize("fault", SPOILT)
def test_the_replay_catches_a_spoilt_yard(fault):
    schedule = SPOILT[fault](copy.deepcopy(turned().yard.kit["schedule"]))
    assert any(fault in each for each in turned().faults(schedule))


@pytest.mark.slow
def test_the_replay_sees_a_neighbours_wet_paint():
    replay = Replay(pair())
    first, second = replay.games.values()
    # One game's primer now covers the other's ground too.
    first.ground = first.ground | second.ground.buffer(1000)
    steps = copy.deepcopy(pair().kit["schedule"])
    prime = next(each for each in steps if each["work"] == "prime" and each["marking"] == first.name)
    own = [each for each in steps if each.get("marking") == second.name]
    at = next(index for index, each in enumerate(own) if each["work"] == "chalk")
    times = {key: own[at][key] for key in ("day", "from_h", "to_h")}
    assert "chalk has no room to kneel" not in set(replay.faults(own))
    assert "chalk has no room to kneel" in set(replay.faults([*own[:at], prime | times, *own[at:]]))


@pytest.mark.slow
@pytest.mark.parametrize(("paint", "crew"), CREWS)
def test_four_games_take_little_longer_than_the_slowest(paint, crew):
    whole = with_crew(four_games(), paint, crew)
    alone = [whole.with_plots(each).days for each in whole.plots]
    assert max(alone) <= whole.days <= max(alone) + 2
    assert whole.days < sum(alone) / 2
    growing = [whole.with_plots(*whole.plots[:count]).days for count in range(1, 5)]
    assert growing == sorted(growing)


@pytest.mark.slow
def test_a_game_that_fills_anothers_waits_does_not_shorten_the_job():
    whole = with_crew(four_games(), as_file(PAINTS["hasty"]), 4)
    assert whole.days >= max(whole.with_plots(each).days for each in whole.plots)


@pytest.mark.slow
def test_games_share_batches_and_keep_all_their_own_work():
    whole, mixed_in, shared = four_games(), {}, 0
    for step in (each for each in whole.steps if each.work == "paint"):
        if step.base_ml:
            mixed_in[step.colour] = step.plot
        shared += mixed_in[step.colour] != step.plot
    assert shared

    def work(steps):
        found = Counter()
        for step in steps:
            found[step.plot, step.colour] += step.area
            found[step.plot, "tape"] += step.tape_m
        return +found

    alone = [step for each in whole.plots for step in whole.with_plots(each).steps]
    assert work(whole.steps) == pytest.approx(work(alone))
    assert [work for work, _ in groupby(step.work for step in whole.steps)].count("fence") == 1


@pytest.mark.slow
def test_each_game_is_bought_for_by_its_own_rule():
    def needs(project):
        return Counter({each.kind: each.needed for each in project.materials})

    whole = four_games()
    alone = [needs(whole.with_plots(each)) for each in whole.plots]
    for kind in ("primer", "grit", "tape"):
        assert needs(whole)[kind] == pytest.approx(sum(each[kind] for each in alone), rel=1e-3)


def test_a_game_without_lines_buys_no_tape():
    assert "tape" not in pair().files["materials.csv"].decode().lower()


def test_an_arc_takes_longer_to_chalk_than_a_straight_line():
    project = work_out(YardRequest(markings="hopscotch")).project

    def minutes(guide):
        painting = replace(project.painting, guides=shapely.MultiLineString([guide]))
        return effort.chalking_minutes(replace(project.brief(project.plots[0]), painting=painting))

    ring = shapely.LineString(shapely.Point(0, 0).buffer(2000).exterior)
    assert minutes(ring) > 2 * minutes(shapely.LineString([(0, 0), (ring.length, 0)])) > 0


def test_nobody_kneels_on_a_close_neighbours_wet_paint():
    project = work_out(YardRequest(markings="hopscotch")).project
    brief = project.brief(project.plots[0])
    games = {"near": Laid(brief, pose()), "far": Laid(brief, pose((brief.painting.extent.height + 200) * 1j))}
    steps = timetable(brief, games)
    wet = [(each.day * 1440 + each.end) for each in steps if each.plot == "near" and each.work == "paint"]
    lowest = [each for each in steps if each.plot == "far" and each.zone and each.zone.bottom < 200]
    assert lowest
    for step in lowest:
        assert not any(0 <= step.day * 1440 + step.start - end < 1440 for end in wet)


def test_the_board_alone_is_listed_as_a_marking():
    kit = yard_kit("usual").kit
    (marking,) = kit["markings"]
    assert marking["kind"] == "snakes"
    assert marking["footprint_mm"] == [[0, 0], [5000, 0], [5000, 5000], [0, 5000]]
    assert not any("marking" in step for step in kit["schedule"])


def test_games_with_no_board_claim_no_grid():
    assert not {"width_mm", "square_mm", "diagonal_mm", "footprint_mm", "origin_mm"} & pair().kit.keys()
    assert all(each["width_mm"] > 0 for each in pair().kit["markings"])


@pytest.mark.slow
def test_kit_json_puts_turned_games_where_board_svg_has_them():
    replay, kit = turned(), turned().yard.kit
    assert (kit["width_mm"], kit["footprint_mm"]) == (3000, kit["markings"][0]["footprint_mm"])
    for marking, asked in zip(kit["markings"], TURNED["marking"], strict=True):
        (ax, ay), (bx, by), *_ = marking["corners_mm"]
        assert math.degrees(math.atan2(by - ay, bx - ax)) % 360 == pytest.approx(asked["turn"], abs=0.02)
        paint = shapely.union_all(
            [replay.yard.board.area(each) for each in replay.games[marking["name"]].parts]
        )
        assert (
            shapely.Polygon(marking["ground_mm"]).buffer(2).covers(transformed(paint, marking["svg_to_site"]))
        )
    keys = {(step["marking"], key) for step in kit["schedule"] for key in step if key.startswith("zone")}
    assert {game for game, key in keys if key == "zone_mm"} == {"snakes", "hopscotch"}
    assert {game for game, key in keys if key == "zone_corners_mm"} == {"hopscotch", "four-square", "clock"}
    stencilled = [part for part, method in replay.methods.items() if method == "stencil"]
    assert kit["wet_placements"] == 2 * len(stencilled) > 2 * 36


@pytest.mark.slow
def test_day_pages_name_the_game_and_the_batch_that_runs_on():
    text = " ".join(turned().yard.plan_text.split())
    for told in ("Hopscotch · Set out", "it also serves:", "Batch from:", "brush and roller"):
        assert told in text
