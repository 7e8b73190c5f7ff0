"""Every game as a picture at true size and as a mat."""

import numpy as np
import pytest
import shapely

from boardgen._markings.catalogue import kinds, marking_of
from tests.support.making import as_file, by_name, make, partly_slow, refusal
from tests.support.pdf_reading import Pdf, squeezed
from tests.support.svg_reading import Drawing


def paint_of(data, kind):
    return Drawing(data).area(kind)


@pytest.mark.parametrize("kind", partly_slow(kinds()[1:], 8))
def test_a_picture_has_the_width_that_was_asked_for_at_any_size(kind):
    for asked in (200, marking_of(kind).widths.usual, 12_000):
        left, _, right, _ = paint_of(
            make("svg", markings=kind, width=f"{asked}mm").files[0].data, kind
        ).bounds
        # Fields keep off the chalk, and lines straddle it.
        assert right - left == pytest.approx(asked, rel=0.03)


@pytest.mark.parametrize("kind", partly_slow(kinds()[1:], 8))
def test_a_mat_holds_its_game_within_the_cut_and_brings_its_rules(kind):
    files = {
        name.rpartition("-")[2]: data for name, data in by_name(make("mat", markings=kind, lang="pl")).items()
    }
    whole = next(data for name, data in files.items() if name.endswith(".svg"))
    drawing, texts = Drawing(whole), marking_of(kind).texts["pl"]
    assert drawing.area("CutContour").buffer(-20).contains(drawing.area(kind))
    assert drawing.area("background").contains(drawing.area("CutContour").buffer(9.9))
    assert squeezed(texts.rules[0]) in squeezed(Pdf(files["rules.pdf"]).text())
    assert texts.name in Pdf(files["order.pdf"]).text()


def test_seams_keep_off_the_numbers():
    made = make("mat", markings="hundred-square", roll="1.37m")
    printed, drawing = Pdf(made.files[0].data), Drawing(made.files[1].data)
    widths = [float(page.trimbox.width) * 25.4 / 72 for page in printed.structure.pages]
    assert len(widths) > 2 and max(widths) <= 1350.01
    numbers = shapely.union_all(
        [drawing.area(each).envelope for each in drawing.names("hundred-square-number")]
    )
    for seam in drawing.area("CutContour").bounds[0] + np.cumsum(widths[:-1]):
        assert not numbers.intersects(shapely.box(seam, -1e6, seam, 1e6).boundary)


def test_mono_is_for_colouring_in_and_a_title_is_printed():
    plain, titled = (
        make("mat", markings="hopscotch", mono=True, title=each).files[0] for each in (None, "Class 2")
    )
    inside_the_cut = slice(5, -5)
    pixels = Pdf(plain.data).pixels(0, 0.1)[inside_the_cut, inside_the_cut]
    assert np.ptp(pixels, axis=2).max() < 8 and pixels.mean() > 220
    assert Pdf(titled.data).size()[1] > Pdf(plain.data).size()[1] + 100


@pytest.mark.slow
def test_a_users_picture_keeps_its_colours_and_its_detail_in_print():
    fine = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1000 500">'
        '<rect width="1000" height="500" fill="#7a1fa2"/>'
        '<rect x="500" width="2" height="500" fill="#fff"/></svg>'
    )
    made = make("mat", markings=as_file(fine, "crest.svg"), width="1m")
    row = (pixels := Pdf(made.files[0].data).pixels(0, 1))[len(pixels) // 2].astype(int)
    purple = np.nonzero(abs(row - (0x7A, 0x1F, 0xA2)).max(1) < 12)[0]
    assert purple[-1] - purple[0] == pytest.approx(1000, abs=4)
    assert len(purple) < purple[-1] - purple[0]
    assert not any(name.endswith("rules.pdf") for name in by_name(made))


def test_what_cannot_be_printed_is_refused_with_a_way_out():
    assert "one game, not 2" in refusal("mat", markings="snakes,clock")
    assert "--width" in refusal("svg", markings="snakes:3m")
    assert "can be from 0.2 to" in refusal("mat", markings="hopscotch", width="19m")


def test_naming_the_board_changes_nothing():
    assert make("svg", markings="snakes", squares=16).files[0] == make("svg", squares=16).files[0]
