import io
import os
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import boardgen
from tests.support.making import SAMPLES, as_file, by_name, make, picture

#: Red above blue, 64 wide and 32 high as stored, and marked to be turned a quarter clockwise.
HEIC = (SAMPLES / "pictures" / "turned.heic").read_bytes()
PROFILES = Path("/usr/share/color/icc/ghostscript")


def as_kept(name, data):
    made = make("new", squares=12, tasks=as_file(f"picture\n{name}\n", "t.csv", **{name: data}))
    return Image.open(io.BytesIO(made.boards[0].tasks[0].picture)).convert("RGBA")


def profile(name):
    if not (PROFILES / name).exists():
        (pytest.fail if os.environ.get("BOARDGEN_TEST_EVERYTHING") else pytest.skip)(
            "Ghostscript is not installed"
        )
    return (PROFILES / name).read_bytes()


def saved(image, kind, **options):
    image.save(stream := io.BytesIO(), kind, **options)
    return stream.getvalue()


def test_a_heic_photo_comes_upright():
    kept = as_kept("IMG_1.HEIC", HEIC)
    assert kept.size == (32, 64)
    assert kept.getpixel((28, 32)) == pytest.approx((255, 0, 0, 255), abs=12)
    assert kept.getpixel((4, 32)) == pytest.approx((0, 0, 255, 255), abs=12)


def test_a_yard_is_drawn_into_a_heic_photo():
    marks = {"photo_points": "2,60 30,60 26,20 6,20", "photo_size": "6x8m"}
    kit = by_name(make("yard", squares=12, photo=as_file(HEIC, "yard.heic"), **marks))
    assert Image.open(io.BytesIO(kit["photo.jpg"])).size == (32, 64)


def test_webp_keeps_its_transparency():
    kept = as_kept("a.webp", saved(Image.new("RGBA", (20, 10), (0, 128, 0, 100)), "WEBP", lossless=True))
    assert (kept.size, kept.getpixel((3, 3))) == ((20, 10), (0, 128, 0, 100))


@pytest.mark.slow
def test_a_photo_of_64_million_pixels_is_taken():
    photo = saved(Image.new("L", (9248, 6936), 128), "JPEG")
    assert as_kept("big.jpg", photo).size == (600, 450)
    marks = {"photo_points": "1500,6000 7500,6000 6000,2500 3000,2500", "photo_size": "6x8m"}
    painted = Image.open(
        io.BytesIO(by_name(make("yard", squares=12, photo=as_file(photo, "big.jpg"), **marks))["photo.jpg"])
    )
    middle = painted.crop(
        (painted.width * 0.4, painted.height * 0.4, painted.width * 0.6, painted.height * 0.7)
    )
    assert middle.convert("L").getextrema()[1] > 170


@pytest.mark.parametrize("name", ["default_cmyk.icc", None])
def test_a_cmyk_logos_green_is_the_printers_green(name):
    logo = saved(Image.new("CMYK", (16, 16), (255, 0, 255, 0)), "JPEG", icc_profile=name and profile(name))
    assert as_kept("logo.jpg", logo).getpixel((8, 8)) == pytest.approx((0, 166, 81, 255), abs=10)


def test_a_wide_gamut_picture_is_converted_and_a_damaged_profile_is_not_fatal():
    wide, damaged = (
        picture(colour=(100, 160, 100), icc_profile=each) for each in (profile("a98.icc"), b"junk")
    )
    # By the published matrices of Adobe RGB and sRGB.
    assert as_kept("a.png", wide).getpixel((1, 1)) == pytest.approx((55, 161, 96, 255), abs=4)
    assert as_kept("a.png", damaged).getpixel((1, 1)) == (100, 160, 100, 255)


@pytest.mark.slow
@settings(max_examples=40)
@given(
    st.sampled_from([HEIC, picture(kind="WEBP")]), st.integers(0, 600), st.binary(max_size=4), st.booleans()
)
def test_a_damaged_picture_is_read_or_named(data, at, noise, cut):
    try:
        kept = as_kept("a.heic", data[:at] + noise + (b"" if cut else data[at + len(noise) :]))
    except boardgen.BoardgenError as error:
        assert "a.heic" in str(error)
    else:
        assert 0 < max(kept.size) <= 600
