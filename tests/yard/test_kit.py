import csv
import io
import json
import math
import re
from collections import defaultdict
from functools import reduce

import ezdxf
import numpy as np
import pytest
import shapely
from shapely.affinity import affine_transform

from boardgen._ground.stencils.soundness import weakness
from tests.support.making import SAMPLES, as_file, by_name, make, refusal
from tests.support.pdf_reading import Pdf
from tests.support.svg_reading import Drawing, paths_area
from tests.support.yard_kits import CASES, LAYERS, cases, yard_kit


@pytest.fixture(scope="module", params=cases(*CASES))
def yard(request):
    return yard_kit(request.param)


def test_sizes_and_diagonal(yard):
    left, top, right, bottom = shapely.union_all(
        [yard.board.area(name) for name in yard.board.names("square-")]
    ).bounds
    asked = (
        float(yard.options["width"][:-1]) * 1000
        if "width" in yard.options
        else round((right - left) / 400) * 400
    )
    assert (right - left, bottom - top) == pytest.approx((asked, yard.kit["height_mm"]), abs=0.1)
    assert yard.kit["diagonal_mm"] == round(math.hypot(asked, bottom - top))
    if "board" not in yard.options:  # Round a drain, that diagonal cannot be measured.
        assert f"{yard.kit['diagonal_mm'] / 1000:.3f}".rstrip("0") in yard.plan_text


def test_numbers_stay_clear_of_lines_and_jumps(yard):
    others = shapely.union_all([yard.board.area(layer) for layer in ("lines", "ladders", "snakes")])
    assert yard.board.area("numbers").distance(others) > yard.kit["square_mm"] * 0.015


def test_areas_and_litres(yard):
    assert len(yard.kit["colours"]) <= {"full": 8, "chequer": 7}.get(yard.options.get("style"), 5)
    coverage = 4 if yard.options.get("paint") == "acrylic" else 6
    text = yard.files["materials.csv"].decode("utf-8-sig")
    rows = list(csv.reader(io.StringIO(text), delimiter=";" if "lang" in yard.options else ","))
    jumps = yard.board.names("snake-", "ladder-")
    gaps = paths_area(path for name in jumps for path in yard.board.paths(name)[1:])
    for colour in yard.kit["colours"]:
        painted = Drawing(yard.files[f"colours/{colour['name']}.svg"]).area(colour["name"])
        # Ground that gets a colour again, on top of a jump, is painted twice.
        below, above = (
            shapely.union_all(
                [yard.board.area(each, colour["hex"]) for each in layers if each in yard.board.parts]
            )
            for layers in (LAYERS[:2], LAYERS[2:])
        )
        marks = (path for name in jumps for path in yard.board.paths(name)[1:])
        above -= paths_area(path for path in marks if path.fill.hex != colour["hex"])
        area = (painted.area + (below & above).area) / 1e6
        assert colour["area_m2"] == pytest.approx(area, rel=0.002, abs=1e-4)
        # In the picture a jump is whole, under its marks and bare gaps.
        assert (painted - yard.colour(colour["name"]).buffer(0.1)).area < 0.002 * painted.area
        assert (
            yard.colour(colour["name"]) - painted.buffer(0.1) - gaps.buffer(0.1)
        ).area < 0.002 * painted.area
        assert colour["litres"] == pytest.approx(area * 2 / coverage * 1.15, rel=0.002, abs=0.001)
        needed, bought = next(
            [float(cell.replace(",", ".")) for cell in row[4:6]] for row in rows if row[2] == colour["ral"]
        )
        assert needed <= bought < 1.6 * needed + 1


def test_every_stencil_survives_cutting(yard):
    web = max(4, yard.kit["square_mm"] / 50)
    for name, stencil in yard.stencils.items():
        sheet, cut = stencil.area("sheet"), stencil.area("cut")
        openings = shapely.get_parts(cut)
        assert all(map(stencil.all_closed, ("sheet", "cut", "mark"))), name
        assert (sheet - cut).geom_type == "Polygon", name
        assert (sheet - cut).buffer(-web / 2 * 0.99).geom_type == "Polygon", name
        assert all(
            first.distance(second) >= web
            for index, first in enumerate(openings)
            for second in openings[:index]
        ), name
        assert cut.distance(sheet.exterior) >= 50, name
        marks = stencil.area("mark")
        assert (sheet - cut).contains(marks), name
        assert any(
            part.bounds[2] - part.bounds[0] == pytest.approx(100, abs=0.02)
            for part in shapely.get_parts(marks)
        ), name


def test_each_counter_hangs_on_two_bridges(yard):
    # With one bridge a ring would stay one opening; each further bridge adds one.
    for digit, openings in (("0", 2), ("6", 2), ("8", 2), ("9", 2), ("7", 1)):
        assert len(shapely.get_parts(yard.stencils[f"stencils/digit-{digit}.svg"].area("cut"))) >= openings


def test_virtual_painting(yard):
    laid = defaultdict(list)
    for stencil in yard.kit["stencils"]:
        cut = yard.stencils[stencil["file"]].area("cut")
        for use in stencil["uses"]:
            a, b, c, d, e, f = use["matrix"]
            assert np.array([[a, b], [c, d]]) @ [[a, c], [b, d]] == pytest.approx(np.eye(2), abs=1e-6)
            laid[use["colour"]].append(affine_transform(cut, (a, c, b, d, e, f)))
    painted = {colour: shapely.union_all(shapes) for colour, shapes in laid.items()}
    for colour, paint in painted.items():
        assert (paint - yard.colour(colour)).area < 0.01 * paint.area
    for name in yard.board.names(
        "number-", *("snake-", "ladder-") * (yard.options.get("stencils") != "none")
    ):
        main = yard.board.paths(name)[0].fill.hex
        target, paint = (
            yard.board.area(name, main),
            next(painted[colour] for colour in painted if yard.hexes[colour] == main),
        )
        assert (target & paint).area >= (0.85 if name.startswith("number") else 0.95) * target.area, name
    for name in yard.board.names("way-", "task-"):
        last = yard.board.paths(name)[-1].fill.hex
        target = yard.board.area(name, last)
        paint = next(painted[colour] for colour in painted if yard.hexes[colour] == last)
        assert (target & paint).area >= 0.95 * target.area, name


def test_dxf_is_the_svg_in_closed_millimetres(yard):
    for name, stencil in list(yard.stencils.items())[::3]:
        document = ezdxf.read(io.StringIO(yard.files[name.replace(".svg", ".dxf")].decode()))
        assert document.header["$INSUNITS"] == 4
        order = [entity.dxf.layer for entity in document.modelspace()]
        assert order == sorted(order, key=["mark", "cut", "sheet"].index)
        assert len({document.layers.get(layer).color for layer in order}) == 3
        assert all(entity.dxftype() == "LWPOLYLINE" and entity.closed for entity in document.modelspace())
        for layer in ("sheet", "cut"):
            rings = [
                shapely.Polygon(entity.get_points("xy"))
                for entity in document.modelspace().query(f'*[layer=="{layer}"]')
            ]
            upright = affine_transform(
                reduce(shapely.symmetric_difference, rings), (1, 0, 0, -1, 0, stencil.height)
            )
            assert upright.hausdorff_distance(stencil.area(layer)) < 0.05


def test_cut_sheets_hold_every_stencil_apart_and_on_the_stock(yard):
    sheets = [Drawing(data) for name, data in yard.files.items() if re.fullmatch(r"cut-sheets/.*svg", name)]
    assert {(sheet.width, sheet.height) for sheet in sheets} == {tuple(yard.kit["sheet_mm"])}
    assert sum(len(shapely.get_parts(sheet.area("sheet"))) for sheet in sheets) == len(yard.stencils)
    for layer in ("sheet", "cut"):
        assert sum(sheet.area(layer).area for sheet in sheets) == pytest.approx(
            sum(each.area(layer).area for each in yard.stencils.values()), rel=1e-4
        )
    assert all(shapely.box(0, 0, sheet.width, sheet.height).contains(sheet.area("sheet")) for sheet in sheets)
    assert len(sheets) == 3 or yard.options != CASES["usual"]


def test_the_plans_tape_measures_lie_on_their_jumps(yard):
    (x0, y0), side, words = yard.corner_a, yard.kit["square_mm"], " ".join(yard.plan_text.split())
    sections = re.split(r"\w+ (\d+) → (\d+) ·", words)[1:]
    assert len(sections) == 3 * len(yard.board.names("snake-", "ladder-"))
    for start, end, text in zip(sections[::3], sections[1::3], sections[2::3], strict=True):
        is_ladder = int(end) > int(start)
        shape = yard.board.area(f"{'ladder' if is_ladder else 'snake'}-{start}-{end}")
        points = re.findall(r" [a-z]\d? (\d+)\*? (-?\d+) (-?\d+) (-?\d+\.\d\d) (-?\d+\.\d\d)", text)
        assert len(points) == len(re.findall(r" [a-z]\d? \d+\*? -?\d+ ", text))
        assert points[0][0] == start
        assert end in [point[0] for point in points]
        for square, right, up, x, y in points:
            left, _, _, bottom = yard.board.area(f"square-{square}").bounds
            spot = shapely.Point(left + int(right) * 10, bottom - int(up) * 10)
            assert spot.distance(shapely.Point(x0 + float(x) * 1000, y0 - float(y) * 1000)) < 15
            assert spot.distance(shape.convex_hull if is_ladder else shape) < 8 + side * 0.01


def test_the_papers_keep_their_margins_and_fill_every_blank(yard):
    for name in ("plan.pdf", "quote.pdf", "stencils-A4.pdf"):
        pdf = Pdf(yard.files[name])
        assert "{" not in pdf.text()
        for page in range(min(len(pdf), 20)):
            assert sorted(pdf.size(page)) == pytest.approx((210, 297))
            assert pdf.margin(page) >= 10, (name, page)


def test_a_paper_stencil_is_true_size():
    files = by_name(make("yard", squares=16, square="50cm", stencils="none"))
    pdf, areas = Pdf(files["stencils-A4.pdf"]), {}
    for name, data in files.items():
        if found := re.fullmatch(
            r"stencils/(digit.*|way|spot|band|diamond|arrow|face-.*|cup|star-.*|finish.*)\.svg", name
        ):
            sheet = Drawing(data).area("sheet")
            areas[found[1]] = Drawing(data).area("cut").area + sheet.envelope.area - sheet.area
    named = re.compile(
        r"digit-\d(?:-a|-large)?|way|spot|band|diamond|arrow|face-\w+|cup|star-\w+|finish(?:-small)?"
    )
    pages = {page: named.findall(pdf.text(page)) for page in range(1, len(pdf))}
    shared = [page for page, words in pages.items() if "digit-0" in words or "arrow" in words]
    assert len(shared) == 2
    for page in shared:
        grey = (abs(pdf.pixels(page, 4) - 226) < 2).all(2).sum() / 16
        assert grey == pytest.approx(sum(areas.get(word, 0) for word in pages[page]), rel=0.05)


@pytest.mark.parametrize(
    ("opening", "fault"),
    [
        (shapely.box(60, 60, 140, 140) - shapely.box(98, 98, 102, 102), "fall out"),
        (shapely.box(60, 60, 97, 140) | shapely.box(103, 60, 140, 140), "web"),
        (
            shapely.box(60, 60, 140, 140) - shapely.box(80, 80, 120, 120) - shapely.box(98, 50, 102, 90),
            "neck",
        ),
        (shapely.box(20, 60, 140, 140), "border"),
    ],
)
def test_the_check_of_each_run_finds_weak_stencils(opening, fault):
    assert fault in weakness(shapely.box(0, 0, 200, 200), opening, 10, 50)


@pytest.mark.slow
def test_too_small_a_square_or_sheet_gets_a_size_that_works():
    width = re.search(r"--width ([\d.]+m)", refusal("yard", squares=16, width="2m", bridge="25mm"))[1]
    assert make("yard", squares=16, width=width, bridge="25mm").files[0].name == "plan.pdf"
    sheet = re.search(r"--sheet (\d+x\d+mm)", refusal("yard", squares=16, sheet="200x200"))[1]
    assert make("yard", squares=16, sheet=sheet).files[0].name == "plan.pdf"


@pytest.mark.slow
def test_the_sample_site_takes_five_metres_but_not_seven():
    site = SAMPLES / "sites" / "school-yard.toml"
    files = by_name(make("yard", site=site, width="5m"))
    grid = shapely.Polygon(json.loads(files["kit.json"])["footprint_mm"])
    walls = shapely.Polygon([(0, 0), (14e3, 0), (14e3, 6e3), (9e3, 6e3), (9e3, 9e3), (0, 9e3)])
    assert grid.area == pytest.approx(25e6, rel=1e-3)
    assert walls.buffer(-1500).contains(grid)
    assert grid.distance(shapely.Point(1700, 4500)) >= 550
    assert "P2" in Pdf(files["plan.pdf"]).text()
    assert "largest width that fits" in refusal("yard", site=site, width="7m")


@pytest.mark.slow
def test_no_piece_is_laid_twice_in_one_place():
    for stencil in json.loads(by_name(make("yard", squares=81))["kit.json"])["stencils"]:
        spots = [complex(*use["matrix"][4:]) for use in stencil["uses"]]
        assert all(abs(spot - other) > 4 for index, spot in enumerate(spots) for other in spots[:index])


@pytest.mark.slow
def test_the_border_grows_with_a_bridge_wider_than_it():
    stencil = Drawing(by_name(make("yard", squares=12, width="15m"))["stencils/digit-1.svg"])
    assert stencil.area("cut").distance(stencil.area("sheet").exterior) >= 3750 / 50


@pytest.mark.slow
def test_an_obstacle_outside_the_site_gets_a_warning():
    site = {"width": 8, "depth": 8, "obstacle": [{"name": "drain", "centre": [40, 3], "radius": "25cm"}]}
    assert "drain lies outside" in make("yard", squares=16, site=as_file(site)).warnings[0]
