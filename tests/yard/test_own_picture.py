"""A user's SVG as a marking."""

import base64
import io
import math
import random
from functools import cache
from importlib import import_module
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
import shapely
from PIL import Image, ImageColor, ImageDraw
from shapely.affinity import affine_transform, translate

from boardgen import BoardgenError
from boardgen._common.wording import load_wording
from boardgen._drawing.pictures.clean_pictures import clean_svg
from boardgen._drawing.pictures.svg_pictures import svg_image, svg_picture
from boardgen._ground.painting.colour_list import ral_classic
from boardgen._ground.painting.colour_names import hue_of
from boardgen._ground.painting.palette import BLACK, NAVY, RED, WHITE, YELLOW
from boardgen._ground.stencils.kit import KitOrder
from boardgen._markings.game import USUAL_PAINTS
from boardgen._markings.marking import NeedsWidth, Wish
from boardgen._markings.own_picture import picture_marking
from boardgen._markings.pictured.hue_words import HUE_WORDS
from boardgen._markings.pictured.outlines import traced
from tests.support.making import SAMPLES, as_file, make, program
from tests.support.yard_kits import Yard, slow

CRESTS = SAMPLES / "crests"
ORDER = KitOrder("kit", (1220, 2440), 10)
DISC = '<circle cx="50" cy="50" r="50" fill="red"/>'


def drawing(body, name="crest.svg"):
    return as_file(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>', name)


def sample(name):
    return as_file((CRESTS / f"{name}.svg").read_bytes(), f"{name}.svg")


def embedded(image):
    stream = io.BytesIO()
    image.save(stream, "PNG")
    data = base64.b64encode(stream.getvalue()).decode()
    return f'<image width="100" height="100" href="data:image/png;base64,{data}"/>'


def sketch_of(marking, width=2000, paints=USUAL_PAINTS, order=ORDER):
    return marking.sketch(Wish(width, load_wording("en"), paints, order))


def sketched(body, **how):
    return sketch_of(picture_marking(drawing(body)), **how)


def paint_of(sketch):
    found = {}
    for each in sketch.figures:
        shape = translate(each.shape, each.at.real, each.at.imag)
        found[each.colour.name] = shape | found.get(each.colour.name, shapely.Polygon())
    return found


def told(sketch):
    return " ".join(sketch.warnings)


@cache
def kit_of(name, width):
    return Yard({"markings": [(sample(name), width)]})


def painted(yard, name):
    return {colour: yard.board.area(name, code) for colour, code in yard.hexes.items()}


def test_outlines_are_true_and_smooth_with_few_points():
    sketch = sketched(DISC + '<rect x="30" y="20" width="40" height="20" fill="#fff"/>', width=5000)
    paint, square = paint_of(sketch), shapely.box(1500, 3000, 3500, 4000)
    rim = paint["red"].exterior
    radii = np.hypot(*(shapely.get_coordinates(rim.segmentize(10)) - 2500).T)
    assert abs(radii - 2500).max() < 5 and len(rim.coords) < 200
    assert paint["white"].hausdorff_distance(square) < 7
    assert paint["white"].distance(paint["red"]) == pytest.approx(12, abs=1)
    assert sketch.footprint.contains(paint["red"]) and sketch.footprint.area < 1.03 * math.pi * 2500**2
    assert not sketch.warnings


@pytest.mark.parametrize("seed", range(5))
def test_tracing_gives_back_the_mask(seed):
    blocks = np.random.default_rng(seed).random((12, 15)) < 0.5
    mask = blocks.repeat(5, axis=0).repeat(5, axis=1)
    pieces, (rows, columns) = traced(mask), np.indices(mask.shape)
    inside = shapely.contains_xy(shapely.union_all(pieces), columns + 0.5, len(mask) - rows - 0.5)
    assert (inside == mask).mean() > 0.98 and shapely.is_valid(pieces).all()


@pytest.mark.parametrize(
    ("name", "width"),
    [
        ("logo", "1m"),
        slow("shield", "2m"),
        slow("badge", "2m"),
        slow("gradient", "2m"),
        slow("strokes", "3m"),
    ],
)
def test_the_stencils_paint_the_picture(name, width):
    yard, laid = kit_of(name, width), {}
    for stencil in yard.kit["stencils"]:
        cut, sheet = (yard.stencils[stencil["file"]].area(layer) for layer in ("cut", "sheet"))
        assert len(shapely.get_parts((sheet - cut).buffer(-4.9))) == 1
        for use in stencil["uses"]:
            a, b, c, d, e, f = use["matrix"]
            laid.setdefault(use["colour"], []).append(affine_transform(cut, (a, c, b, d, e, f)))
    paint = painted(yard, name)
    assert laid.keys() == paint.keys() and yard.kit["sheets"] <= 5
    for colour, shapes in laid.items():
        through = shapely.union_all(shapes)
        assert (through & paint[colour]).area > 0.95 * paint[colour].area
        assert (through - paint[colour]).area < 0.01 * through.area
    assert all(first.distance(second) > 10 for first, second in combinations(paint.values(), 2))


def in_a_browser(name):
    """In the bundled font, and cropped to its ink."""
    from playwright.sync_api import sync_playwright

    font = Path(import_module("fontpkg_fira_sans").ROOT) / "files" / "FiraSans-Bold.ttf"
    data = base64.b64encode(font.read_bytes()).decode()
    face = f"font-family:F;font-weight:bold;src:url(data:font/ttf;base64,{data})"
    source = (CRESTS / f"{name}.svg").read_text("utf-8").replace("sans-serif", "F")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=program("chromium", "chromium-browser", "google-chrome")
        )
        page = browser.new_page(viewport={"width": 1200, "height": 1700})
        page.set_content(f"<style>@font-face{{{face}}} svg{{width:1100px;height:1600px}}</style>{source}")
        page.evaluate(
            "document.fonts.ready.then(() => document.querySelector('svg > rect[fill=\"#fff\"]')?.remove())"
        )
        image = Image.open(io.BytesIO(page.screenshot(omit_background=True))).convert("RGBA")
    return np.asarray(image.crop(image.getchannel("A").getbbox())).astype(int)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "sources"),
    [
        ("shield", {"blue": "#1d6fc0", "red": "#c8201c", "yellow": "#f2b705", "white": "#fff #000"}),
        ("badge", {"yellow": "#e8b420", "white": "#fff", "green": "#2e8b3c", "red": "#d22 #7a4a1e"}),
    ],
)
def test_the_ground_shows_what_a_browser_does(name, sources):
    yard, seen = kit_of(name, "2m"), in_a_browser(name)
    scale, (left, bottom) = 2000 / seen.shape[1], yard.kit["origin_mm"]
    rows, columns = np.indices(seen.shape[:2])
    x, y = left + (columns + 0.5) * scale, bottom - (len(seen) - rows - 0.5) * scale
    for colour, paint in painted(yard, name).items():
        wanted = [
            (abs(seen - (*ImageColor.getrgb(each), 255)) < 60).all(axis=2) for each in sources[colour].split()
        ]
        is_painted = shapely.contains_xy(paint, x, y)
        assert np.any(wanted, axis=0)[is_painted].mean() > 0.95
        assert shapely.contains_xy(paint.buffer(14), x, y)[wanted[0] & (seen[..., 3] == 255)].mean() > 0.96


def test_the_advised_width_is_the_least_that_works():
    marking = picture_marking(sample("strokes"))
    with pytest.raises(NeedsWidth, match=r"strokes\.svg: at 2 m wide.*narrower than 10 mm") as refused:
        sketch_of(marking)
    width = refused.value.width
    # Its strokes are 1.3 of its 379.3 units.
    assert width == pytest.approx(10 * 379.3 / 1.3, abs=150) and f"{width / 1000:g} m wide" in str(
        refused.value
    )
    assert len(shapely.get_parts(paint_of(sketch_of(marking, width))["green"])) <= 4
    with pytest.raises(NeedsWidth):
        sketch_of(marking, width - 100)


@pytest.mark.slow
def test_a_job_is_made_at_the_advised_width_and_at_no_smaller_one():
    with pytest.raises(BoardgenError, match="too fine") as refused:
        make("yard", markings=[(sample("shield"), "0.6m")])
    width = refused.value.message.values["fault"].values["least"]
    result = make("yard", markings=[(sample("shield"), f"{width}m")])
    assert any("taken for paper" in each for each in result.warnings)
    with pytest.raises(BoardgenError, match="too fine"):
        make("yard", markings=[(sample("shield"), f"{width - 0.2:.1f}m")])


@pytest.mark.slow
def test_wide_bridges_need_a_larger_picture():
    marking, order = picture_marking(sample("logo")), ORDER._replace(bridge=40)
    assert sketch_of(marking, 1000).figures
    with pytest.raises(NeedsWidth, match="bridges of 40 mm") as refused:
        sketch_of(marking, 1000, order=order)
    width = f"{refused.value.width}mm"
    assert Yard({"markings": [(sample("logo"), width)], "bridge": "40mm"}).kit["bridge_mm"] == 40


@pytest.mark.parametrize("colour", ["#fff", slow("#000")])
def test_a_line_too_thin_for_any_width_is_refused_but_not_for_a_layout(colour):
    marking = picture_marking(drawing(f'{DISC}<path d="M20 50H80" stroke="{colour}" stroke-width=".1"/>'))
    with pytest.raises(BoardgenError, match=r"greatest width, 8 m.*50% from its top\. Thicken"):
        sketch_of(marking)
    assert sketch_of(marking, order=None).width == 2000


@pytest.mark.slow
def test_a_colour_that_peeps_out_from_under_another_is_no_detail():
    sketch = sketched(
        f'{DISC}<circle cx="50" cy="50" r="30.07" fill="#fff"/><circle cx="50" cy="50" r="30" fill="gold"/>'
    )
    assert sorted(paint_of(sketch)) == ["red", "yellow"] and "hairline" in told(sketch)


def test_every_hue_has_a_word_for_messages():
    hues = {hue_of(colour, ral) for ral, colour in ral_classic().items()}
    assert {hue: load_wording("en")(f"colours.{hue}") for hue in hues} == HUE_WORDS


def test_a_speck_is_left_out_and_told():
    sketch = sketched(DISC + '<circle cx="50" cy="50" r=".2" fill="#fff"/>')
    assert list(paint_of(sketch)) == ["red"] and not paint_of(sketch)["red"].interiors
    assert "1 speck" in told(sketch)


@pytest.mark.slow
def test_paper_is_bare_but_white_shapes_on_it_are_paint():
    ring = '<circle cx="50" cy="50" r="20" fill="none" stroke="red" stroke-width="10"/>'
    sketch = sketched(
        f'<path d="M0 0H100V100H0Z" fill="#fff"/>{ring}<circle cx="50" cy="50" r="5" fill="#fff"/>'
    )
    assert paint_of(sketch)["white"].area == pytest.approx(math.pi * 200**2, rel=0.02)
    assert "taken for paper" in told(sketch)


def test_dark_outlines_are_bare_and_the_layout_is_the_same_in_any_paints():
    marking = picture_marking(
        drawing('<circle cx="50" cy="50" r="48" fill="gold" stroke="#012" stroke-width="3"/>')
    )
    usual, dark = sketch_of(marking), sketch_of(marking, paints=(BLACK, YELLOW))
    assert list(paint_of(usual)) == ["yellow"] and "becomes bare asphalt" in told(usual)
    assert sorted(paint_of(dark)) == ["black", "yellow"] and usual.layout == dark.layout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "paints", "names", "words"),
    [
        ('<circle cx="50" cy="50" r="40"/>', (BLACK, RED, WHITE), {"white"}, "becomes white"),
        ('<circle cx="50" cy="50" r="40" fill="navy"/>', (NAVY, WHITE), {"blue"}, ""),
        ('<path d="M0 0H99V99H0ZM30 30V70H70V30Z" fill="#fff"/>', USUAL_PAINTS, {"white"}, ""),
        (DISC.replace("red", "purple"), (RED, WHITE), {"red"}, "RAL 4008 (purple)"),
        (DISC + '<circle cx="50" cy="50" r="20" fill="#f60"/>', USUAL_PAINTS, {"red", "yellow"}, "RAL 2008"),
        (DISC + '<circle cx="50" cy="50" r="20" fill="gold"/>', (WHITE,), {"white"}, "bare asphalt"),
        (DISC + '<path d="M0 0H30V30H0Z" opacity=".3"/>', USUAL_PAINTS, {"red"}, "transparent"),
        (DISC + '<image href="other.png" width="9" height="9"/>', USUAL_PAINTS, {"red"}, "linked"),
    ],
    ids=["black", "navy", "white", "far", "neighbours", "one-paint", "shadow", "link"],
)
def test_colours_are_matched_and_changes_told(body, paints, names, words):
    sketch = sketched(body, paints=paints)
    assert set(paint_of(sketch)) == names and words in told(sketch)


@pytest.mark.slow
def test_gradients_become_few_flat_colours():
    sketch = sketch_of(picture_marking(sample("gradient")))
    assert sorted(each.colour.name for each in sketch.figures) == ["blue", "red", "yellow"]
    assert "gradients" in told(sketch)


@pytest.mark.slow
def test_an_embedded_image_is_traced_without_fringes_and_a_photo_is_refused():
    image = Image.new("RGB", (1200, 1200), "white")
    ImageDraw.Draw(image).ellipse((100, 100, 1100, 1100), "#1060c0")
    ImageDraw.Draw(image).ellipse((350, 350, 850, 850), "#e02020")
    paint = paint_of(sketched(embedded(image.reduce(4))))
    assert sorted(paint) == ["blue", "red"] and paint["red"].area == pytest.approx(math.pi * 500**2, rel=0.06)
    noise = Image.fromarray(np.random.default_rng(1).integers(0, 255, (90, 90, 3), np.uint8))
    with pytest.raises(BoardgenError, match="too busy"):
        sketched(embedded(noise))


def scattered(seed):
    chance, colours = random.Random(seed), ["red", "gold", "#fff", "navy", "#000", "green", "#39f", "none"]
    shapes = []
    for _ in range(chance.randint(2, 7)):
        x, y, size = (chance.uniform(10, 80) for _ in range(3))
        form = chance.choice(
            [f'circle cx="{x}" cy="{y}" r="{size / 3}"', f'path d="M{x} {y}Q{size} 0 {y} {size}T9 {x}Z"']
        )
        fill, stroke = chance.sample(colours, 2)
        shapes.append(f'<{form} fill="{fill}" stroke="{stroke}" stroke-width="{chance.uniform(0.4, 4)}"/>')
    return picture_marking(drawing("".join(shapes)))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_any_drawing_keeps_its_colours_apart_and_within_its_footprint(seed):
    marking = scattered(seed)
    try:
        sketch = sketch_of(marking)
    except NeedsWidth as error:
        sketch = sketch_of(marking, error.width)
    paint = paint_of(sketch).values()
    assert paint and all(each.is_valid and sketch.footprint.contains(each) for each in paint)
    assert all(first.distance(second) > 10 for first, second in combinations(paint, 2))


@pytest.mark.slow
def test_a_field_of_many_islands_is_shared_between_templates():
    dots = (f'<circle cx="{15 + at % 8 * 10}" cy="{15 + at // 8 * 10}" r="3"/>' for at in range(64))
    sketch = sketched(f'<rect width="100" height="100" fill="red"/>{"".join(dots)}')
    assert len(sketch.figures) == 2 and len(paint_of(sketch)["red"].buffer(0.01).interiors) == 64


@pytest.mark.parametrize(
    ("file", "words"),
    [
        (as_file(b"", "crest.svg"), "not an SVG"),
        (as_file(b"\x89PNG", "crest.svg"), "not an SVG"),
        (as_file("<html/>", "crest.svg"), "not a whole SVG"),
        (drawing(""), "nothing on its page"),
        (drawing('<circle r="50" opacity="0"/>'), "nothing on its page"),
        (drawing('<rect width="100" height="100" fill="#fff"/>'), "nothing on its page"),
        (drawing('<rect width="100" height="2"/>'), "16 times"),
        (drawing("<g>" * 200 + "</g>" * 200), "100 levels"),
        (drawing(" " * 3_000_000), "2 MB"),
        slow(
            drawing(
                "".join(
                    f'<rect x="{at % 25 * 4}" y="{at // 25 * 4}" width="2" height="2"/>' for at in range(500)
                )
            ),
            "400 outlines",
        ),
    ],
)
def test_what_cannot_be_painted_is_refused_by_name(file, words):
    with pytest.raises(BoardgenError, match=rf"crest\.svg: .*{words}") as refused:
        sketch_of(picture_marking(file))
    assert refused.value.field == "markings"


@pytest.mark.parametrize(
    ("name", "title"), [("C:\\art\\Szkoła_nr\t8 <b>.svg", "Szkoła nr 8 <b>"), ("校章.svg", "Obrazek")]
)
def test_its_name_is_the_files(name, title):
    assert picture_marking(drawing(DISC, name)).texts["pl"] == (title, (), ())


def test_a_print_keeps_all_the_detail_and_no_cache_keeps_the_file():
    def calls():
        return [each.cache_info()[:2] for each in (svg_picture, clean_svg)]

    before = calls()
    marking = picture_marking(drawing('<rect x="10" y="20" width="20" height="40" fill="#808"/>'))
    assert calls() == before and marking.widths == pytest.approx((500, 2000, 4000), abs=100)
    item, extent, warnings = marking.as_it_is(300)
    assert extent == pytest.approx((0, 0, 300, 600), abs=1) and not warnings
    assert svg_image(item.data, 60).convert("RGB").getpixel((2, 2)) == (136, 0, 136)
