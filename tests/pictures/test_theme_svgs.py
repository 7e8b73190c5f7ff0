"""A user's theme picture is traced where that looks the same, and rendered where it does not."""

import io

import numpy as np
import pypdf
import pytest

from boardgen._themes.theme_folder import zipped
from boardgen._themes.tracing import checked_tracing
from scripts.traced_art import bundled_pictures
from tests.pictures.svg_samples import BOX, FADE, SAMPLES, svg
from tests.support.making import as_file, make, refusal

FADED = svg(FADE + BOX.format('fill="url(#g)"'))


def theme(name, data):
    return as_file(zipped({"theme.toml": b'land = ["#ccffcc"]', name: data}), "own.zip")


def printed(name, data, **options):
    made = make("pdf", squares=16, theme=theme(name, data), **options)
    pages = pypdf.PdfReader(io.BytesIO(made.files[0].data)).pages
    return [each.image for page in pages for each in page.images], [str(each) for each in made.warnings]


@pytest.mark.parametrize("name", ["descendant", "nth-child", "variable", "symbol", "illustrator"])
def test_plain_shapes_are_traced_in_the_colours_of_their_styles(name):
    tracing = checked_tracing(SAMPLES[name])
    assert tracing.is_exact
    assert "#ff0000" in [shape.fill for shape in tracing.traced.shapes]


@pytest.mark.parametrize("name", ["clip", "mask", "blur", "dashes", "image", "pattern", "highlight"])
def test_a_tracing_that_looks_different_is_noticed(name):
    assert not checked_tracing(SAMPLES[name]).is_exact


def test_bundled_art_that_a_user_has_edited_stays_shapes():
    assert all(checked_tracing(data + b"\n").is_exact for data in list(bundled_pictures().values())[::30])


@pytest.mark.parametrize("name", ["walker-1.svg", "landmark.svg", "foot.svg", "finish.svg"])
def test_a_shaded_picture_is_rendered(name):
    images, warnings = printed(name, FADED)
    assert images and not warnings
    for image in images:
        row = np.asarray(image.convert("RGB"), int)[image.height // 2]
        assert sorted([row[3, 0], row[-4, 0]]) == pytest.approx([0, 255], abs=10)


def test_a_shaded_walker_is_still_outlined_for_colouring_in():
    assert printed("walker-1.svg", FADED, mono=True) == ([], [])


@pytest.mark.parametrize("name", ["up/middle.svg", "down/head-1.svg", "tile-1.svg"])
def test_a_picture_that_must_be_shapes_says_when_it_will_look_different(name):
    assert printed(name, SAMPLES["descendant"]) == ([], [])
    images, [warning] = printed(name, FADED)
    assert not images and name in warning and "look different" in warning


def test_a_jump_without_shapes_is_refused():
    assert "up/middle.svg" in refusal("pdf", theme=theme("up/middle.svg", svg('<text y="50">Up</text>')))
