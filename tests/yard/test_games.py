"""The bundled games: what board.svg shows, and whether a crew can make it with chalk and string."""

import cmath
import math
import random
import re
from functools import cache
from itertools import combinations, pairwise

import pytest
import shapely

from boardgen._common.errors import BoardgenError
from boardgen._common.wording import Wording, load_wording
from boardgen._drawing.shapes import placed, polygons
from boardgen._drawing.text.fonts import load_fonts
from boardgen._ground.painting.palette import GREEN
from boardgen._markings.catalogue import BOARD, kinds, marking_of, texts_of
from boardgen._markings.game import USUAL_PAINTS
from boardgen._markings.marking import Wish
from boardgen._markings.sketched.sketch import GAP, Arc, Straight
from tests.support.making import by_name, make
from tests.support.svg_reading import Drawing

GAMES = [kind for kind in kinds() if kind != BOARD]
LANGUAGES = ("en", "pl", "fi", "sv", "de", "es", "uk")
CASES = [(kind, width, "en") for kind in GAMES for width in marking_of(kind).widths]
CASES += [(kind, marking_of(kind).widths.least, "uk") for kind in ("alphabet", "compass")]
CASES += [("alphabet", marking_of("alphabet").widths.least, language) for language in ("pl", "fi")]
CASES += [(kind, random.Random(kind).randint(*marking_of(kind).widths[::2]), "en") for kind in GAMES]
fonts = cache(load_fonts)


def sketch_of(kind, width=None, language="en", **own):
    marking, table = marking_of(kind), load_wording(language).table
    words = Wording({**table, "language": table["language"] | own})
    return marking.sketch(Wish(width or marking.widths.usual, words, USUAL_PAINTS))


def chalk(guide):
    if isinstance(guide, Arc):
        turns = (math.radians(guide.start + guide.sweep * step / 180) for step in range(181))
        points = [guide.centre + cmath.rect(guide.radius, turn) for turn in turns]
    else:
        points = guide[:2]
    return shapely.LineString([(each.real, each.imag) for each in points])


def figures(sketch):
    return [placed(each.shape, each.at.real, each.at.imag, each.turn) for each in sketch.figures]


def inks(sketch):
    font = fonts().bold
    for each in sketch.letterings:
        outline = shapely.MultiPolygon(polygons(font.outline(each.text)))
        outline = placed(outline, -outline.envelope.centroid.x, -font.cap_height / 2)
        yield placed(outline, each.at.real, each.at.imag, each.turn, each.height / font.cap_height)


def assert_can_be_painted(sketch):
    chalked = shapely.union_all([chalk(each).buffer(2, 2) for each in sketch.guides + sketch.lines])
    assert [each.name for each in sketch.fields if not chalked.contains(each.shape.boundary)] == []
    painted = [each.shape.buffer(-GAP / 2) for each in sketch.fields]
    assert all(isinstance(each, shapely.Polygon) and each.area for each in painted)
    assert len(shapely.STRtree(painted).query(painted, "dwithin", GAP - 3).T) == len(painted)

    strips = [chalk(each).buffer(sketch.line_width / 2, cap_style="square") for each in sketch.lines]
    traced, lettered = figures(sketch), list(inks(sketch))
    footprint = sketch.layout.footprint.buffer(1)
    assert footprint.contains(painted + strips + traced + lettered).all()

    # What lies on top touches nothing else there, and has one ground: two layers are enough.
    edges = shapely.GeometryCollection([each.boundary for each in painted] + strips)
    assert shapely.distance(edges, traced).min(initial=99) > 3
    assert shapely.distance(edges, lettered).min() > 12
    assert len(shapely.STRtree(traced).query(traced or [None], "dwithin", 5).T) == len(traced)
    neighbours = shapely.STRtree(lettered + traced).query(shapely.envelope(lettered), "dwithin", 50)
    assert len(neighbours.T) == len(lettered)
    assert not any(each.shape.intersects(lettered).any() for each in sketch.fields if each.colour == GREEN)


@pytest.mark.parametrize(("kind", "width", "language"), CASES)
def test_a_game_can_be_painted_at_any_width(kind, width, language):
    sketch = sketch_of(kind, width, language)
    assert_can_be_painted(sketch)
    left, _, right, _ = sketch.layout.footprint.bounds
    assert right - left == pytest.approx(width + sketch.line_width * bool(sketch.lines), abs=5)
    names = [each.name for each in (*sketch.fields, *sketch.figures, *sketch.letterings)]
    assert len(set(names)) == len(names) and all(re.fullmatch("[a-z0-9-]+", each) for each in names)

    templates = {each.template: each.shape for each in sketch.figures}
    assert all(each.shape.equals_exact(templates[each.template], 0) for each in sketch.figures)
    for name, shape in templates.items():
        left, bottom, right, top = shape.bounds
        assert max(right - left, top - bottom) <= 720, name
        assert shape.buffer(-12.5).buffer(25).contains(shape), f"{name} has a stroke under 25 mm"


@pytest.mark.parametrize("kind", GAMES)
def test_nothing_is_chalked_twice_or_in_pieces(kind):
    straights = [each for each in sketch_of(kind).guides if isinstance(each, Straight)]
    for first, second in combinations(straights, 2):
        is_parallel = (
            abs(math.sin(cmath.phase((first.end - first.start) / (second.end - second.start)))) < 1e-6
        )
        assert not is_parallel or chalk(first).distance(chalk(second)) > 1


@pytest.mark.parametrize("kind", GAMES)
def test_usual_lettering_is_120_to_200_mm_high(kind):
    assert all(120 <= round(each.height) <= 200 for each in sketch_of(kind).letterings)


def test_what_the_games_ask_of_their_place():
    sketches = {kind: sketch_of(kind) for kind in GAMES}
    assert {kind for kind, each in sketches.items() if each.apart == 2000} == {"four-square", "target"}
    assert [kind for kind, each in sketches.items() if each.faces_north] == ["compass"]
    queues = {kind: each for kind, each in sketches.items() if each.start}
    assert set(GAMES) - set(queues) == {"clock", "compass", "hundred-square"}
    for each in queues.values():
        ahead, behind = each.start.door - 100 * each.start.out, each.start.front + 100 * each.start.out
        assert shapely.contains_xy(each.layout.footprint, ahead.real, ahead.imag)
        assert not shapely.contains_xy(each.layout.footprint, behind.real, behind.imag)


def places(kind, **options):
    """Each lettering's centre, by its text."""
    return {each.text: each.at for each in sketch_of(kind, **options).letterings}


def bearing(step):
    """Clockwise from the top, to the nearest five degrees."""
    return round((90 - math.degrees(cmath.phase(step))) / 5) * 5 % 360


def assert_hopscotch(at):
    rows = [round((at[number] - at[1]).imag / 450) for number in range(1, 11)]
    assert rows == [0, 1, 1, 2, 3, 3, 4, 5, 5, 6]
    assert all(at[left].real < at[1].real < at[left + 1].real for left in (2, 5, 8))


def assert_snail(at):
    assert all(250 < abs(at[number + 1] - at[number]) < 700 for number in range(1, 20))
    steps = [at[number + 1] - at[number] for number in range(1, 20)]
    assert all(cmath.phase(after / before) < 0 for before, after in pairwise(steps))


def assert_hundred_square(at):
    for number in range(100):
        assert at[number + 1] - at[1] == pytest.approx(400 * complex(number % 10, -(number // 10)), abs=15)


def assert_four_square(at):
    assert [bearing(at[number] - (at[1] + at[3]) / 2) for number in (1, 2, 3, 4)] == [225, 315, 45, 135]


def assert_clock(at):
    assert all(bearing(at[hour] - (at[6] + at[12]) / 2) == 30 * hour % 360 for hour in range(1, 13))


def assert_target(at):
    assert [round(abs(at[score] - at[10]) / 150) for score in (5, 2, 1)] == [3, 5, 7]


ORDERS = {
    "hopscotch": (assert_hopscotch, 10),
    "snail": (assert_snail, 20),
    "hundred-square": (assert_hundred_square, 100),
    "four-square": (assert_four_square, 4),
    "clock": (assert_clock, 12),
    "target": (assert_target, 4),
}
#: The usual least and most width, and the same for the length.
SIZES = {
    "hopscotch": (1000, 1200, 3700, 4200),
    "four-square": (3600, 3650) * 2,
    "hundred-square": (3000, 4050) * 2,
    "alphabet": (2200, 3500) * 2,
}


@pytest.mark.parametrize("kind", [pytest.param(each, marks=pytest.mark.slow) for each in GAMES])
def test_board_svg_shows_the_usual_size_and_order(kind):
    board = Drawing(by_name(make("yard", markings=kind))["board.svg"])
    left, top, right, bottom = shapely.total_bounds([board.area(each) for each in board.names(f"{kind}-")])
    narrowest, widest, shortest, longest = SIZES.get(kind, (2000, 3000) * 2)
    assert narrowest <= round(right - left) <= widest and shortest <= round(bottom - top) <= longest

    def centres(pattern):
        found = filter(None, (re.fullmatch(f"{kind}-{pattern}", each) for each in board.parts))
        return {
            each[1]: complex(*board.area(each[0]).envelope.centroid.coords[0]).conjugate() for each in found
        }

    if kind in ORDERS:
        check, count = ORDERS[kind]
        numbers = {int(number): at for number, at in centres(r"number-(\d+)").items()}
        assert len(numbers) == count
        check(numbers)
    else:
        assert len(centres(r"letter-(\w+)")) == {"alphabet": 26, "compass": 4}[kind]


@pytest.mark.parametrize("kind", ORDERS)
def test_numbers_are_in_order(kind):
    letterings = [each for each in sketch_of(kind).letterings if each.name == f"number-{each.text}"]
    check, count = ORDERS[kind]
    assert len(letterings) == count
    check({int(each.text): each.at for each in letterings})


@pytest.mark.parametrize(
    ("language", "letters"), [("en", "N E S W"), ("fi", "P I E L"), ("uk", "Пн Сх Пд Зх")]
)
def test_the_compass_runs_clockwise_from_north(language, letters):
    at = places("compass", language=language)
    assert [bearing(at[each] - (1500 + 1500j)) for each in letters.split()] == [0, 90, 180, 270]


@pytest.mark.parametrize(
    ("language", "count"), list(zip(LANGUAGES, (26, 32, 29, 29, 26, 27, 33), strict=True))
)
def test_the_caterpillar_spells_its_alphabet(language, count):
    at = places("alphabet", language=language)
    assert len(at) == count and "".join(at) == load_wording(language)("language.alphabet")
    assert all(400 <= abs(after - before) < 410 for before, after in pairwise(at.values()))


@pytest.mark.parametrize("count", [15, 20, 22, 23, 30, 45, 60])
def test_an_alphabet_may_have_digraphs(count):
    letters = (["A", "DZS", "LY", "Ő", "NY", "W"] * 10)[:count]
    sketch = sketch_of("alphabet", alphabet=" ".join(letters))
    assert [each.text for each in sketch.letterings] == letters
    assert_can_be_painted(sketch)


def test_an_accent_typed_apart_stays_on_its_letter():
    assert list(places("alphabet", alphabet="A\u0308BCDEFGHIJKLMNOP"))[:2] == ["Ä", "B"]


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        *(("alphabet", each) for each in ("", "ABC", "A" * 61, "ABCDEFGHIJKLM NOPQRSTUVWXYZ")),
        *(("compass", each) for each in ("NESW", "N NE E S W", "North East South West")),
    ],
)
def test_letters_that_cannot_be_painted_are_refused(kind, text):
    with pytest.raises(BoardgenError, match=f"Correct '{kind}' under"):
        sketch_of(kind, **{kind: text})


@pytest.mark.parametrize("kind", kinds())
def test_texts_are_whole_in_seven_languages(kind):
    texts = texts_of(kind)
    assert set(texts) == set(LANGUAGES)
    english = texts["en"]
    assert 3 <= len(english.rules) <= 5 and 2 <= len(english.lessons) <= 3
    assert {(len(each.rules), len(each.lessons)) for each in texts.values()} == {
        (len(english.rules), len(english.lessons))
    }
    points = [point for each in texts.values() for point in (*each.rules, *each.lessons)]
    assert len(set(points)) == len(points)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_board_has_one_name(language):
    assert texts_of(BOARD)[language].name == load_wording(language)("board.title")
