"""Fonts: what they can print, how wide it comes out, and its outline."""

import hashlib
import io
import re
import threading
import unicodedata
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path

import fontpkg_fira_sans
import shapely
from fontTools.ttLib import TTFont
from shapely.geometry.base import BaseGeometry

from boardgen._base.errors import BoardgenError
from boardgen._base.files import MEGABYTE, Source, read_file

BUNDLED_FONT = "fira-sans"
MOST_FONT_BYTES = 30 * MEGABYTE

#: Few fonts have the empty box of "3 + □ = 7", so it is drawn.
BOX = "□"
_BOX_ADVANCE = 1.0
_BOX_OUTLINE = shapely.box(0.07, -0.08, 0.93, 0.78).difference(shapely.box(0.13, -0.02, 0.87, 0.72))

# These scripts join or reorder their letters, which setting one glyph after another gets wrong.
_SHAPED_RANGES = ((0x0900, 0x109F), (0x1780, 0x18AF))


class Font:
    """Every measure is for a type size of 1."""

    def __init__(self, name: str, data: bytes) -> None:
        self.name = name
        self.data = data
        self._face = TTFont(io.BytesIO(data), lazy=True)
        # Glyph names are never needed, and reading thousands of them is the slowest part of opening a font.
        self._face.setGlyphOrder([f"g{index}" for index in range(self._face["maxp"].numGlyphs)])
        self._units: int = self._face["head"].unitsPerEm
        self._glyph_names: dict[int, str] = self._face.getBestCmap()
        self._metrics = self._face["hmtx"].metrics
        self._advances = {BOX: _BOX_ADVANCE}
        self._outlines: dict[str, BaseGeometry] = {BOX: _BOX_OUTLINE}
        self._reading = threading.Lock()

    @cached_property
    def key(self) -> str:
        return hashlib.sha256(self.data).hexdigest()[:12]

    @cached_property
    def cap_height(self) -> float:
        """The height of a flat-topped capital or numeral."""
        return float(self.outline("7").bounds[3])

    def has(self, letter: str) -> bool:
        return letter == BOX or ord(letter) in self._glyph_names

    def advance(self, letter: str) -> float:
        if letter not in self._advances:
            self._advances[letter] = self._metrics[self._glyph_name(letter)][0] / self._units
        return self._advances[letter]

    def width(self, text: str) -> float:
        return sum(map(self.advance, text))

    def outline(self, letter: str) -> BaseGeometry:
        if letter not in self._outlines:
            from boardgen._drawing.glyphs import glyph_outline

            with self._reading:
                name = self._glyph_name(letter)
                try:
                    self._outlines[letter] = glyph_outline(self._face.getGlyphSet(), name, self._units)
                except Exception:  # fontTools raises many types on a damaged file.
                    raise _damaged(self.name) from None
        return self._outlines[letter]

    def _glyph_name(self, letter: str) -> str:
        if not self.has(letter):
            raise BoardgenError(f"The text cannot be printed: {_lacking(letter, self)}", "font")
        return self._glyph_names[ord(letter)]


@dataclass(frozen=True)
class Fonts:
    regular: Font
    bold: Font


def _damaged(name: str) -> BoardgenError:
    return BoardgenError(f"{name}: this is not a whole TrueType font. Choose a .ttf file.", "font")


def _lacking(letter: str, font: Font) -> str:
    shown = f"'{letter}' " if letter.isprintable() else ""
    return (
        f"the font {font.name} has no {shown}(U+{ord(letter):04X} {unicodedata.name(letter, 'unnamed')}). "
        "Replace the character, or choose a font that has it with --font."
    )


def tidied(text: str) -> str:
    """With accents joined to their letters, invisible marks dropped, and odd spaces made plain."""
    text = unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")
    # Text copied from the web may have no breakable space at all. Only a number such as 10 000 needs to hold.
    text = re.sub(r"(?<!\d)\xa0|\xa0(?!\d)", " ", text)
    return "".join(
        " " if letter.isspace() and letter not in "\n\xa0" else letter
        for letter in text
        if letter not in "\xad\u200b\u2060\ufe0f\ufeff"
    )


def printable(text: str, font: Font, place: str, field: str | None = None) -> str:
    """A user's text, ready to set. `place` names it in the error for a character that cannot be."""
    kept = []
    for letter in tidied(text):
        if letter == "\n":
            pass
        elif unicodedata.bidirectional(letter) in ("R", "AL", "AN") or any(
            first <= ord(letter) <= last for first, last in _SHAPED_RANGES
        ):
            script = unicodedata.name(letter, "this").split()[0].title()
            raise BoardgenError(
                f"{place}: '{letter}' (U+{ord(letter):04X}) is {script} script, which boardgen cannot set: "
                "it has no right-to-left or joined writing. Use a picture of the text.",
                field,
            )
        elif letter == "\xa0" and not font.has(letter):
            letter = " "
        elif letter < " " or not font.has(letter):
            raise BoardgenError(f"{place}: {_lacking(letter, font)}", field)
        kept.append(letter)
    return "".join(kept)


@cache
def _fira_sans() -> Fonts:
    folder = Path(fontpkg_fira_sans.ROOT) / "files"
    weights = (folder / f"FiraSans-{weight}.ttf" for weight in ("Regular", "Bold"))
    return Fonts(*(Font("Fira Sans", path.read_bytes()) for path in weights))


@lru_cache(maxsize=4)
def _own_font(name: str, data: bytes) -> Font:
    if data[:4] == b"OTTO":
        raise BoardgenError(
            f"{name}: this font has PostScript outlines, which cannot be embedded. Use its .ttf version.",
            "font",
        )
    try:
        font = Font(name, data)
        missing = [digit for digit in "0123456789" if not font.has(digit) or font.outline(digit).is_empty]
    except Exception:  # fontTools raises many types on a damaged file.
        raise _damaged(name) from None
    if missing:
        raise BoardgenError(f"{name}: the font has no digit {missing[0]}. Choose another font.", "font")
    return font


def load_fonts(source: Source | None = None) -> Fonts:
    """Fira Sans, or the user's font for everything."""
    if source is None or (isinstance(source, str) and source.lower().replace(" ", "-") == BUNDLED_FONT):
        return _fira_sans()
    file = read_file(source, MOST_FONT_BYTES, "font")
    font = _own_font(Path(file.name).name, file.data)
    return Fonts(font, font)
