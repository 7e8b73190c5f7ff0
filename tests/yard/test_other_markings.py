"""A painting that is no board gets all its papers from the ground alone: two discs and a line between them."""

import csv
import io
import math

import pytest
import shapely
from shapely.affinity import affine_transform

from boardgen._common.wording import load_wording
from boardgen._drawing.box import Box
from boardgen._drawing.text.fonts import load_fonts
from boardgen._ground.description import Description, Instruction
from boardgen._ground.kit_files import crew_files, quote_files
from boardgen._ground.manifest import manifest
from boardgen._ground.painting.ground_picture import drawn_whole, patches_by_owner
from boardgen._ground.painting.layout import GroundLayout, Start
from boardgen._ground.painting.painting import Painting, Patch
from boardgen._ground.painting.palette import BLUE, RED, WHITE
from boardgen._ground.plot import Plot
from boardgen._ground.pose import pose, posed
from boardgen._ground.prices.prices import load_prices
from boardgen._ground.project import Project
from boardgen._ground.quote.quote import offer
from boardgen._ground.site.fit import fit_layout, no_room
from boardgen._ground.site.site_reader import area_site, read_site
from boardgen._ground.site.site_search import SiteSearch
from boardgen._ground.stencils.kit import KitOrder, make_kit
from boardgen._ground.stencils.parts import Part, PartList, Use, cross
from boardgen._ground.supplies.paint import load_paint
from boardgen._ground.supplies.speeds import Speeds
from boardgen._themes.look import Look
from boardgen._themes.theme import load_theme
from tests.support.making import SAMPLES
from tests.support.pdf_reading import Pdf
from tests.support.svg_reading import Drawing
from tests.yard.test_quote import PRICES
from tests.yard.test_quote import prices as prices_file

RADIUS, LINE = 300, 50
DISCS = {"left-disc": (300 + 300j, RED), "right-disc": (2700 + 300j, BLUE)}
DISC = shapely.Point(0, 0).buffer(RADIUS, 32)


def discs():
    box, centre = Box(0, 0, 3000, 600), shapely.LineString([(650, 300), (2350, 300)])
    start = Start(Box(0, 0, 600, 600), door=300j, front=300j, out=-1, width=600)
    shapes = {name: posed(DISC, pose(at)) for name, (at, _) in DISCS.items()}
    return Painting(
        GroundLayout(box.polygon(), 3000, 600, (0, 3000, 3000 + 600j, 600j), start, side=600),
        box,
        (WHITE, RED, BLUE),
        ground_area=box.polygon().area,
        priced_area=box.polygon().area,
        patches=[
            Patch("line", "lines", WHITE, centre.buffer(LINE / 2, cap_style="flat"), line_width=LINE),
            *(Patch(name, "shapes", DISCS[name][1], shape, shape.length) for name, shape in shapes.items()),
        ],
        line_centres=centre,
        line_width=LINE,
        silhouettes=shapes,
    )


def parts(order):
    uses = [Use(name, colour, pose(at)) for name, (at, colour) in DISCS.items()]
    return PartList([Part("disc", DISC, cross(), uses=uses)], points=len(uses))


class Sections:
    fills_the_plan = False

    def part_names(self, step):
        return ", ".join(step.parts)

    def tools(self):
        return []

    def method(self):
        return [Instruction("shapes", "Brush inside the chalk.")]

    def setting_out(self, flow):
        flow.text("Snap one line halfway between the long sides.")

    def details(self, flow):
        flow.text("Trace a disc at each end.")

    def handover_pages(self):
        return []


@pytest.fixture(scope="module")
def project():
    painting = discs()
    fit = fit_layout(SiteSearch(read_site(SAMPLES / "sites/school-yard.toml")), painting.layout)
    kit = make_kit(painting, parts, KitOrder("full", (1000, 1000), bridge=10))
    plot = Plot("discs", "discs", "Discs", painting, kit, fit)
    return Project.of([plot], load_paint("acrylic"), Speeds(), crew=2)


@pytest.fixture(scope="module")
def look():
    return Look(load_theme("meadow"), load_fonts(), load_wording("en"), "Two discs")


@pytest.fixture(scope="module")
def about(project):
    picture = [drawn_whole(project.painting, *each) for each in patches_by_owner(project.painting).items()]
    return Description("Jumping discs", "Solid", "Discs 1", "discs", [("Discs", "60 cm across")], [], picture)


def test_it_is_placed_clear_of_walls_and_obstacles(project):
    fit = project.fit
    paint, site = affine_transform(project.painting.painted(), fit.transform), fit.site
    assert site.outline.buffer(-site.clearance + 0.5).contains(paint)
    assert min(paint.distance(each.shape) - each.clearance for each in site.obstacles) >= -0.5
    assert math.dist(fit.corners[0], fit.corners[2]) == pytest.approx(math.hypot(3000, 600), abs=0.01)


def test_too_small_a_site_is_refused(project):
    search, layout = SiteSearch(area_site("2x2m")), project.painting.layout
    assert fit_layout(search, layout) is None
    assert no_room(search, layout, None, layout.width).message.values["width"] == 3


def test_its_stencil_is_split_to_fit_small_stock_and_still_paints_it(project):
    kit = make_kit(project.painting, parts, KitOrder("full", (500, 800), bridge=10))
    assert (len(project.kit.stencils), len(kit.stencils)) == (1, 2)
    assert kit.proof.shapes > 0.99


def test_every_part_gets_every_coat_after_it_is_traced_or_taped(project):
    work = [(step.work, part, step.coat) for step in project.steps for part in step.parts]
    traced = [("trace", None), ("paint", 1), ("paint", 2), ("grit", None)]
    taped = [each for coat in (1, 2) for each in (("tape", None), ("paint", coat), ("untape", None))]
    for part, wanted in {"line": taped, "left-disc": traced, "right-disc": traced}.items():
        assert [(kind, coat) for kind, each, coat in work if each == part] == wanted


def test_the_crew_gets_a_plan_a_stencil_and_a_list_of_materials(project, about, look):
    made = crew_files(project, about, [Sections()], look)
    files = {file.name: file.data for file in made}
    plan = " ".join(Pdf(files["plan.pdf"]).text().split())
    for text in (
        "3.00 × 0.60 m",
        "60 cm across",
        "left-disc",
        "Brush inside",
        "Snap one",
        "Trace a disc",
        "corner_a",
    ):
        assert text in plan
    assert Drawing(files["board.svg"]).area("left-disc").area == pytest.approx(DISC.area, rel=0.001)
    areas = {
        row[1]: float(row[3])
        for row in csv.reader(io.StringIO(files["materials.csv"].decode()))
        if row[2].isdigit()
    }
    assert areas == {"white": 0.085, "red": 0.283, "blue": 0.283}
    assert [len(each["uses"]) for each in manifest(project, about, made)["stencils"]] == [2]
    assert "stencils/disc.dxf" in files


def test_the_customer_gets_a_quote_by_its_area(project, about, look):
    prices = load_prices(prices_file(f"price_per_m2 = 1000\n{PRICES}"))
    offered = offer(project, prices)
    quote = Pdf(quote_files(project, about, offered, prices, None, look)[0].data).text()
    assert offered.bill.painting_price == 1800
    assert "Jumping discs: Solid" in quote
    assert "1,800.00" in quote
