"""A lesson's jumps and way, measured on the drawn shapes."""

from itertools import count, cycle, product

import pytest
import shapely

from tests.support.making import SAMPLES, make
from tests.support.svg_reading import Drawing, lesson_faults
from tests.support.sweeps import sweep

SIDE = 29
THEMES = ["plain", "meadow", "sea", "space", "castle", "jungle", "farm", "winter", "night", "carnival"]
TASKS = ["add:20", SAMPLES / "tasks" / "conversation.txt", "clock", SAMPLES / "tasks" / "good-deeds.csv"]
LESSONS = [
    {"squares": squares, "shape": shape, "seed": seed, "theme": theme, "tasks": tasks, "mono": is_mono}
    for (squares, shape, _), seed, theme, tasks, is_mono in zip(
        product((30, 36, 42, 20, 56), ("grid", "spiral", "trail"), range(2)),
        count(),
        cycle(THEMES),
        cycle(TASKS),
        cycle([False, True, False, False, True, False, False]),
    )
]


def drawn(**options):
    return make("svg", square=f"{SIDE}mm", **options).files[0].data


def lesson(tasks="add:20", squares=30, **options):
    is_deeds = tasks == TASKS[-1]
    return drawn(tasks=tasks, squares=squares, **options, **({} if is_deeds else {"task_squares": "all"}))


@sweep("options", LESSONS, quick=[0], ids=lambda each: "{squares}-{shape}-{seed}-{theme}".format(**each))
def test_a_lesson_has_no_contact_and_every_end_is_in_its_square(options):
    assert lesson_faults(lesson(**options)) == []


@sweep("path", ["boards/format-2-lesson.json", "release-2/lesson.json"], quick=[1])
def test_a_stored_lesson_has_none_either(path):
    assert lesson_faults(drawn(board=SAMPLES / path)) == []


@pytest.mark.slow
def test_a_crowded_lesson_has_none_either():
    data = lesson(squares=36, snakes=5, ladders=5, seed=1, theme="plain")
    assert len(Drawing(data).names("snake-", "ladder-")) == 10
    assert lesson_faults(data) == []


@pytest.fixture(scope="module")
def mono():
    return Drawing(lesson(mono=True, seed=1))


def test_jumps_are_a_sixth_of_a_square_wide_or_more(mono):
    for name in mono.names("snake-", "ladder-"):
        start = mono.area(f"square-{name.split('-')[1]}")
        body = mono.ink(name).buffer(SIDE * 0.12).buffer(-SIDE * 0.12) - start
        assert not body.buffer(-SIDE / 12).is_empty, name


def test_a_ladders_rungs_are_far_apart(mono):
    for name in mono.names("ladder-"):
        holes = [shapely.Polygon(ring).area for ring in mono.ink(name).interiors]
        assert min(holes) > (SIDE * 0.11) ** 2, name


def test_a_jumps_start_says_where_it_leads_and_only_its_squares_are_tinted(mono):
    pairs = [name.split("-")[1:] for name in mono.names("snake-", "ladder-")]
    for start, end in pairs:
        (sign,) = (each for each in mono.root.iter() if each.get("id") == f"sign-{start}")
        assert [each.get("aria-label") for each in sign.iter() if each.get("aria-label")] == [end]
    fills = {str(square): mono.paths(f"square-{square}")[0].fill.hex for square in range(1, 31)}
    tinted = {square for square, fill in fills.items() if fill == fills[pairs[0][0]]}
    assert tinted == {square for pair in pairs for square in pair}


@sweep("shape", ["spiral", "grid", "trail"], quick=[0])
def test_arrows_point_from_each_square_to_the_next(shape):
    drawing = Drawing(lesson(shape=shape, seed=1))
    squares = {number: drawing.area(f"square-{number}") for number in range(1, 31)}
    arrows = shapely.get_parts(drawing.area("steps"))
    for arrow in arrows:
        shares = {number: (arrow & area).area for number, area in squares.items() if arrow.intersects(area)}
        # Most of a triangle lies at its base.
        behind, ahead = sorted(shares, key=shares.get, reverse=True)
        assert ahead == behind + 1
    assert len(arrows) >= 22
