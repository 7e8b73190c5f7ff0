"""A print shop's CMYK profile. Importing this module imports Pillow."""

import io
import unicodedata

import numpy as np
from PIL import Image, ImageCms

from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.files import MEGABYTE, File
from boardgen._common.messages import Message
from boardgen._export.inks import Inks

MOST_PROFILE_BYTES = 20 * MEGABYTE
# Places in a profile's header.
_LENGTH, _CLASS, _SPACE, _SIGNATURE = slice(0, 4), slice(12, 16), slice(16, 20), slice(36, 40)
#: Any press can print these. A profile that brings one back further off than `_MOST_DRIFT` has bad tables.
_MILD_COLOURS = 0.5 + 0.2 * np.indices((2, 2, 2)).reshape(3, -1).T
_MOST_DRIFT = 0.25


def _converted(levels: np.ndarray, transform: ImageCms.ImageCmsTransform) -> np.ndarray:
    data = np.rint(levels * 255).astype(np.uint8).tobytes()
    return np.asarray(transform.apply(Image.frombytes(transform.input_mode, (len(levels), 1), data)))[0] / 255


def _header_fault(data: bytes) -> Message | None:
    if data[_SIGNATURE] != b"acsp":
        return Message("mat.not_a_profile")
    if data[_SPACE] != b"CMYK":
        return Message("mat.profile_not_cmyk", space=shorten(data[_SPACE].decode("ascii", "replace").strip()))
    if data[_CLASS] != b"prtr":
        return Message("mat.profile_not_for_output")
    return Message("mat.damaged_profile") if int.from_bytes(data[_LENGTH]) > len(data) else None


class ShopProfile:
    """Converts from sRGB by relative colorimetry, with black point compensation."""

    def __init__(self, file: File) -> None:
        if fault := _header_fault(file.data):
            raise BoardgenError(fault.at(file.name), "icc")
        damaged = BoardgenError(Message("mat.damaged_profile").at(file.name), "icc")
        intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
        try:
            press, screen = ImageCms.ImageCmsProfile(io.BytesIO(file.data)), ImageCms.createProfile("sRGB")
            self._to_press = ImageCms.buildTransform(screen, press, "RGB", "CMYK", intent, flags)
            self._to_screen = ImageCms.buildTransform(press, screen, "CMYK", "RGB", intent, flags)
            description = press.profile.profile_description or ""
        except (ImageCms.PyCMSError, OSError, ValueError):
            raise damaged from None
        if abs(self.printed(self.separate(_MILD_COLOURS)) - _MILD_COLOURS).max() > _MOST_DRIFT:
            raise damaged
        self.data = file.data
        plain = (letter for letter in unicodedata.normalize("NFKD", description) if " " <= letter <= "~")
        #: In ASCII, which every font and every shop's program can show.
        self.name = " ".join("".join(plain).split())[:120] or "ICC"

    def separate(self, colours: np.ndarray) -> np.ndarray:
        return _converted(colours, self._to_press)

    def printed(self, inks: np.ndarray) -> np.ndarray:
        return _converted(inks, self._to_screen)

    def inks(self) -> Inks:
        blacks = np.linspace(1, 0, 52)
        greys = np.maximum.accumulate(self.printed(np.outer(blacks, (0, 0, 0, 1))).mean(1))
        return Inks(self.separate, lambda levels: np.interp(levels, greys, blacks))
