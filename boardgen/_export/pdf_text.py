"""Shaped lines as PDF operators, written so that they copy as they were typed.

Readers disagree about ActualText and about glyphs that stand for several characters, or for none. So each
character gets exactly one code. One with no glyph to itself rides on a blank, and a glyph with no character to
itself, such as a dot or a raised accent, is drawn as an outline.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from reportlab.pdfbase.pdfdoc import BasicFonts
from shapely.geometry.base import BaseGeometry

from boardgen._drawing.shapes import placed
from boardgen._drawing.text.bundled_fonts import fira_sans
from boardgen._drawing.text.runs import DrawnRun, GlyphRun, Run
from boardgen._drawing.text.typeface import REGULAR, Typeface
from boardgen._export.pdf_fonts import PdfFont


class _Encoded(NamedTuple):
    font: PdfFont
    #: The inside of a TJ array.
    codes: str
    drawn: list[BaseGeometry]


class PdfText:
    """The text of one document."""

    def __init__(self) -> None:
        self._fonts: dict[Typeface, PdfFont] = {}
        self._encoded: dict[GlyphRun, _Encoded] = {}

    def _font(self, face: Typeface) -> PdfFont:
        if face not in self._fonts:
            self._fonts[face] = PdfFont(face, f"F{len(self._fonts) + 1}")
        return self._fonts[face]

    def _encode(self, run: Run, font: PdfFont) -> _Encoded:
        """What has no glyph stays in `font`: some readers drop a blank that stands alone, or end a phrase at it."""
        if not isinstance(run, GlyphRun):
            edges = [round(run.width * 1000 * end / len(run.text)) for end in range(len(run.text) + 1)]
            blanks = (
                font.code(font.blank, letter, right - left)
                for letter, (left, right) in zip(run.text, pairwise(edges), strict=True)
            )
            return _Encoded(font, f"<{''.join(blanks)}>", [run.outline] if isinstance(run, DrawnRun) else [])
        if run.face is not font.face and all(cluster.text == " " for cluster in run.clusters):
            spaces = (font.code(font.blank, " ", round(cluster.width * 1000)) for cluster in run.clusters)
            return _Encoded(font, f"<{''.join(spaces)}>", [])
        if run not in self._encoded:
            self._encoded[run] = self._glyph_run(run)
        return self._encoded[run]

    def _glyph_run(self, run: GlyphRun) -> _Encoded:
        face, font = run.face, self._font(run.face)
        codes, drawn, pen = [], [], 0

        def show(glyph: int, letter: str, x: float, width: int) -> None:
            nonlocal pen
            start = round(x * 1000)
            codes.append(f"{f' {pen - start} ' if start != pen else ''}<{font.code(glyph, letter, width)}>")
            pen = start + width

        for cluster in run.clusters:
            letters = cluster.text[::-1] if run.leftward else cluster.text
            spacing = [glyph for glyph in cluster.glyphs if not glyph.y and face.advance(glyph.number)]
            shown = spacing[: len(letters)] if cluster.width else []
            drawn += [
                placed(face.outline(glyph.number), glyph.x, glyph.y)
                for glyph in cluster.glyphs
                if glyph not in shown and face.has_ink(glyph.number)
            ]
            # Blanks stand for the last characters typed, which come first in a leftward run.
            spare = len(letters) - len(shown)
            before = spare if run.leftward else 0
            for index, letter in enumerate(letters):
                if 0 <= index - before < len(shown):
                    glyph = shown[index - before]
                    show(glyph.number, letter, glyph.x, round(face.advance(glyph.number) * 1000))
                elif shown:
                    show(font.blank, letter, pen / 1000, 0)
                else:
                    share = cluster.width / len(letters)
                    show(font.blank, letter, cluster.x + index * share, round(share * 1000))
        if slack := pen - round(run.width * 1000):
            codes.append(f" {slack} ")
        return _Encoded(font, "".join(codes), drawn)

    def line(self, runs: Sequence[Run], points: float) -> tuple[str, list[BaseGeometry]]:
        """The operators that show a line, and the outlines to draw with it at a type size of 1."""
        if not runs:
            return "", []
        font = self._font(next((run.face for run in runs if isinstance(run, GlyphRun)), fira_sans(REGULAR)))
        operators, drawn, x = [f"/{font.name} {points:.3f} Tf ["], [], 0.0
        for run in runs:
            encoded = self._encode(run, font)
            if encoded.font is not font:
                font = encoded.font
                operators.append(f"] TJ /{font.name} {points:.3f} Tf [")
            operators.append(encoded.codes)
            drawn += [placed(outline, x, 0) for outline in encoded.drawn]
            x += run.width
        return "".join(operators).replace("><", "") + "] TJ", drawn

    def embed_fonts(self, document: Any) -> None:
        """Into reportlab's document, whose pages all share one list of fonts."""
        for font in self._fonts.values():
            document.idToObject[BasicFonts].dict[font.name] = font.embedded(document)
