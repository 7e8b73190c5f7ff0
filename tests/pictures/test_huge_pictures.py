"""A huge picture is shrunk in bands, and comes out as if it were shrunk whole."""

import io

import numpy as np
import pytest
from PIL import Image, ImageOps

from boardgen import File
from boardgen._common import pictures


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P", "LA"])
@pytest.mark.parametrize("orientation", [1, 6])
def test_bands_leave_no_seam_and_keep_the_orientation(monkeypatch, mode, orientation):
    monkeypatch.setattr(pictures, "_MOST_PIXELS_AT_ONCE", 1000)
    levels = np.random.default_rng(1).integers(60, 255, (4, 5, 4), np.uint8)
    whole, stream, exif = (
        Image.fromarray(levels).resize((1501, 1103)).convert(mode),
        io.BytesIO(),
        Image.Exif(),
    )
    exif[0x112] = orientation
    whole.save(stream, "PNG", exif=exif, compress_level=1)
    small = pictures.open_picture(File("big.png", stream.getvalue()), longest_side=200)
    wanted = ImageOps.exif_transpose(Image.open(stream)).convert(small.mode)
    wanted.thumbnail((200, 200))
    assert small.size == wanted.size
    assert (
        np.abs(np.asarray(small, int) - np.asarray(wanted, int))
        .mean(axis=(1 if orientation == 1 else 0, 2))
        .max()
        < 8
    )
