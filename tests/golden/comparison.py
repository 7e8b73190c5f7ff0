"""Whether a page still looks like its golden picture. The test is local: one changed spot fails it."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageFilter

PICTURES = Path(__file__).with_name("pictures")
#: Colours are averaged over every patch of 5 × 5 pixels. Smoothing only moves ink about within a patch.
PATCH_RADIUS = 2
#: Of 255, in any one channel.
TOLERANCE = 24
#: Stored channels are multiples of this, which halves the files and uses up a third of the tolerance.
STEP = 17


def changed(golden, found):
    """A mask of the pixels whose patch has changed."""
    if golden.size != found.size:
        return np.ones((found.height, found.width), bool)
    first, second = (
        np.asarray(each.convert("RGB").filter(ImageFilter.BoxBlur(PATCH_RADIUS)), np.int16)
        for each in (golden, found)
    )
    return abs(first - second).max(2) > TOLERANCE


def difference_picture(golden, found):
    """Side by side: the golden picture, the page, and the page faded with its changes in red."""
    marked = np.array(Image.blend(found, Image.new("RGB", found.size, "white"), 0.7))
    marked[changed(golden, found)] = (255, 0, 0)
    sheet = Image.new("RGB", (golden.width + 2 * found.width, max(golden.height, found.height)), "white")
    for left, each in (
        (0, golden),
        (golden.width, found),
        (golden.width + found.width, Image.fromarray(marked)),
    ):
        sheet.paste(each, (left, 0))
    return sheet


def require_alike(path, found, folder):
    assert path.exists(), f"{path.name} is missing. Make it with: python -m tests.golden"
    golden = Image.open(path).convert("RGB")
    if count := changed(golden, found).sum():
        shown = folder / f"{path.stem}-difference.png"
        difference_picture(golden, found).save(shown)
        raise AssertionError(
            f"{path.name} differs at {count} pixels; see {shown}. If that is meant, run: python -m tests.golden"
        )


def renew(path, found):
    """Writes the picture only if its test would fail, and tells whether it did."""
    if path.exists() and not changed(Image.open(path), found).any():
        return False
    coarse = found.point(lambda value: round(value / STEP) * STEP)
    if colours := coarse.getcolors(256):
        coarse = coarse.quantize(len(colours))
    coarse.save(path, optimize=True)
    return True
