"""Users' PNG, JPEG, WebP and HEIC files."""

import io
import math
import re
import warnings
from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING

from boardgen._common.errors import BoardgenError
from boardgen._common.files import MEGABYTE, File
from boardgen._common.messages import Message
from boardgen._common.picture_metadata import bare_jpeg, bare_png

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_PICTURE_BYTES = 40 * MEGABYTE
#: A JPEG can be decoded at an eighth of its size, so it may be larger than the others.
MOST_PIXELS, MOST_JPEG_PIXELS = 70_000_000, 160_000_000
#: The longest side that is ever kept, in pixels. A JPEG cannot be much longer than twice this.
_LONGEST_SIDE = 30_000
_MOST_PIXELS_AT_ONCE, _BAND_ROWS = 16_000_000, 256
#: 150 to the inch. Large-format printers ask for 100 to 150.
_PIXELS_A_MILLIMETRE = 150 / 25.4
#: For a picture that may yet be printed large.
_FINE_QUALITY = 93

_HEIC = re.compile(rb"....ftyp(?:hei[cxms]|hev[cx]|m[is]f1)", re.DOTALL)
_WEBP = re.compile(rb"RIFF....WEBP", re.DOTALL)


def is_raster(data: bytes) -> bool:
    return data.startswith((b"\x89PNG", b"\xff\xd8")) or bool(_HEIC.match(data) or _WEBP.match(data))


def _opened(data: bytes) -> "Image":
    from PIL import Image

    if _HEIC.match(data):
        from pi_heif import HeifImageFile

        return HeifImageFile(io.BytesIO(data))
    return Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP"))


def _too_large(file: File, most: int, option: str | None) -> BoardgenError:
    return BoardgenError(Message("files.too_many_pixels", millions=most // 10**6).at(file.name), option)


def _in_plain_mode(picture: "Image") -> "Image":
    if picture.mode.startswith("I"):
        picture = picture.point(lambda level: level / 256)  # 16-bit grey would clip to white
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    return picture if picture.mode in ("CMYK", mode) else picture.convert(mode)


def _reduced(picture: "Image", factor: int) -> "Image":
    """Band by band, since converting or resizing the whole picture would copy it."""
    from PIL import Image

    factor = min(factor, _BAND_ROWS)
    rows, small = _BAND_ROWS // factor * factor, None
    for top in range(0, picture.height, rows):
        band = picture.crop((0, top, picture.width, min(top + rows, picture.height)))
        band = _in_plain_mode(band).reduce(factor)
        small = small or Image.new(band.mode, (band.width, math.ceil(picture.height / factor)))
        small.paste(band, (0, top // factor))
    assert small
    small.info["exif"] = picture.getexif().tobytes()  # For its orientation.
    return small


def open_picture(file: File, option: str | None = None, longest_side: int | None = None) -> "Image":
    """The pixels alone: upright, as sRGB with any transparency, and shrunk to `longest_side` if larger."""
    from PIL import Image, ImageOps

    from boardgen._common.colour_profiles import in_srgb

    most = MOST_JPEG_PIXELS if longest_side and file.data.startswith(b"\xff\xd8") else MOST_PIXELS
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            picture = _opened(file.data)
            if picture.width * picture.height > most:
                raise _too_large(file, most, option)
            if longest_side:
                picture.draft(None, (longest_side, longest_side))
            profile = picture.info.get("icc_profile")
            is_huge = longest_side and picture.width * picture.height > _MOST_PIXELS_AT_ONCE
            factor = max(picture.size) // longest_side if longest_side and is_huge else 1
            picture = _reduced(picture, factor) if factor > 1 else picture
            ImageOps.exif_transpose(picture, in_place=True)
            picture = _in_plain_mode(picture)
    except BoardgenError:
        raise
    except Image.DecompressionBombError:
        raise _too_large(file, most, option) from None
    except Exception:  # Pillow's decoders raise many types on a damaged file.
        raise BoardgenError(Message("files.not_a_picture").at(file.name), option) from None
    if longest_side:
        picture.thumbnail((longest_side, longest_side))
    picture = in_srgb(picture, profile)
    picture.info = {}  # Pillow would write a comment or XMP from here into the next file.
    return picture


def stored_longest_side(file: File) -> int:
    """In pixels, before any shrinking. For a file that `open_picture` has taken."""
    with warnings.catch_warnings(action="ignore"), _opened(file.data) as stored:
        return max(stored.size)


def pixel_count(data: bytes) -> int:
    """From the file's header alone. 0 for a damaged file, which `open_picture` refuses."""
    with suppress(Exception), warnings.catch_warnings(action="ignore"), _opened(data) as stored:
        return stored.width * stored.height
    return 0


def picture_bytes(picture: "Image", quality: int = 88) -> bytes:
    """PNG for drawings and anything transparent; JPEG for photographs."""
    stream = io.BytesIO()
    if picture.mode == "RGBA" or picture.getcolors(1024):
        picture.save(stream, "PNG")
    else:
        picture.save(stream, "JPEG", quality=quality)
    return stream.getvalue()


def _encoded(picture: "Image", quality: int) -> bytes:
    # Screenshots have an alpha channel that hides nothing, and would stay huge PNGs for it.
    is_opaque = picture.mode == "RGBA" and picture.getchannel("A").getextrema() == (255, 255)
    return picture_bytes(picture.convert("RGB") if is_opaque else picture, quality)


def _needs_no_metadata(stored: "Image") -> bool:
    """Whether its pixels are upright and in sRGB as they are."""
    from PIL.ExifTags import Base

    is_turned = stored.getexif().get(Base.Orientation) in range(2, 9)
    return not (is_turned or stored.info.get("icc_profile") or stored.mode in ("CMYK", "I", "I;16"))


def clean_raster(file: File, option: str | None = None) -> bytes:
    """A PNG or JPEG with no metadata, and with all the pixels that any print can use.

    Only a picture that must be turned, converted or shrunk is encoded afresh, and that happens once.
    """
    return _cleaned(file.name, file.data, option)


@lru_cache(4)
def _cleaned(name: str, data: bytes, option: str | None) -> bytes:
    file = File(name, data)
    open_picture(file, option, 1)  # Refuses a damaged or oversized file.
    with warnings.catch_warnings(action="ignore"), _opened(data) as stored:
        share = min(1, math.sqrt(MOST_PIXELS / math.prod(stored.size)))
        side = min(int(max(stored.size) * share) - (share < 1), _LONGEST_SIDE)
        if side == max(stored.size) and _needs_no_metadata(stored):
            if stored.format in ("JPEG", "MPO"):
                return bare_jpeg(data)
            if stored.format == "PNG":
                return bare_png(data)
    return _encoded(open_picture(file, option, side), _FINE_QUALITY)


def pixels_for(length: float) -> int:
    """The pixels that a large print needs along `length` millimetres."""
    return math.ceil(length * _PIXELS_A_MILLIMETRE)


@lru_cache(8)
def shrunk(picture: bytes, longest_side: int) -> bytes:
    """A cleaned PNG or JPEG, scaled down to `longest_side`. A JPEG that is small enough keeps its bytes."""
    file = File("", picture)
    if picture.startswith(b"\xff\xd8") and stored_longest_side(file) <= longest_side:
        return picture
    return _encoded(open_picture(file, longest_side=longest_side), 88)
