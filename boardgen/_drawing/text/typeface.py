"""One weight of one font file, as HarfBuzz reads it."""

import re
import struct
import unicodedata
from functools import cached_property

import uharfbuzz as hb
from shapely.geometry.base import BaseGeometry

from boardgen._drawing.text.glyphs import glyph_outline

REGULAR, BOLD = 400, 700
_FAMILY, _POSTSCRIPT_NAME, _WIDER_FAMILY = map(hb.OTNameIdPredefined, (1, 6, 16))


def is_invisible(letter: str) -> bool:
    """A space, or a mark that only steers its neighbours."""
    return unicodedata.category(letter) in ("Zs", "Cf") or bool(
        re.match("[\u034f\ufe00-\ufe0f\U000e0100-\U000e01ef]", letter)
    )


class Typeface:
    """Measures are for a type size of 1. A variable font is set to `weight`; any other has its own."""

    def __init__(
        self,
        file: hb.Blob,
        index: int = 0,
        weight: int = REGULAR,
        installed: bool = False,
        single_storey: bool = False,
    ) -> None:
        self.face = hb.Face(file, index)
        self.font = hb.Font(self.face)
        self.units: int = self.face.upem
        #: Found on this computer, so another may lack it.
        self.installed = installed
        #: With Fira's a and g for beginners, which are shaped as they are written by hand.
        self.single_storey = single_storey
        wanted = {"wght": weight, "wdth": 100, "ital": 0, "slnt": 0}
        self.axes: dict[str, float] = {
            axis.tag: min(max(wanted.get(axis.tag, axis.default_value), axis.min_value), axis.max_value)
            for axis in self.face.axis_infos
        }
        if self.axes:
            self.font.set_variations(self.axes)
        self._outlines: dict[int, BaseGeometry] = {}
        self._glyphs: dict[str, int] = {}

    @cached_property
    def family(self) -> str:
        return str(self.face.get_name(_WIDER_FAMILY) or self.face.get_name(_FAMILY) or self.postscript_name)

    @cached_property
    def postscript_name(self) -> str:
        name = re.sub(r"[^A-Za-z0-9-]", "", self.face.get_name(_POSTSCRIPT_NAME) or "")[:60] or "Font"
        return f"{name.split('-')[0]}-{self.axes['wght']:.0f}" if "wght" in self.axes else name

    @property
    def may_be_embedded(self) -> bool:
        """The maker's licence flags allow a subset of its outlines in a document."""
        flags = int.from_bytes(self.face.reference_table("OS/2").data[8:10])
        return flags & 0xF != 2 and not flags & 0x300

    def unlikeness(self, weight: int) -> tuple[bool, float]:
        """A sort key that puts first the upright face nearest to a weight."""
        style = self.font.get_style_value
        return bool(style(hb.StyleTag.ITALIC)), abs(style(hb.StyleTag.WEIGHT) - weight)

    def has_ink(self, glyph: int) -> bool:
        extents = self.font.get_glyph_extents(glyph)
        return bool(extents and extents.width and extents.height)

    def glyph_for(self, letter: str) -> int:
        """The glyph's id; 0 if there is none, or if the font maps a visible letter to an empty glyph."""
        if letter not in self._glyphs:
            glyph = self.font.get_nominal_glyph(ord(letter))
            is_usable = glyph and (is_invisible(letter) or not self.outline_is_empty(glyph))
            self._glyphs[letter] = glyph if is_usable else 0
        return self._glyphs[letter]

    def outline_is_empty(self, glyph: int) -> bool:
        # A colour font's bitmaps and layers have extents but no outline.
        face = self.face
        coloured = face.has_color_png or face.has_color_layers or face.has_color_paint
        return self.outline(glyph).is_empty if coloured else not self.has_ink(glyph)

    def _ready_made(self, letter: str) -> int:
        """An accented a or g has no single-storey glyph of its own."""
        if self.single_storey:
            base, *accents = list(unicodedata.normalize("NFD", letter))
            if accents and base in "ag":
                return 0
        return self.glyph_for(letter)

    def font_for(self, text: str) -> hb.Font:
        """The HarfBuzz font, with unsuitable precomposed glyphs hidden so that it builds them from base and accent."""
        if all(map(self._ready_made, text)):
            return self.font
        font, functions = hb.Font(self.font), hb.FontFuncs()
        # Latvian turns the cedilla of ģ into a comma above.
        swaps = {"\u0327": "\u0312"} if self.single_storey and "ģ" in text else {}
        functions.set_nominal_glyph_func(
            lambda _font, code, _data: self._ready_made(swaps.get(chr(code), chr(code)))
        )
        font.funcs = functions
        return font

    def advance(self, glyph: int) -> float:
        return float(self.font.get_glyph_h_advance(glyph) / self.units)

    def outline(self, glyph: int) -> BaseGeometry:
        if glyph not in self._outlines:
            self._outlines[glyph] = glyph_outline(self.font, glyph, self.units)
        return self._outlines[glyph]


def faces_in(file: hb.Blob, weight: int, installed: bool = False) -> list[Typeface]:
    """The typefaces in a font file: several in a collection, and none if it is no font."""
    return [Typeface(file, index, weight, installed) for index in range(min(hb.Face(file).count, 200))]


def is_whole(data: bytes) -> bool:
    """Whether each table ends inside the file. HarfBuzz would take a cut one for blank glyphs."""
    try:
        start = struct.unpack_from(">I", data, 12)[0] if data[:4] == b"ttcf" else 0
        (count,) = struct.unpack_from(">H", data, start + 4)
        tables = [struct.unpack_from(">II", data, start + 20 + 16 * index) for index in range(count)]
    except struct.error:
        return False
    return bool(tables) and all(offset + length <= len(data) for offset, length in tables)
