"""A picture's colours as its maker saw them. Importing this module imports Pillow."""

import io
from contextlib import suppress

import numpy as np
from PIL import Image

#: How a press prints its solid inks and their overprints, by cyan, magenta and yellow.
_SOLIDS = np.array(
    [
        [[(255, 255, 255), (255, 242, 0)], [(236, 0, 140), (237, 28, 36)]],
        [[(0, 174, 239), (0, 166, 81)], [(46, 49, 146), (54, 54, 57)]],
    ],
    np.float32,
)
_BLACK = np.array((35, 31, 32), np.float32) / 255
_ROWS_AT_ONCE = 256


def _as_printed(picture: Image.Image) -> Image.Image:
    """CMYK with no profile, as a press prints it. Subtracting inks from white would make a logo's green neon."""
    inks, rows = np.asarray(picture), []
    for first in range(0, len(inks), _ROWS_AT_ONCE):
        cyan, magenta, yellow, black = np.moveaxis(
            inks[first : first + _ROWS_AT_ONCE, :, :, None] / np.float32(255), 2, 0
        )
        colour = sum(
            (cyan if c else 1 - cyan)
            * (magenta if m else 1 - magenta)
            * (yellow if y else 1 - yellow)
            * _SOLIDS[c, m, y]
            for c, m, y in np.ndindex(2, 2, 2)
        )
        rows.append(np.rint(colour * (1 - black * (1 - _BLACK))).astype(np.uint8))
    return Image.fromarray(np.concatenate(rows))


def in_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    """Converts from RGB, RGBA or CMYK. A profile that is damaged, or for another mode, counts as none."""
    converted = None
    if profile:
        from PIL import ImageCms

        mode = "RGBA" if picture.mode == "RGBA" else "RGB"
        with suppress(ImageCms.PyCMSError, OSError):
            converted = ImageCms.profileToProfile(
                picture,
                ImageCms.ImageCmsProfile(io.BytesIO(profile)),
                ImageCms.createProfile("sRGB"),
                ImageCms.Intent.RELATIVE_COLORIMETRIC,
                mode,
                flags=ImageCms.Flags.BLACKPOINTCOMPENSATION,
            )
    converted = converted or (_as_printed(picture) if picture.mode == "CMYK" else picture)
    converted.info.pop("icc_profile", None)
    return converted
