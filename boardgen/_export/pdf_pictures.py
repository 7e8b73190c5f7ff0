"""Pictures in a PDF. reportlab would keep them in RGB, and would decode each anew for every panel or tile."""

import io
import zlib
from typing import TYPE_CHECKING, Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream
from reportlab.pdfgen.canvas import Canvas

from boardgen._export.inks import Inks

if TYPE_CHECKING:
    from PIL.Image import Image

_SPACES = {"L": "DeviceGray", "RGB": "DeviceRGB", "CMYK": "DeviceCMYK"}
#: The inks of a larger photograph are stored as a JPEG, since they would take hundreds of megabytes.
_MOST_EXACT_PIXELS = 13_000_000


def _keys(picture: "Image", **more: Any) -> PDFDictionary:
    kind = {"Type": PDFName("XObject"), "Subtype": PDFName("Image")}
    size = {"Width": picture.width, "Height": picture.height, "BitsPerComponent": 8}
    return PDFDictionary(kind | size | {"ColorSpace": PDFName(_SPACES[picture.mode])} | more)


def _exact(picture: "Image", **more: Any) -> PDFStream:
    """Compressed at once, since reportlab would hold every picture's pixels until the file is saved."""
    keys = _keys(picture, Filter=PDFArray([PDFName("FlateDecode")]), **more)
    return PDFStream(keys, zlib.compress(picture.tobytes()), [])


def _jpeg(picture: "Image", data: bytes, **more: Any) -> PDFStream:
    return PDFStream(_keys(picture, Filter=PDFName("DCTDecode"), **more), data, [])


class PdfPictures:
    def __init__(self, canvas: Canvas, inks: Inks | None) -> None:
        self._canvas, self._inks = canvas, inks
        self._names: dict[bytes, str] = {}

    def _stream(self, data: bytes) -> PDFStream:
        from PIL import Image

        picture: Image.Image = Image.open(io.BytesIO(data))
        is_jpeg, mask = picture.format == "JPEG", {}
        if is_jpeg and not self._inks:
            return _jpeg(picture, data)
        if picture.has_transparency_data:
            picture = picture.convert("RGBA")
            mask["SMask"] = self._canvas._doc.Reference(_exact(picture.getchannel("A")))
        if picture.mode != "RGB":
            picture = picture.convert("RGB")
        if self._inks:
            picture = self._inks.of_picture(picture)
        if not is_jpeg or picture.width * picture.height <= _MOST_EXACT_PIXELS:
            return _exact(picture, **mask)
        stream = io.BytesIO()
        picture.save(stream, "JPEG", quality=95)
        # A CMYK JPEG stores its channels inverted.
        return _jpeg(picture, stream.getvalue(), Decode=PDFArray([1, 0] * 4))

    def draw(self, data: bytes, width: float, height: float) -> None:
        """From the origin, in points. Each picture is stored once."""
        if data not in self._names:
            name = self._names[data] = f"P{len(self._names)}"
            self._canvas._doc.Reference(self._stream(data), self._canvas._doc.getXObjectName(name))
        self._canvas.scale(width, height)
        self._canvas.doForm(self._names[data])
