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


def test_a_jumps_start_says_where_it_leads_and_is_darker_than_its_end(mono):
    pairs = [name.split("-")[1:] for name in mono.names("snake-", "ladder-")]
    for start, end in pairs:
        (sign,) = (each for each in mono.root.iter() if each.get("id") == f"sign-{start}")
        assert [each.get("aria-label") for each in sign.iter() if each.get("aria-label")] == [end]
    fills = {str(square): mono.paths(f"square-{square}")[0].fill.hex for square in range(1, 31)}
    starts, ends = ({fills[square] for square in each} for each in zip(*pairs, strict=True))
    others = {fill for square, fill in fills.items() if not any(square in pair for pair in pairs)}
    assert not (starts | ends) & others
    (start,), (end,) = ([int(fill[1:3], 16) for fill in each] for each in (starts, ends))
    assert 255 - end < (255 - start) / 2


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_signs_arrow_points_up_for_a_ladder_and_down_for_a_snake_even_on_a_spiral(seed):
    drawing = Drawing(lesson(shape="spiral", seed=seed))
    for kind, start, _ in (name.split("-") for name in drawing.names("snake-", "ladder-")):
        corners = [(each.end.x, each.end.y) for each in drawing.paths(f"sign-{start}")[1]]
        # The arrow is widest at the base of its head, and pointed at one end only. In SVG, y runs down.
        heights = sorted(y for _, y in set(corners))
        assert (heights[1] - heights[0] > 0.1) == (kind == "ladder")


@sweep("shape", ["spiral", "grid", "trail"], quick=[0])
def test_arrows_point_from_each_square_to_the_next(shape):
    drawing = Drawing(lesson(shape=shape, seed=1))
    squares = {number: drawing.area(f"square-{number}") for number in range(1, 31)}
    arrows = shapely.get_parts(drawing.area("steps"))
    led_from = []
    for arrow in arrows:
        corners = [complex(*each) for each in arrow.simplify(0.05).exterior.coords[:3]]
        middle = sum(corners) / 3
        # The tip is the corner nearest to the middle of so blunt a triangle.
        tip = min(corners, key=lambda corner: abs(corner - middle))
        reach = (tip - middle) / abs(tip - middle) * SIDE * 0.49
        behind, ahead = (
            min(squares, key=lambda number: squares[number].distance(shapely.Point(at.real, at.imag)))
            for at in (middle - reach, middle + reach)
        )
        assert ahead == behind + 1
        led_from.append(behind)
    assert sorted(led_from) == list(range(1, 30))
