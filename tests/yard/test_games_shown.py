"""Several games in the customer's photo, in their own files, and on the teachers' sheets."""

import io
import re
from dataclasses import replace

import numpy as np
import pytest
import shapely
from PIL import Image, ImageColor
from shapely.affinity import affine_transform

import boardgen
from boardgen._api.jobs.yard_options import painted_photo
from boardgen._api.jobs.yard_survey import work_out
from boardgen._common.wording import load_wording
from boardgen._drawing.box import Box
from boardgen._drawing.items import Shape
from boardgen._export.pdf_writer import write_pdf
from boardgen._ground.painting.painting import STAGES, Patch
from boardgen._ground.painting.palette import BLUE, RED, WHITE
from boardgen._ground.photo.views import thumbnail
from boardgen._markings.catalogue import kinds, texts_of
from boardgen._markings.handover import handover_file, rules_sheet
from boardgen._markings.marking import Texts, in_language
from tests.support.making import as_file, by_name, make, picture
from tests.support.pdf_reading import Pdf, squeezed
from tests.support.svg_reading import Drawing
from tests.support.yard_camera import HEIGHT, WIDTH, Camera
from tests.support.yard_kits import quote_files_of, slow
from tests.yard.test_games_offer import surveyed

CAMERA, CORNERS = Camera(6, -2, 13, (6, 5)), [(0, 0), (12, 0), (12, 10), (0, 10)]
PHOTO = {
    "photo": as_file(picture((WIDTH, HEIGHT), "#464646"), "yard.png"),
    "photo_points": CAMERA.points(CORNERS),
}
TEXTS = Texts("Żabki <b>", ("Throw a stone. " * 6, "Hop home."), ("Count in twos. " * 8, "Add up."))


def assert_in_place(photo, plots, shift=(0, 0)):
    """The middle of each wide piece of paint that stays in sight shows its colour."""
    pixels = np.array(Image.open(io.BytesIO(photo))).astype(float)
    for plot in plots:
        above, checked = shapely.Polygon(), 0
        hexes = [each.hex for each in plot.painting.colours]
        swatches = np.array([ImageColor.getrgb(each) for each in hexes], dtype=float)
        for patch in sorted(plot.painting.patches, key=lambda each: STAGES.index(each.stage))[::-1]:
            seen, above = (patch.geometry - above).buffer(-45), above | patch.geometry
            if not seen.is_empty:
                point = affine_transform(seen.representative_point(), plot.fit.transform)
                across, down = CAMERA.pixel(point.x / 1000 + shift[0], point.y / 1000 + shift[1])
                # The light changes a paint's brightness, and not its hue.
                likeness = swatches @ pixels[int(down), int(across)] / np.linalg.norm(swatches, axis=1)
                assert hexes[likeness.argmax()] == patch.colour.hex, patch.owner
                assert pixels[int(down), int(across)].max() > 75
                checked += 1
        assert checked


@pytest.mark.parametrize("kind", ["hopscotch", *(slow(each) for each in kinds() if each != "hopscotch")])
def test_each_game_is_in_the_photo_where_it_is_planned(kind):
    options = {"style": "full", "squares": 25} if kind == "snakes" else {}
    request = boardgen.YardRequest(
        markings=f"{kind},hopscotch", area="12x10m", photo_places="front", **PHOTO, **options
    )
    survey = work_out(request)
    assert_in_place(survey.photo, survey.project.plots)


def turned_yard():
    """Two games on a made-up site, of which the first lies across it."""
    survey = surveyed("hopscotch,hopscotch")
    plots = []
    for plot, transform in zip(
        survey.project.plots, ((0, -1, 1, 0, 6000, 1000), (1, 0, 0, 1, 8000, 1000)), strict=True
    ):
        footprint = affine_transform(plot.painting.layout.footprint, transform)
        site = replace(plot.fit.site, option="markings")
        plots.append(
            replace(plot, fit=replace(plot.fit, site=site, transform=transform, footprint=footprint))
        )
    return replace(survey, project=survey.project.with_plots(*plots))


def test_with_no_site_the_games_lie_in_the_middle_of_the_marked_rectangle_the_way_up_of_the_plan():
    project, warnings = turned_yard().project, []
    request = boardgen.YardRequest(**PHOTO, photo_size="12x10m")
    middle = shapely.union_all([each.fit.footprint for each in project.plots]).envelope.centroid
    photo = painted_photo(request, project.painting, project.fit, warnings)
    assert_in_place(photo, project.plots, (6 - middle.x / 1000, 5 - middle.y / 1000))
    assert not warnings
    painted_photo(boardgen.YardRequest(**PHOTO, photo_size="6x10m"), project.painting, project.fit, warnings)
    assert "reaches outside" in warnings[0]


def test_the_first_page_shows_the_yard_the_way_up_of_the_site():
    survey = turned_yard()
    page = Pdf(quote_files_of(survey)["quote.pdf"]).pixels(0)
    rows = np.flatnonzero((abs(page - (0x3B, 0x3D, 0x42)).max(2) < 3).sum(1) > 40)
    down, across = np.nonzero(
        np.ptp(page[rows[0] : rows[np.argmax(np.diff(rows, append=9999) > 15)]], axis=2) > 90
    )
    left, bottom, right, top = shapely.union_all([each.fit.footprint for each in survey.project.plots]).bounds
    assert np.ptp(across) / np.ptp(down) == pytest.approx((right - left) / (top - bottom), rel=0.1)
    assert across[down < down.min() + np.ptp(down) / 3].min() > across.min() + np.ptp(across) * 0.7


def test_a_later_figure_covers_an_earlier_one_whatever_their_colours():
    own = surveyed("hopscotch").project.painting
    middle = own.extent.polygon().centroid
    for colours in ((WHITE, RED, BLUE), (BLUE, RED, WHITE)):
        discs = [
            Patch(each.name, "shapes", each, middle.buffer(400 - 100 * at)) for at, each in enumerate(colours)
        ]
        small = Image.open(io.BytesIO(thumbnail(replace(own, patches=discs, paints=(WHITE, RED, BLUE)))))
        assert small.getpixel((small.width // 2, small.height // 2)) == ImageColor.getrgb(colours[-1].hex)


@pytest.mark.slow
def test_a_kit_has_each_game_at_true_size_and_sheets_for_teachers():
    options = {"markings": ",".join([*kinds(), "hopscotch"]), "area": "40x30m", "squares": 25, "lang": "pl"}
    files, survey = by_name(make("yard", **options)), work_out(boardgen.YardRequest(**options))
    ids = re.findall(r'\sid="([^"]*)"', files["board.svg"].decode())
    assert len(ids) == len(set(ids))
    text = squeezed(Pdf(files["handover.pdf"]).text())
    for plot, game in zip(survey.project.plots, survey.games, strict=True):
        layer = plot.name if game.marking else "lines"
        left, bottom, right, top = Drawing(files[f"markings/{plot.name}.svg"]).area(layer).bounds
        paint = Box(*plot.painting.painted(stage=None if game.marking else "lines").bounds)
        assert (right - left, top - bottom) == pytest.approx((paint.width, paint.height), abs=2)
        assert all(
            squeezed(each) in text for each in (game.texts.name, *game.texts.rules, *game.texts.lessons)
        )
    assert "Zasadygry" in text
    assert "Kartydlanauczycieli" in squeezed(Pdf(files["quote.pdf"]).text())


@pytest.mark.slow
def test_only_a_yard_of_other_games_gets_the_new_files():
    for markings, expected in (("snakes", []), ("hopscotch", ["handover.pdf"])):
        files = by_name(make("yard", markings=markings, squares=25))
        assert [name for name in files if name.startswith(("handover", "markings/"))] == expected


@pytest.mark.parametrize(
    ("markings", "pages"), [slow("hopscotch", 1), slow("hopscotch,hopscotch", 2), (None, 2)]
)
def test_the_sheets_hold_all_the_texts_and_say_when_the_ground_may_be_used(markings, pages):
    survey = surveyed(markings) if markings else surveyed()
    texts = [TEXTS, Texts("Crest"), TEXTS][: len(survey.games)]
    pdf = Pdf(handover_file(survey.project, texts, "Yard 1", survey.look).data)
    assert len(pdf) == pages
    assert squeezed(f"for {survey.project.system.walk_hours:g} h after the last coat") in squeezed(
        pdf.text(0)
    )
    for each in (TEXTS.name, *TEXTS.rules, *TEXTS.lessons, "How to play", "Ideas for lessons"):
        assert squeezed(pdf.text()).count(squeezed(each)) == texts.count(TEXTS)
    assert min(map(pdf.margin, range(pages))) > 6


@pytest.mark.slow
@pytest.mark.parametrize("lang", ["en", "pl", "fi", "de", "es", "sv", "uk"])
def test_every_games_rules_are_set_in_type_that_can_be_read_on_a_wall(lang):
    survey, words = surveyed("hopscotch,hopscotch"), load_wording(lang)
    look, extent = replace(survey.look, words=words), Box(0, 0, 3000, 3000)
    for kind in kinds():
        texts = in_language(texts_of(kind), words)
        sheet = rules_sheet(texts, [Shape(extent.polygon(), RED.hex)], extent, look, "Mat 1")
        alone = Pdf(write_pdf([sheet], "", lang))
        paired = Pdf(handover_file(survey.project, [texts] * 2, "Yard 1", look).data)
        for pdf, page, least in ((alone, 0, 11), (paired, 1, 9)):
            text = squeezed(pdf.text(page))
            assert all(squeezed(each) in text for each in (texts.name, *texts.rules, *texts.lessons))
            assert min(size for _, _, y, size in pdf.runs(page) if y > 20) >= least
