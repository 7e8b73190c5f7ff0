import re

import numpy as np
import pytest

import boardgen
from tests.support.making import as_file, make, refusal
from tests.support.pdf_reading import MM, Pdf
from tests.support.svg_reading import Drawing


def cropped_to_ink(pixels):
    ink = (pixels < 235).any(2)
    rows, columns = np.flatnonzero(ink.any(1)), np.flatnonzero(ink.any(0))
    return pixels[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]


def mismatch(first, second):
    """The share of pixels that match none within one pixel of their place."""
    height, width = (min(sides) - 2 for sides in zip(first.shape[:2], second.shape[:2], strict=True))
    shifted = (second[down : down + height, right : right + width] for down in range(3) for right in range(3))
    return (
        np.min([abs(first[1 : height + 1, 1 : width + 1] - each).max(2) for each in shifted], 0) > 90
    ).mean()


def picture_of(pdf, page, per_mm):
    """What is left once a tile is cut along its corner marks, found as a reader would find them."""
    pixels = pdf.pixels(page, per_mm)
    dark = (pixels < 200).all(2)
    top_marks = np.flatnonzero(dark[round(11 * per_mm)] & dark[round(13.2 * per_mm)])
    side_marks = np.flatnonzero(
        (dark[:, round(11 * per_mm)] & dark[:, round(13.2 * per_mm)])[: -round(17 * per_mm)]
    )
    return pixels[side_marks[0] : side_marks[-1], top_marks[0] : top_marks[-1]]


@pytest.mark.slow
def test_an_a3_board_comes_back_whole_from_its_a4_tiles():
    whole, tiles = (Pdf(make("pdf", size="A3", **more).files[0].data) for more in ({}, {"tile": "A4"}))
    assert len(tiles) == 1 + 4
    a1, b1, a2, b2 = (picture_of(tiles, page, 5) for page in range(1, 5))
    joined = np.vstack(
        [
            np.hstack([left[:, :-50], right])[:end]
            for left, right, end in ((a1, b1[: len(a1)], -50), (a2, b2[: len(a2)], None))
        ]
    )
    original = cropped_to_ink(whole.pixels(0, 5))
    assert cropped_to_ink(joined[2:-2, 2:-2]).shape == pytest.approx(original.shape, abs=3)
    assert mismatch(cropped_to_ink(joined[2:-2, 2:-2]), original) < 0.01
    assert mismatch(np.roll(original, 15, 1), original) > 0.03


def test_a_poster_has_true_size_sheets_with_names_neighbours_and_a_ruler():
    pdf = Pdf(make("pdf", size="A4", width="0.6m", squares=16).files[0].data)
    assert f"{len(pdf) - 2} sheets of A4" in pdf.text(0)
    for page in range(1, len(pdf)):
        assert sorted(pdf.size(page)) == pytest.approx((210, 297))
        assert pdf.margin(page) >= 10
    assert "B1 goes on top" in pdf.text(1)
    assert "lay it on A1" in pdf.text(2)
    ruler = np.flatnonzero((pdf.pixels(1, 10)[-116] < 150).all(1)[:1200])
    assert (ruler[-1] - ruler[0]) / 10 == pytest.approx(100, abs=0.4)
    sizes = [size for page in range(1, len(pdf)) for text, _, _, size in pdf.runs(page) if text == "7"]
    reference = Pdf(make("pdf", width="0.3m", squares=16).files[0].data)
    assert max(sizes) == pytest.approx(
        2
        * max(
            size
            for page in range(1, len(reference))
            for text, _, _, size in reference.runs(page)
            if text == "7"
        ),
        rel=1e-3,
    )


@pytest.mark.slow
def test_a_poster_tiles_the_whole_board_alone_and_one_sheet_has_the_rest():
    logo = as_file('<svg xmlns="http://www.w3.org/2000/svg"><circle r="9" fill="#f0f"/></svg>', "logo.svg")
    made = make("pdf", width="1.2m", title="Class 2", instructions="Count aloud", logo=logo)
    pdf = Pdf(made.files[0].data)
    tiles, last = range(1, len(pdf) - 1), len(pdf) - 1
    assert len(tiles) <= 43
    on_tiles = " ".join(pdf.text(page) for page in tiles)
    assert {*map(str, range(1, 101)), "START", "FINISH"} <= set(on_tiles.upper().split())
    named = set(re.findall(r"lay it on (\w+)", on_tiles) + re.findall(r"(\w+) goes on top", on_tiles))
    assert len(named) == len(tiles)
    for words in ("Class 2", "Count aloud", "ladder", "4 players"):
        assert words in pdf.text(last)
        assert words not in on_tiles
    assert made.files[0].name.split("-")[1] in pdf.text(last)
    assert (pdf.pixels(last, 1) == (255, 0, 255)).all(2).any()


@pytest.mark.parametrize("more", [{"size": "100x100mm"}, {"no_rules": True}, {"picture_rules": True}])
@pytest.mark.slow
def test_the_rules_sheet_keeps_long_instructions(more):
    words = "Say each number aloud. " * 10
    pdf = Pdf(make("pdf", width="0.3m", squares=16, instructions=words, **more).files[0].data)
    assert words.strip() in " ".join(pdf.text(len(pdf) - 1).split())
    assert pdf.margin(len(pdf) - 1) >= 10


def box(page, name):
    return [float(edge) / MM for edge in page[name]]


def test_a_mat_is_what_a_print_shop_asks_for():
    made = make("mat", width="3m", bleed="15mm", cmyk=True)
    pdf, drawing = Pdf(made.files[0].data), Drawing(made.files[1].data)
    page, content = pdf.structure.pages[0], pdf.structure.pages[0].get_contents().get_data()
    trim, bleed = box(page, "/TrimBox"), box(page, "/BleedBox")
    assert np.subtract(trim, bleed) == pytest.approx([15, 15, -15, -15], abs=0.01)
    assert not pdf.text().strip()
    assert b" k\n" in content
    assert not re.search(rb" (rg|RG)\n", content)
    assert "/CutContour" in str(page["/Resources"]["/ColorSpace"])
    assert (pdf.pixels(0, 0.2)[[1, -2], [1, -2]] < 240).any(1).all()
    assert drawing.area("square-10").bounds[2] - drawing.area("square-1").bounds[0] == pytest.approx(3000)
    contour = drawing.area("CutContour")
    assert contour.envelope.area - contour.area == pytest.approx((4 - np.pi) * 50**2, rel=0.02)
    assert f"{trim[2] - trim[0]:.0f} × {trim[3] - trim[1]:.0f} mm" in Pdf(made.files[2].data).text()


WIDE_MAT = {"width": "3m", "squares": 36, "scale": "1:10"}


@pytest.fixture(scope="module")
def mat_in_one_piece():
    return make("mat", **WIDE_MAT).files[0].data


@pytest.mark.slow
@pytest.mark.parametrize(("roll", "overlap"), [(1370, 0), (1600, 30), (800, 20)])
def test_panels_fit_the_roll_meet_on_grid_lines_and_make_the_whole_mat(roll, overlap, mat_in_one_piece):
    made = make("mat", roll=f"{roll}mm", overlap=f"{overlap}mm", **WIDE_MAT)
    panels, whole, drawing = (
        Pdf(made.files[0].data),
        Pdf(mat_in_one_piece),
        Drawing(made.files[1].data),
    )

    def trimmed(pdf, page):
        left, bottom, right, top = (round(edge * 10) for edge in box(pdf.structure.pages[page], "/TrimBox"))
        pixels = pdf.pixels(page, 10)
        return pixels[len(pixels) - top : len(pixels) - bottom, left:right]

    strips = [trimmed(panels, page) for page in range(len(panels))]
    assert max(panels.size(page)[0] for page in range(len(panels))) * 10 <= roll + 0.1
    joined = np.hstack([strip[:, : strip.shape[1] - overlap] for strip in strips[:-1]] + strips[-1:])
    assert joined.shape == trimmed(whole, 0).shape
    assert mismatch(joined[::2, ::2], trimmed(whole, 0)[::2, ::2]) < 0.004
    seams = np.cumsum([strip.shape[1] - overlap for strip in strips[:-1]]) + overlap / 2 + 10
    assert (seams - drawing.area("square-1").bounds[0] + 1) % 500 == pytest.approx(1, abs=1)


def test_a_mat_too_long_for_a_page_is_scaled_and_says_so():
    made = make("mat", width="8m", squares=36)
    pdf = Pdf(made.files[0].data)
    assert 800 < max(pdf.size()) < 5080
    assert "1:10" in made.warnings[0]
    assert "1:10" in pdf.structure.metadata.title
    assert "1000%" in Pdf(made.files[2].data).text()


@pytest.mark.slow
def test_a_roll_that_would_cut_numbers_gets_the_width_needed():
    needed = re.search(r"roll of (\d+) mm", refusal("mat", roll="20cm"))[1]
    assert len(Pdf(make("mat", roll=f"{needed}mm").files[0].data)) == 10


def test_the_limit_of_size_holds_for_a_long_narrow_board_too():
    assert "2 by 30 squares" in refusal("mat", squares=60, columns=2, width="3m")
    assert max(Pdf(make("mat", squares=60, columns=2).files[0].data).size()) < 5080


@pytest.mark.parametrize("width", ["1cm", "900m"])
def test_the_size_offered_for_one_out_of_range_is_accepted(width):
    with pytest.raises(boardgen.BoardgenError) as refused:
        make("svg", squares=49, width=width)
    (advice,) = refused.value.message.advice
    assert make("svg", squares=49, **advice).files[0].data.startswith(b"<?xml")
