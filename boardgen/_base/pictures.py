"""Users' PNG, JPEG, WebP and HEIC files."""

import io
import re
import warnings
from typing import TYPE_CHECKING

from boardgen._base.errors import BoardgenError
from boardgen._base.files import MEGABYTE, File
from boardgen._base.messages import Message

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_PICTURE_BYTES = 40 * MEGABYTE
#: A JPEG can be decoded at an eighth of its size, so it may be larger than the others.
MOST_PIXELS, MOST_JPEG_PIXELS = 70_000_000, 160_000_000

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


def open_picture(file: File, option: str | None = None, longest_side: int | None = None) -> "Image":
    """The picture upright, as sRGB with any transparency, shrunk to `longest_side` pixels if it is larger."""
    from PIL import Image, ImageOps

    from boardgen._base.colour_profiles import in_srgb

    most = MOST_JPEG_PIXELS if longest_side and file.data.startswith(b"\xff\xd8") else MOST_PIXELS
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            opened = _opened(file.data)
            if opened.width * opened.height > most:
                raise _too_large(file, most, option)
            if longest_side:
                opened.draft(None, (longest_side, longest_side))
            picture, profile = ImageOps.exif_transpose(opened), opened.info.get("icc_profile")
            if picture.mode.startswith("I"):
                picture = picture.point(lambda level: level / 256)  # 16-bit grey would clip to white
            if picture.mode != "CMYK":
                picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
    except BoardgenError:
        raise
    except Image.DecompressionBombError:
        raise _too_large(file, most, option) from None
    except Exception:  # Pillow's decoders raise many types on a damaged file.
        raise BoardgenError(Message("files.not_a_picture").at(file.name), option) from None
    if longest_side:
        picture.thumbnail((longest_side, longest_side))
    return in_srgb(picture, profile)


def stored_longest_side(file: File) -> int:
    """In pixels, before any shrinking. For a file that `open_picture` has taken."""
    with warnings.catch_warnings(action="ignore"), _opened(file.data) as stored:
        return max(stored.size)


def picture_bytes(picture: "Image") -> bytes:
    """PNG for drawings and anything transparent; JPEG for photographs."""
    stream = io.BytesIO()
    if picture.mode == "RGBA" or picture.getcolors(1024):
        picture.save(stream, "PNG")
    else:
        picture.save(stream, "JPEG", quality=88)
    return stream.getvalue()
