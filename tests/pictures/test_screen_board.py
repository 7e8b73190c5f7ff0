"""The board's picture in a game file, read back with resvg and Pillow."""

import base64
import io
import json
import re

import numpy as np
import pytest
import resvg_py
import shapely
from PIL import Image, ImageFilter

from boardgen._drawing.box import Box
from boardgen._drawing.items import Group, Shape
from boardgen._drawing.pictures.screen_svg import screen_svg
from boardgen._screen import board_picture, game_tasks
from tests.support.making import as_file, make, picture


def kit_of(**options):
    text = make("html", **options).files[0].data.decode()
    return json.loads(re.search(r'<script id="kit"[^>]*>(.*?)</script>', text)[1])


def drawn(svg):
    return Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg.decode(), skip_system_fonts=True))).convert("RGBA")


def shown(url, kind):
    head, data = url.split(",")
    assert head == f"data:image/{kind};base64"
    data = base64.b64decode(data)
    return drawn(data) if kind == "svg+xml" else Image.open(io.BytesIO(data)).convert("RGBA")


def softened(image, size):
    """Two renderers smooth an edge differently."""
    flat = Image.alpha_composite(Image.new("RGBA", image.size, "grey"), image).convert("RGB")
    return np.asarray(flat.resize(size).filter(ImageFilter.GaussianBlur(2)), int)


@pytest.mark.parametrize(
    "options",
    [{"squares": 36, "shape": "trail", "theme": "jungle"}, {"tasks": "count:20+times", "squares": 20}],
)
def test_the_vector_board_shows_what_the_pdf_shows(options, monkeypatch):
    vector = shown(kit_of(**options)["board"], "svg+xml")
    monkeypatch.setattr(
        board_picture,
        "_picture_url",
        lambda art, _: board_picture.as_pixels([board_picture.picture_page(art)], 10**7, 2000)[0],
    )
    pixels = shown(kit_of(**options)["board"], "webp")
    assert np.abs(softened(vector, vector.size) - softened(pixels, vector.size)).max() < 50


def test_a_board_with_a_photo_shows_it():
    photo = as_file(picture(colour="#ff00ff"), "own.png")
    board = np.asarray(shown(kit_of(squares=12, finish_picture=photo)["board"], "webp"), int)
    assert (np.abs(board - (255, 0, 255, 255)).max(axis=2) < 20).mean() > 0.002


def test_drawings_that_are_too_heavy_become_pixels_within_the_size(monkeypatch):
    monkeypatch.setattr(board_picture, "_BOARD_BYTES", 30_000)
    monkeypatch.setattr(game_tasks, "_PICTURES_BYTES", 80_000)
    kit = kit_of(tasks="animals", squares=12)
    for urls, most in (([kit["board"]], 30_000), ([each["url"] for each in kit["pictures"]], 80_000)):
        assert all(shown(url, "webp").getbbox() for url in urls)
        assert 0 < sum(len(base64.b64decode(url.split(",")[1])) for url in urls) <= most


def test_a_repeated_outline_is_stored_once_and_keeps_its_own_place_colour_and_window():
    red, blue = Shape(shapely.box(0, 0, 2, 2), "#ff0000"), Shape(shapely.box(6, 8, 8, 10), "#0000ff")
    svg = screen_svg([red, Group([blue], clip=shapely.box(7, 0, 10, 10))], Box(0, 0, 10, 10))
    seen = [drawn(svg).getpixel(at) for at in ((100, 900), (750, 100), (650, 100))]
    assert (seen, svg.count(b"<path id")) == ([(255, 0, 0, 255), (0, 0, 255, 255), (0, 0, 0, 0)], 1)


def test_a_dashed_line_has_its_gaps():
    line = Shape(shapely.LineString([(0, 5), (10, 5)]), stroke="#000000", width=2, dash=(2, 1))
    image = drawn(screen_svg([line], Box(0, 0, 10, 10)))
    assert [image.getpixel((x, 500))[3] for x in (100, 250, 400)] == [255, 0, 255]
