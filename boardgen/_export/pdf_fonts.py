"""One face as a PDF font. Each code stands for one glyph and one typed character."""

import hashlib
import struct
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream, PDFString, PDFZCompress

from boardgen._drawing.text.typeface import Typeface
from boardgen._export.font_subset import subset

_TO_UNICODE = """/CIDInit /ProcSet findresource begin
12 dict begin
begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def
/CMapType 2 def
1 begincodespacerange
<0000> <FFFF>
endcodespacerange
{}endcmap
CMapName currentdict /CMap defineresource pop
end
end"""
_SYMBOLIC = 4


class PdfFont:
    def __init__(self, face: Typeface, name: str) -> None:
        self.face = face
        self.name = name
        #: The glyph that carries a character with no ink of its own.
        self.blank = face.glyph_for(" ")
        self._codes: dict[tuple[int, str, int], int] = {}

    def code(self, glyph: int, letter: str, width: int) -> str:
        """In hexadecimal. `width` is in thousandths of the type size."""
        return f"{self._codes.setdefault((glyph, letter, width), len(self._codes) + 1):04X}"

    def _to_unicode(self) -> str:
        pairs = [f"<{code:04X}> <{key[1].encode('utf-16-be').hex()}>\n" for key, code in self._codes.items()]
        blocks = (pairs[start : start + 100] for start in range(0, len(pairs), 100))
        return _TO_UNICODE.format(
            "".join(f"{len(each)} beginbfchar\n{''.join(each)}endbfchar\n" for each in blocks)
        )

    def _descriptor(self, name: str, file: Any) -> PDFDictionary:
        scale, extents = 1000 / self.face.units, self.face.font.get_font_extents("ltr")
        box = struct.unpack(">4h", self.face.face.reference_table("head").data[36:44])
        return PDFDictionary(
            {
                "Type": PDFName("FontDescriptor"),
                "FontName": name,
                "Flags": _SYMBOLIC,
                "FontBBox": PDFArray([round(edge * scale) for edge in box]),
                "ItalicAngle": 0,
                "Ascent": round(extents.ascender * scale),
                "Descent": round(extents.descender * scale),
                "CapHeight": 700,
                "StemV": 80,
                "FontFile2": file,
            }
        )

    def embedded(self, document: Any) -> Any:
        """A reference to the finished font in reportlab's document."""
        glyphs = [glyph for glyph, _, _ in self._codes]
        data, numbers = subset(self.face, sorted(set(glyphs)))
        tag = "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(data).digest()[:6])
        name = PDFName(f"{tag}+{self.face.postscript_name}")

        def stream(content: bytes | str, **entries: int) -> Any:
            return document.Reference(PDFStream(PDFDictionary(entries), content, [PDFZCompress]))

        system = {"Registry": PDFString("Adobe"), "Ordering": PDFString("Identity"), "Supplement": 0}
        glyph_font = {
            "Type": PDFName("Font"),
            "Subtype": PDFName("CIDFontType2"),
            "BaseFont": name,
            "CIDSystemInfo": PDFDictionary(system),
            "FontDescriptor": document.Reference(self._descriptor(name, stream(data, Length1=len(data)))),
            "W": PDFArray([1, PDFArray([width for _, _, width in self._codes])]),
            "CIDToGIDMap": stream(struct.pack(f">{len(glyphs) + 1}H", 0, *map(numbers.get, glyphs))),
        }
        font = {
            "Type": PDFName("Font"),
            "Subtype": PDFName("Type0"),
            "BaseFont": name,
            "Encoding": PDFName("Identity-H"),
            "DescendantFonts": PDFArray([document.Reference(PDFDictionary(glyph_font))]),
            "ToUnicode": stream(self._to_unicode()),
        }
        return document.Reference(PDFDictionary(font))
