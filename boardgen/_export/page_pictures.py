"""A PDF's pages as pictures, for a screen."""

import io
import threading
from typing import Any

import pypdfium2

_LONGEST_SIDE = 1800
#: pdfium serves one thread at a time.
_PDFIUM = threading.Lock()


def page_count(pdf: bytes) -> int:
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        return len(document)


def _encoded(page: pypdfium2.PdfPage, longest: int, is_clear: bool, **how: Any) -> bytes:
    stream = io.BytesIO()
    # Pillow writes a JPEG straight from pixels in this order, with no copy.
    order = {"prefer_bgrx": True, "rev_byteorder": True} if how["format"] == "JPEG" else {}
    bitmap = page.render(
        scale=longest / max(page.get_size()), fill_color=(255, 255, 255, 0 if is_clear else 255), **order
    )
    bitmap.to_pil().save(stream, **how)
    bitmap.close()
    return stream.getvalue()


def page_jpeg(pdf: bytes, index: int) -> bytes:
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        return _encoded(document[index], _LONGEST_SIDE, False, format="JPEG", quality=88, subsampling=0)


def page_png(pdf: bytes, longest: int) -> bytes:
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        return _encoded(document[0], longest, False, format="PNG")


def pages_webp(pdf: bytes, longest: int) -> list[bytes]:
    """Each page on a transparent background."""
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        return [_encoded(page, longest, True, format="WEBP", quality=82, method=2) for page in document]
