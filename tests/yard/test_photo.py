import io
import json

import numpy as np
import pytest
from PIL import Image

from tests.support.making import as_file, by_name, make, picture, refusal
from tests.support.pdf_reading import Pdf

CORNERS = np.array([(100, 560), (700, 540), (560, 120), (230, 140)])
PHOTO = {
    "squares": 16,
    "width": "2m",
    "photo_size": "3x3m",
    "photo_points": " ".join(f"{x},{y}" for x, y in CORNERS),
}


def projected(x, y):
    """From metres on the marked ground to pixels, by solving for the eight unknowns."""
    equations = []
    for (across, away), (u, v) in zip([(0, 0), (3, 0), (3, 3), (0, 3)], CORNERS, strict=True):
        equations += [
            [across, away, 1, 0, 0, 0, -u * across, -u * away],
            [0, 0, 0, across, away, 1, -v * across, -v * away],
        ]
    u, v, depth = np.append(np.linalg.solve(equations, CORNERS.ravel()), 1).reshape(3, 3) @ (x, y, 1)
    return round(v / depth), round(u / depth)


@pytest.mark.parametrize("turned", [False, True])
def test_the_board_lies_in_the_photo_in_true_perspective(turned):
    ground = Image.fromarray(np.random.default_rng(1).integers(50, 110, (600, 800), dtype=np.uint8)).convert(
        "RGB"
    )
    exif, stream = Image.Exif(), io.BytesIO()
    exif[0x0112] = 6 if turned else 1
    (ground.transpose(Image.Transpose.ROTATE_90) if turned else ground).save(
        stream, "JPEG", quality=95, exif=exif
    )
    files = by_name(make("yard", photo=as_file(stream.getvalue(), "yard.jpg"), snakes=0, ladders=0, **PHOTO))
    pixels = np.array(Image.open(io.BytesIO(files["photo.jpg"])).convert("L")).astype(int)
    assert pixels.shape == (600, 800)
    # The 2 m grid and its 0.4 m pad stand in the middle of the 3 m square.
    crossings = [
        pixels[projected(0.5 + column / 2, 0.7 + row / 2)] for column in range(5) for row in range(5)
    ]
    assert min(crossings) > 150
    assert np.ptp(crossings) > 8
    assert (
        max(pixels[projected(0.85 + column / 2, 0.82 + row / 2)] for column in range(4) for row in (1, 2))
        < 125
    )
    assert len(Pdf(files["quote.pdf"]).structure.pages[0].images) == 1
    assert "photo.jpg" in json.loads(files["kit.json"])["files"]


def test_crossed_points_and_a_broken_photo_are_refused():
    photo = as_file(picture((800, 600), kind="JPEG"), "yard.jpg")
    assert "convex" in refusal(
        "yard", photo=photo, **PHOTO | {"photo_points": "100,560 560,120 700,540 230,140"}
    )
    assert "yard.jpg" in refusal("yard", photo=as_file(photo.data[:300], "yard.jpg"), **PHOTO)
