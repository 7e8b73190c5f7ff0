"""Users' PNG and JPEG files."""

import io
import warnings
from typing import TYPE_CHECKING

from boardgen._base.errors import BoardgenError
from boardgen._base.files import MEGABYTE, File
from boardgen._base.messages import Message

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_PICTURE_BYTES = 30 * MEGABYTE
MOST_PIXELS = 64_000_000


def open_picture(file: File, option: str | None = None, longest_side: int | None = None) -> "Image":
    """The picture upright, as RGB or RGBA, shrunk to `longest_side` pixels if it is larger."""
    from PIL import Image, ImageOps

    too_large = BoardgenError(
        Message("files.too_many_pixels", millions=MOST_PIXELS // 10**6).at(file.name), option
    )
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            opened = Image.open(io.BytesIO(file.data), formats=("PNG", "JPEG"))
            if opened.width * opened.height > MOST_PIXELS:
                raise too_large
            if longest_side:
                opened.draft(None, (longest_side, longest_side))
            picture = ImageOps.exif_transpose(opened)
            if picture.mode.startswith("I"):
                picture = picture.point(lambda level: level / 256)  # 16-bit grey would clip to white
            picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
    except BoardgenError:
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except Exception:  # Pillow's decoders raise many types on a damaged file.
        raise BoardgenError(Message("files.not_a_picture").at(file.name), option) from None
    if longest_side:
        picture.thumbnail((longest_side, longest_side))
    return picture


def picture_bytes(picture: "Image") -> bytes:
    """PNG for drawings and anything transparent; JPEG for photographs."""
    stream = io.BytesIO()
    if picture.mode == "RGBA" or picture.getcolors(1024):
        picture.save(stream, "PNG")
    else:
        picture.save(stream, "JPEG", quality=88)
    return stream.getvalue()
