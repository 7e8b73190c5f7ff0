"""Users' SVG pictures look as they do in a browser, in every kind of output."""

import base64
import io
import json
import math
import re

import numpy as np
import pypdf
import pytest
from PIL import Image

from boardgen._drawing.items import Page, Picture
from boardgen._drawing.pictures.clean_pictures import clean_svg
from boardgen._drawing.pictures.svg_pictures import svg_image, svg_picture, svg_warnings
from boardgen._export.pdf_writer import write_pdf
from tests.pictures.svg_samples import BOX, FADE, GROUND, RED, SAMPLES, embedded, svg
from tests.support.making import as_file, make, program

FADED = svg(FADE + BOX.format('fill="url(#g)"'))


def pixels(data, side=100):
    return np.asarray(svg_image(data, side).convert("RGB"), int)


def own_images(result):
    pdf = next(file for file in result.files if file.name.endswith(".pdf"))
    return [each.image for each in pypdf.PdfReader(io.BytesIO(pdf.data)).pages[0].images]


@pytest.mark.parametrize("name", SAMPLES)
def test_it_is_drawn_in_its_colours_without_a_warning(name):
    assert pixels(SAMPLES[name])[50, 50] == pytest.approx((255, 0, 0), abs=4)
    assert svg_warnings(SAMPLES[name]) == []
    assert clean_svg(clean := clean_svg(SAMPLES[name])) == clean


@pytest.mark.slow
def test_each_is_drawn_as_chromium_shows_it():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program("chromium", "chromium-browser"))
        page = browser.new_page(viewport={"width": 200, "height": 200})
        for name, data in SAMPLES.items():
            page.set_content(f'<body style="margin:0"><img width="200" src="{embedded(data, "svg+xml")}">')
            shown = np.asarray(Image.open(io.BytesIO(page.screenshot())).convert("RGB"), int)
            assert (abs(shown - pixels(data, 200)).max(2) > 60).mean() < 0.005, name


def test_a_smooth_outline_of_many_curves_is_drawn():
    turns = (math.tau * step / 40_000 for step in range(40_000))
    points = [f"{50 + 40 * math.cos(turn):.3f} {50 + 40 * math.sin(turn):.3f}" for turn in turns]
    drawn = svg_image(svg(f'<path d="M90 50Q{" ".join(points)}Z"/>'), 200)
    assert np.asarray(drawn.getchannel("A")).mean() / 255 == pytest.approx(math.pi / 4, 0.02)


@pytest.mark.parametrize("root", ['viewBox="0 0 100 100"', 'viewBox="-900 -900 3000 2000"', ""])
def test_empty_margins_are_cut_away(root):
    window = svg_picture(svg('<rect x="10" y="10" width="40" height="20"/>', root)).window
    assert (window.width, window.height) == pytest.approx((40, 20), 0.02)


def test_text_is_set_in_the_bundled_font_whatever_font_it_names():
    def lettered(family, words="Zażółć"):
        return svg(f'<text y="50" font-family="{family}">{words}</text>')

    for family in ("DejaVu Serif", "monospace"):
        assert svg_image(lettered(family), 200) == svg_image(lettered("Fira Sans"), 200)
        assert [each.key for each in svg_warnings(lettered(family))] == ["pictures.other_font"]
    assert svg_picture(lettered("Fira Sans")).ink.width > 30
    assert svg_warnings(lettered("Fira Sans", "שלום سلام")) == []
    assert "猫" in str(svg_warnings(lettered("Fira Sans", "cat 猫"))[0])


def test_cleaning_keeps_every_word_and_space_of_a_text():
    marked = svg('<text y="50" xml:space="preserve"><title>Note</title>a   <a href="x.html">b</a> c</text>')
    plain = svg('<text y="50" xml:space="preserve">a   b c</text>')
    assert b"Note" not in clean_svg(marked)
    assert svg_picture(marked).ink == pytest.approx(svg_picture(plain).ink, abs=0.3)


@pytest.mark.parametrize(
    ("inside", "named"),
    [
        ('<image href="other.png"/>', "images"),
        ('<use href="other.svg#a"/>', "other files"),
        ("<script>alert(1)</script>", "scripts"),
        ("<foreignObject><p>Hi</p></foreignObject>", "HTML text"),
        (BOX.format('fill="oklch(0.7 0.1 20)"'), "oklch"),
    ],
)
def test_what_cannot_be_drawn_is_named(inside, named):
    [warning] = svg_warnings(svg(GROUND + inside))
    assert named in str(warning)


def test_it_gets_the_pixels_that_its_size_on_the_page_needs():
    def drawn_width(length, page):
        pdf = write_pdf([Page(page, page, [Picture(SAMPLES["millimetres"], 0, 0, length, length / 10)])], "")
        return pypdf.PdfReader(io.BytesIO(pdf)).pages[0].images[0].image.width

    assert 300 <= drawn_width(40, 297) / (40 / 25.4) < 400
    assert 300 <= drawn_width(120, 297) / (120 / 25.4) < 400
    assert 150 <= drawn_width(240, 2000) / (240 / 25.4) < 200


@pytest.mark.parametrize("mono", [False, True])
def test_a_gradient_reaches_the_paper(mono):
    made = make("pdf", squares=16, size="A5", mono=mono, start_picture=as_file(FADED, "start.svg"))
    [image] = own_images(made)
    row = np.asarray(image.convert("RGB"), int)[image.height // 2]
    left, right = ((76,) * 3, (29,) * 3) if mono else ((255, 0, 0), (0, 0, 255))
    assert [*row[3], *row[-4]] == pytest.approx([*left, *right], abs=8)


@pytest.mark.parametrize("job", ["svg", "html"])
def test_a_task_picture_reaches_other_outputs_as_pixels_and_never_as_markup(job):
    marked = svg('<rect class="planted" width="100" height="100" fill="red"/>')
    sheet = as_file("picture\na.svg\nfrog\n", "sheet.csv", **{"a.svg": marked})
    text = make(job, squares=12, tasks=sheet, task_squares="all").files[0].data.decode()
    for inner in re.findall(r"data:image/svg\+xml;base64,([\w+/=]+)", text):
        text += base64.b64decode(inner).decode()
    found = re.findall(r"data:image/(?:png|webp);base64,([\w+/=]+)", text)
    images = (Image.open(io.BytesIO(base64.b64decode(each))).convert("RGB") for each in found)
    assert any(image.resize((1, 1)).getpixel((0, 0)) == pytest.approx((255, 0, 0), abs=4) for image in images)
    assert "planted" not in text


def test_a_board_keeps_a_clean_picture_byte_for_byte():
    clean = (
        b"<svg viewBox='0 0 2 2' xmlns='http://www.w3.org/2000/svg'>\n"
        + RED.encode()
        + b"<circle r='1'/></svg>"
    )
    board = make("new", squares=12, tasks=as_file("picture\na.svg\n", "sheet.csv", **{"a.svg": clean})).board
    assert base64.b64decode(json.loads(board.data)["tasks"][0]["picture"]) == clean
