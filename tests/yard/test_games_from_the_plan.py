"""Each game, made from plan.pdf's printed figures and the cut stencils alone, and compared with board.svg."""

import random
import re
from collections import Counter
from functools import cache

import pytest
import shapely
from shapely.affinity import affine_transform

from boardgen._common.wording import load_wording
from boardgen._markings.catalogue import BOARD, kinds, marking_of
from boardgen._markings.game import USUAL_PAINTS
from boardgen._markings.marking import Wish
from boardgen._markings.sketched.painting import guide_line
from boardgen._markings.sketched.plan.chalk import Chalk
from boardgen._markings.sketched.sketch import Arc, Sketch, Straight
from tests.support.game_pages import NUMBER, GamePages, mm
from tests.support.making import SAMPLES
from tests.support.pdf_reading import Pdf
from tests.support.yard_kits import Yard, slow
from tests.yard.test_from_the_plan import Cut

GAMES = {kind: marking_of(kind) for kind in kinds() if kind != BOARD}
EVERY_KIND = [kind if kind == "hopscotch" else slow(kind) for kind in GAMES]


class Made:
    def __init__(self, kind, **options):
        self.kind, self.yard, marking = kind, Yard({"markings": kind, **options}), GAMES[kind]
        self.pdf = Pdf(self.yard.files["plan.pdf"])
        self.pages = GamePages(self.pdf, marking.texts["en"].name)
        self.sketch = marking.sketch(Wish(marking.widths.usual, load_wording("en"), USUAL_PAINTS))

    def area(self, part):
        return from_a(self.yard, self.yard.board.area(f"{self.kind}-{part}"))

    def paint(self, part):
        fill = self.yard.board.paths(f"{self.kind}-{part}")[0].fill.hex
        return next(name for name, each in self.yard.hexes.items() if each == fill)


def from_a(yard, shape):
    x, y = yard.kit["origin_mm"]
    return affine_transform(shape, (1, 0, 0, -1, -x, y))


def traced(yard, pages):
    """Each opening where the plan lays it, with its paint."""
    for name, paint, at, top in pages.templates():
        cut = Cut(yard.stencils[f"stencils/{name}.svg"])
        yield moved(cut.opening, cut.cross[0], at, top / 1j), paint
    for name, paint, left, right in pages.sheets():
        cut, way = Cut(yard.stencils[f"stencils/{name}.svg"]), right - left
        yield moved(cut.opening, complex(*cut.sheet.bounds[:2]), left, way / abs(way)), paint


made = cache(Made)


def moved(shape, point, onto, turn):
    shift = onto - point * turn
    return affine_transform(shape, (turn.real, -turn.imag, turn.imag, turn.real, shift.real, shift.imag))


@pytest.mark.parametrize("kind", EVERY_KIND)
def test_two_tapes_give_the_corners_and_the_checks_agree(kind):
    game = made(kind)
    points, text, sketch = game.pages.points, game.pages.text, game.sketch
    assert [points[name] for name in "ABCD"] == pytest.approx(sketch.layout.corners, abs=2)
    first, side, diagonal = re.search(rf"Check that (\w)–C is ({NUMBER}) m.*?are ({NUMBER}) m", text).groups()
    assert abs(points[first] - points["C"]) == pytest.approx(mm(side), abs=3)
    assert abs(points["B"] - points["D"]) == pytest.approx(mm(diagonal), abs=2)
    for centre, told in re.findall(r"check point (\d+): it is (.*?), within", text):
        distances = [abs(points[centre] - points[name]) for name in "ABCD"]
        assert distances == pytest.approx([mm(each) for each in re.findall(NUMBER, told)], abs=3)


@pytest.mark.parametrize("kind", EVERY_KIND)
def test_the_printed_lines_and_arcs_bound_every_field_and_no_chalk_is_spare(kind):
    game = made(kind)
    lines = list(game.pages.lines())
    chalk = shapely.union_all([*game.pages.arcs(), *(line for line, _ in lines)])
    near = {is_under_lines: chalk.buffer(3 if is_under_lines else 13, 4) for is_under_lines in (True, False)}
    for field in game.sketch.fields:
        edge = game.area(field.name).boundary
        assert (edge - near[field.is_under_lines]).length < 0.02 * edge.length, field.name
    taped = [Straight(each.start, each.end) for each in game.sketch.lines]
    wanted = shapely.union_all([guide_line(each) for each in (*game.sketch.guides, *taped)])
    assert wanted.buffer(3).contains(chalk)
    assert near[True].contains(wanted)
    for number in range(1, len(taped) + 1):
        half = float(re.search(r"tape goes ([\d.]+) cm", game.pages.text)[1]) * 10
        own = [line for line, paint in lines if paint == game.paint(f"line-{number}")]
        assert shapely.union_all(shapely.buffer(own, half + 2, cap_style="square")).contains(
            game.area(f"line-{number}")
        )


def assert_traces_every_figure(game):
    laid = list(traced(game.yard, game.pages))
    figures = [(game.area(each.name), game.paint(each.name)) for each in game.sketch.figures]
    for opening, paint in laid:
        assert any(own == paint and area.buffer(3).contains(opening) for area, own in figures)
    for area, paint in figures:
        covered = shapely.union_all([opening for opening, own in laid if own == paint]) & area
        assert covered.area > 0.8 * area.area


@pytest.mark.parametrize("kind", EVERY_KIND)
def test_templates_laid_as_printed_trace_every_figure_in_its_paint(kind):
    assert_traces_every_figure(made(kind))


@pytest.mark.slow
def test_a_template_that_is_split_is_laid_by_its_sheets_corners():
    game = Made("hopscotch", sheet="360x360mm")
    assert game.pages.sheets()
    assert_traces_every_figure(game)


@pytest.mark.slow
def test_a_crest_is_traced_from_its_sheets_corners():
    yard = Yard({"markings": str(SAMPLES / "crests/shield.svg")})
    pages = GamePages(Pdf(yard.files["plan.pdf"]), "shield")
    assert pages.sheets()
    for paint, colour in yard.hexes.items():
        wanted = from_a(yard, yard.board.area("shield", colour))
        laid = shapely.union_all([opening for opening, own in traced(yard, pages) if own == paint])
        assert wanted.buffer(3).contains(laid)
        assert laid.area > 0.85 * wanted.area


@pytest.mark.parametrize("kind", EVERY_KIND)
def test_every_text_has_its_paint_and_its_place(kind):
    game = made(kind)
    measured, centred = game.pages.measured_texts(), game.pages.centred_texts()
    chalk = shapely.union_all([*game.pages.arcs(), *(line for line, _ in game.pages.lines())], grid_size=1)
    cells = [
        *shapely.polygonize([chalk]).geoms,
        *(game.area(each.name) for each in (*game.sketch.fields, *game.sketch.figures)),
    ]
    middles = [complex(*each.envelope.centroid.coords[0]) for each in cells]
    for text in game.sketch.letterings:
        paint, middle = game.paint(text.name), complex(*game.area(text.name).envelope.centroid.coords[0])
        places = [at for name, own, at, _ in measured if (name, own) == (text.text, paint)]
        places += middles * (centred.get(text.text) == paint)
        assert min(abs(at - middle) for at in places) < 0.15 * text.height, text.name


@pytest.mark.parametrize("kind", EVERY_KIND)
def test_a_game_alone_takes_few_pages_and_none_speaks_of_the_board(kind):
    game = made(kind)
    assert len(game.pages.pages) <= 3
    text = " ".join(game.pdf.text().replace("Snakes and Ladders", "").split())
    assert not re.findall(r"snake|ladder|start pad|the board(?! file)|Grid,|rules sign|\{\w+\}", text)


@pytest.mark.slow
def test_a_yard_says_each_thing_once_and_keeps_each_game_together():
    pdf = Pdf(
        Yard({"markings": "snakes,hopscotch,hopscotch:1.4m", "squares": 36, "style": "full"}).files[
            "plan.pdf"
        ]
    )
    pages = [" ".join(pdf.text(page).split()) for page in range(len(pdf))]
    (method,) = (page for page in pages if page.startswith("How it is done"))
    assert Counter(re.findall(r"[A-Z][^.:]{30,}\.", method)).most_common(1)[0][1] == 1
    for title in ("Snakes and Ladders", "Hopscotch", "Hopscotch 2"):
        own = GamePages(pdf, title)
        assert all(page.startswith(title) for page in own.pages)
        assert "Setting out" in own.pages[0]
        assert "Number map" in own.text or "Colour map" in own.text
    assert "The last page is a rules sign" in pages[0]
    assert "Page" not in pages[-1]


@pytest.mark.slow
def test_a_repaint_keeps_the_colour_map_and_sets_nothing_out():
    game = Made("hopscotch", repaint=True)
    assert game.pages.centred_texts() == {}
    assert set(game.pages.paints.values()) == set(game.yard.hexes)
    assert "Setting out" not in game.pdf.text()
    assert "For arcs" not in game.pdf.text()


@pytest.mark.parametrize("seed", range(20))
def test_pieces_of_one_line_or_circle_are_chalked_as_one(seed):
    dice = random.Random(seed)
    start, way = complex(dice.uniform(0, 900), 400), dice.choice([1, 1j, -1, 0.6 + 0.8j])
    turn, sweep = dice.uniform(-360, 360), dice.choice([20, 45, 60])
    guides = [
        Straight(*dice.sample([start + 200 * at * way, start + 200 * (at + 1) * way], 2)) for at in range(5)
    ]
    guides += [Arc(500 + 500j, 400, turn + at * sweep, sweep) for at in range(6)]
    dice.shuffle(guides)
    chalk = Chalk.of(Sketch(2000, 2000, 400, guides=guides))
    assert [abs(each.end - each.start) for each in chalk.lines] == pytest.approx([1000])
    assert [each.sweep for each in chalk.arcs] == pytest.approx([6 * sweep])
