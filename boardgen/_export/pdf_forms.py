"""An outline that a document shows again and again is stored once, as a form."""

import numpy as np
import shapely
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream, PDFZCompress
from reportlab.pdfgen.canvas import Canvas
from shapely.geometry.base import BaseGeometry

from boardgen._common.units import POINT
from boardgen._drawing.outlines import paths

#: A form's points are whole numbers up to this. It is prime, so that they seldom fall halfway.
_GRID = 4001


class PdfForms:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._names: dict[bytes, str] = {}

    def _define(self, geometry: BaseGeometry) -> str:
        name = f"E{len(self._names)}"
        rings = (
            ("%d %d m " + "%d %d l " * (len(ring) - 1) + "h\n") % tuple(ring.ravel().tolist())
            for ring in paths(geometry)[0]
        )
        entries = {
            "Type": PDFName("XObject"),
            "Subtype": PDFName("Form"),
            "BBox": PDFArray([-_GRID, -_GRID, 2 * _GRID, 2 * _GRID]),
            "Resources": PDFDictionary({}),
        }
        form = PDFStream(PDFDictionary(entries), "".join(rings) + "f", [PDFZCompress])
        self._canvas._doc.Reference(form, self._canvas._doc.getXObjectName(name))
        return name

    def fill(self, geometry: BaseGeometry, colour: str) -> None:
        """`colour` is the operator that sets it. Outlines that differ only in place and size share a form."""
        if not geometry.area:
            return
        left, bottom, right, top = geometry.bounds
        step = max(right - left, top - bottom) / _GRID

        def on_grid(points: np.ndarray) -> np.ndarray:
            return np.rint((points - (left, bottom)) / step)

        key = on_grid(shapely.get_coordinates(geometry)).astype(np.int16).tobytes()
        if key not in self._names:
            self._names[key] = self._define(shapely.transform(geometry, on_grid))
        scale = f"{step / POINT:.8f}"
        self._canvas.addLiteral(f"q {colour} {scale} 0 0 {scale} {left / POINT:.3f} {bottom / POINT:.3f} cm")
        self._canvas.doForm(self._names[key])
        self._canvas.addLiteral("Q")
