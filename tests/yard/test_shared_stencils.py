"""One set of stencils for a whole yard, laid on board.svg by kit.json's matrices."""

import re
from collections import defaultdict
from dataclasses import replace
from functools import cache

import pytest
import shapely
from shapely.affinity import affine_transform

import boardgen
from boardgen._api.jobs.yard_survey import work_out
from boardgen._drawing.shapes import ellipse
from boardgen._ground.painting.palette import BLACK, RED, WHITE
from boardgen._ground.project import Project
from boardgen._ground.stencils.kit import KitOrder
from boardgen._ground.stencils.soundness import weakness
from boardgen._markings.catalogue import kinds, marking_of
from boardgen._markings.game import Game
from boardgen._markings.marking import Marking, Texts, Widths
from boardgen._markings.sketched.plots import Shared, painted, sketched_plots
from boardgen._markings.sketched.sketch import Figure, Lettering, Line, Sketch
from tests.support.making import as_file, make
from tests.support.yard_kits import Yard, slow

ORDER = KitOrder("kit", (1220, 2440), 10)
BOARD = {"square": "50cm", "squares": 16, "seed": 1}
TURNED = {
    "width": 40,
    "depth": 30,
    "marking": [
        {"kind": kind, "centre": [6 + 9 * (at % 4), 6 + 9 * (at // 4)]}
        | ({} if kind == "compass" else {"turn": 37 * at + 11})
        for at, kind in enumerate([*kinds(), "hopscotch"])
    ],
}


def survey(**options):
    return work_out(boardgen.YardRequest(**options))


@cache
def look():
    return survey(markings="hopscotch").look


def bundled(kind, name=None, width=None):
    return Game(name or kind, kind, marking_of(kind).texts["en"], marking_of(kind), width)


def drawn(sketch, name="own"):
    return Game(name, "svg", Texts(name), Marking(lambda wish: sketch, Widths(500, 2000, 2000), {}))


def plots_of(*games, order=ORDER, **shared):
    return sketched_plots([(each, None) for each in games], Shared(look(), **shared), order, None)[0]


def names(kit, *starts):
    return {each.name for each in kit.parts if each.name.startswith(starts)}


def check_painting(yard, games):
    laid, shapes = defaultdict(list), set()
    for stencil in yard.kit["stencils"]:
        drawing = yard.stencils[stencil["file"]]
        cut, sheet = drawing.area("cut"), drawing.area("sheet")
        assert (sheet - cut).buffer(-yard.kit["bridge_mm"] * 0.495).geom_type == "Polygon", stencil["file"]
        assert re.fullmatch(r"stencils/[a-z0-9-]+\.svg", stencil["file"])
        assert all(
            own <= most
            for own, most in zip(sorted(sheet.bounds[2:]), sorted(yard.kit["sheet_mm"]), strict=True)
        )
        shape = cut.wkb, sheet.wkb
        assert shape not in shapes or "-part-" in stencil["file"]
        shapes.add(shape)
        assert stencil["uses"] or "snakes" in games
        for use in stencil["uses"]:
            a, b, c, d, e, f = use["matrix"]
            laid[use["paints"], use["colour"]].append(affine_transform(cut, (a, c, b, d, e, f)))
    ids = [each.get("id") for each in yard.board.root.iter() if each.get("id")]
    assert len(ids) == len(set(ids))
    starts = tuple(f"{each}-" for each in games)
    texts = {each for each in ids if each.startswith(starts) and re.search("-(number|letter)-", each)}
    assert texts
    assert texts <= {owner for owner, _ in laid}
    for (owner, colour), openings in laid.items():
        if owner.startswith(starts):
            target, paint = yard.board.area(owner, yard.hexes[colour]), shapely.union_all(openings)
            assert (target & paint).area >= (0.85 if owner in texts else 0.95) * target.area > 0, owner
            assert (paint - target).area < 0.01 * paint.area, owner


@pytest.mark.parametrize("kind", [each if each == "hopscotch" else slow(each) for each in kinds()[1:]])
def test_each_games_stencils_paint_it(kind):
    check_painting(Yard({"markings": kind}), [kind])


@pytest.mark.slow
def test_a_whole_yard_of_turned_games_is_painted_by_one_set():
    yard = Yard({"site": as_file(TURNED), "lang": "pl", **BOARD})
    check_painting(yard, kinds())
    assert "Niektóre z nich służą też" in yard.plan_text
    assert "stencils/letter-a-ogonek" in " ".join(yard.stencils)


@pytest.mark.slow
@pytest.mark.parametrize("options", [{"stencils": "none"}, {"sheet": "300x300"}])
def test_card_and_small_sheets_give_templates(options):
    yard = Yard({"markings": "hopscotch,compass", **options})
    check_painting(yard, ["hopscotch", "compass"])
    assert all(each["traced"] for each in yard.kit["stencils"])
    assert not re.search("Snakes’ bodies|This is the standard kit", yard.plan_text)


@pytest.mark.slow
@pytest.mark.parametrize("options", [{"width": "5m"}, {"width": "3m"}, {"width": "4m", "stencils": "none"}])
def test_a_hundred_square_cuts_no_digit_beside_a_board(options):
    project = survey(markings="snakes,hundred-square", **options).project
    board, hundred = (each.kit for each in project.plots)
    assert names(project.kit, "") == names(board, "")
    assert len(hundred.layings) == 100
    assert project.kit.proof.numbers == min(board.proof.numbers, hundred.proof.numbers)


def test_games_share_digits_letters_and_templates():
    kits = [
        each.kit for each in plots_of(*map(bundled, ("hopscotch", "snail", "clock", "alphabet", "compass")))
    ]
    digits = set().union(*(names(each, "digit", "number", "tens", "units") for each in kits))
    assert len({name.rsplit("-", 1)[1] for name in digits}) == 1
    assert set() < names(kits[4], "letter") < names(kits[3], "letter")
    first, second, wider = plots_of(
        bundled("hopscotch"), bundled("hopscotch", "b"), bundled("hopscotch", "c", 1600)
    )
    assert names(first.kit, "") == names(second.kit, "")
    assert names(wider.kit, "c-")


def test_letters_get_plain_names_that_differ_in_any_case():
    texts = ["A", "a", "Ą", "Ł", "L", "Ж", "А", "NE"]
    letterings = [
        Lettering(f"letter-{at}", text, complex(300 * at, 200), 150) for at, text in enumerate(texts)
    ]
    (plot,) = plots_of(drawn(Sketch(2400, 400, 400, letterings=letterings)))
    # The Cyrillic А has the Latin one's shape.
    assert [each.name.removesuffix("-150mm") for each in plot.kit.parts] == [
        *("letter-a", "letter-small-a", "letter-a-ogonek", "letter-l-stroke", "letter-l"),
        *("letter-cyrillic-zhe", "letters-n-e"),
    ]


def test_a_large_figure_with_islands_is_bridged_and_split():
    shape = ellipse(0, 0, 1000) - ellipse(0, 0, 700) | ellipse(0, 0, 500) - ellipse(100, 0, 90)
    figures = [Figure("ring", "ring", shape, 1000 + 1000j, WHITE)]
    (plot,) = plots_of(
        drawn(Sketch(2000, 2000, 500, figures=figures)), order=ORDER._replace(stock=(600, 900))
    )
    assert len(plot.kit.stencils) >= 12
    assert not any(weakness(each.sheet, each.opening, 10, 50) for each in plot.kit.stencils)
    assert 0.95 < plot.kit.proof.shapes < 1


@pytest.mark.parametrize(("boards", "theirs"), [(4, 10), (8, 8), (75, 10)])
def test_the_boards_bridge_is_taken_only_if_it_suits(boards, theirs):
    assert plots_of(bundled("hopscotch"), order=ORDER._replace(bridge=boards))[0].kit.order.bridge == theirs


def test_crossing_lines_and_stacked_figures_count_their_paint_truly():
    discs = [("a", 400, WHITE), ("b", 200, RED), ("c", 100, WHITE), ("d", 50, BLACK)]
    figures = [
        Figure(name, name, shapely.box(-half, -half, half, half), 500 + 500j, paint)
        for name, half, paint in discs
    ]
    lines = [Line(1500j, 2000 + 1500j, RED), Line(1500 + 0j, 1500 + 2000j, RED)]
    game = drawn(Sketch(2000, 2000, 500, figures=figures, lines=lines))
    painting = painted(game, Shared(look(), "white, red, black"))
    white, red, black = painting.colours
    strips = [each.geometry.area for each in painting.patches if each.stage == "lines"]
    assert sum(strips) == pytest.approx(2 * 2050 * 50 - 50**2)
    shown = [painting.painted(each, "shapes").area for each in (white, red, black)]
    assert shown == pytest.approx([800**2 - 400**2 + 200**2 - 100**2, 400**2 - 200**2, 100**2])
    assert painting.coated_area(white) == pytest.approx(800**2 + 200**2)


def test_own_digits_serve_the_games_that_they_fit():
    games = [(bundled(each), None) for each in ("hopscotch", "hundred-square")]
    (hopscotch, hundred), warnings = sketched_plots(games, Shared(look(), own_digits=170), ORDER, None)
    assert {each.height for each in hopscotch.painting.stencilled} == {170}
    assert not names(hopscotch.kit, "digit", "number")
    assert (
        hopscotch.kit.placements("hopscotch-number-10"),
        hundred.kit.placements("hundred-square-number-12"),
    ) == (2, 1)
    assert [each.values["game"] for each in warnings] == [hundred.title]


def test_a_repaint_cuts_only_the_numbers():
    (plot,) = plots_of(bundled("hopscotch"), order=ORDER._replace(numbers_only=True))
    assert names(plot.kit, "") == names(plot.kit, "digit", "number") != set()


@pytest.mark.slow
def test_an_own_kit_frees_only_the_boards_stencils():
    project = survey(markings="snakes,alphabet", own_kit=True, **BOARD).project
    bought = {each.stencil.name for sheet in project.kit.job_sheets for each in sheet}
    assert bought == {each.name for each in project.plots[1].kit.stencils}
    assert (
        0 < project.stock_sheets < Project.of(project.plots, project.system, project.speeds, 2).stock_sheets
    )
    alone = survey(markings="alphabet", own_kit=True)
    assert alone.project.stock_sheets
    assert "sketched.no_standard_kit" in [each.key for each in alone.job.warnings]


@pytest.mark.slow
@pytest.mark.parametrize("options", [{"bridge": "22mm"}, {"sheet": "150x150"}])
def test_a_refusal_names_the_game_and_its_advice_works(options):
    options = {"markings": "clock,compass", **options}
    with pytest.raises(boardgen.BoardgenError) as refused:
        make("yard", **options)
    message = refused.value.message
    assert bundled("clock").texts.name in message
    assert not re.search("square|--width", message)
    assert message.advice
    for advice in message.advice:
        assert survey(**options | advice).project.kit.proof.holds


def test_a_shape_too_fine_for_any_bridge_is_refused():
    thin = Figure("ring", "ring", ellipse(0, 0, 12) - ellipse(0, 0, 8), 500j, WHITE)
    with pytest.raises(boardgen.BoardgenError, match="shapes of badge are too fine"):
        plots_of(replace(drawn(Sketch(500, 1000, 500, figures=[thin])), texts=Texts("badge")))


@pytest.mark.slow
def test_a_wider_game_is_advised_where_that_helps():
    options = {"markings": "hopscotch:0.9m", "bridge": "24mm"}
    with pytest.raises(boardgen.BoardgenError) as refused:
        survey(**options)
    (wider,) = (each for each in refused.value.message.advice if "markings" in each)
    assert survey(**options | wider).project.kit.order.bridge == 24
