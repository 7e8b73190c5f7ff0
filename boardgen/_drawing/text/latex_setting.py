"""Stored formulas as drawings. ziamath lays them out, with the letters and digits of the text's own font."""

import copy
import threading
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from importlib.resources import files
from typing import Any

import shapely
import uharfbuzz as hb
from shapely.geometry.base import BaseGeometry
from ziafont.fonttypes import BBox
from ziafont.glyph import SimpleGlyph
from ziamath import config, drawable, zmath
from ziamath.mathfont import MathFont
from ziamath.mathtable import AssembledGlyph

from boardgen._common.messages import Message
from boardgen._drawing.shapes import placed, together
from boardgen._drawing.text.latex import in_one_line, mathml, unsettable
from boardgen._drawing.text.runs import DrawnRun, Run, inked
from boardgen._drawing.text.signs import SIGNS
from boardgen._drawing.text.typeface import Typeface

_FONT_FILE = str(files("ziamath.fonts") / "STIXTwoMath-Regular.ttf")
#: The layout's type size, and the maths font's units in a type size.
_SIZE, _UNITS = 24, 1000
#: Larger than in a book, for young readers.
_SCRIPT_PERCENT, _SMALLEST_SHARE = 76, 0.62
#: In type sizes.
_WIDEST, _TALLEST, _SIDE = 120, 14, 0.04
#: Each `\text` goes through the layout as one private character, so that it is shaped as a whole.
_FIRST_PHRASE = 0xF0000
#: The layout reads its font through one file position.
_LOCK = threading.Lock()

Shaper = Callable[[str], Sequence[Run]]


class _TextGlyph(SimpleGlyph):
    """Shaped text in the place of the maths font's glyph `index`, by which a taller variant is found."""

    def __init__(self, runs: Sequence[Run], index: int, font: MathFont) -> None:
        self.ink = together([placed(ink, x, y) for ink, x, y in inked(runs) if not ink.is_empty])
        self.width = _UNITS * sum(run.width for run in runs)
        left, bottom, right, top = (0, 0, 0, 0) if self.ink.is_empty else self.ink.bounds
        super().__init__(index, [], BBox(*(_UNITS * side for side in (left, right, bottom, top))), font)

    def advance(self, nextchr: Any = None) -> Any:
        return self.width


class _MixedFont(MathFont):
    """The maths font gives the measures, the signs that stretch, and whatever the text's font lacks."""

    shaped: Shaper
    face: Typeface
    phrases: dict[str, str]

    def __init__(self) -> None:
        super().__init__(_FONT_FILE, _SIZE * _SMALLEST_SHARE / config.minsizefraction)
        # Kerning and script forms are made for the maths font's own letters.
        self.gsub = self.math.kernInfo = None
        self.math.consts.scriptPercentScaleDown = _SCRIPT_PERCENT
        self.math.consts.axisHeight = 330

    def language(self, script: str, language: str) -> None:
        """The text's font has chosen its forms already."""

    def findglyph(self, char: str, variant: Any) -> Any:
        index = self.glyphindex(char)
        is_own = self.face.glyph_for(char) or char in SIGNS
        if index and (not is_own or variant.style in ("double-struck", "script", "fraktur")):
            return super().findglyph(char, variant)
        return _TextGlyph(self.shaped(self.phrases.get(char, char)), index, self)


@cache
def _fonts() -> tuple[_MixedFont, Typeface]:
    font = zmath.loadedfonts[__name__] = _MixedFont()
    return font, Typeface(hb.Blob.from_file_path(_FONT_FILE))


def _sign(glyph: Any) -> BaseGeometry:
    if not isinstance(glyph, AssembledGlyph):
        return _fonts()[1].outline(glyph.index)
    steps = ((0, at / _UNITS) if glyph.vert else (at / _UNITS, 0) for at in glyph.offsets)
    return shapely.union_all([placed(_sign(part), *at) for part, at in zip(glyph.glyphs, steps, strict=True)])


def _leaves(node: Any, x: float, y: float) -> Iterator[tuple[Any, float, float]]:
    """With y up, where the layout has it down."""
    if not hasattr(node, "nodexy"):
        yield node, x, y
        return
    for (right, down), child in zip(node.nodexy, node.nodes, strict=False):
        yield from _leaves(child, x + right, y - down)


def _ink(leaf: Any, heavier: float) -> BaseGeometry:
    """The maths font's strokes are thickened by `heavier`, to match the text's."""
    match leaf:
        case drawable.Glyph(glyph=_TextGlyph() as own):
            return placed(own.ink, 0, 0, scale=leaf.size)
        case drawable.Glyph():
            ink = placed(_sign(leaf.glyph), 0, 0, scale=leaf.size)
        case drawable.HLine():
            ink = shapely.box(0, -leaf.lw, leaf.length, 0) if leaf.lw else shapely.Polygon()
        case drawable.VLine():
            ink = shapely.box(-leaf.lw / 2, -leaf.height, leaf.lw / 2, 0)
        case drawable.Box():
            ink = shapely.box(0, 0, leaf.width, leaf.height).exterior.buffer(leaf.lw / 2, join_style="mitre")
        case drawable.Diagonal():
            ink = shapely.LineString([(0, leaf.height), (leaf.width, 0)]).buffer(leaf.lw / 2, 2)
        case _:
            raise TypeError(leaf)
    return ink.buffer(heavier * _SIZE, join_style="mitre", mitre_limit=1.5)


def formula_run(latex: str, shaped: Shaper, face: Typeface, is_bold: bool) -> DrawnRun:
    """`shaped` sets plain text, with `face` as its first choice."""
    root, phrases = copy.deepcopy(mathml(latex)), dict[str, str]()
    for token in root.iter("mtext"):
        phrases[letter := chr(_FIRST_PHRASE + len(phrases))] = token.text or ""
        token.text = letter
    with _LOCK:
        font = _fonts()[0]
        font.shaped, font.face, font.phrases = shaped, face, phrases
        try:
            node = zmath.Math(root, _SIZE, __name__).node
            leaves = [each for each in _leaves(node, 0, 0) if not each[0].phantom]
            inks = [placed(_ink(leaf, 0.022 if is_bold else 0.004), x, y) for leaf, x, y in leaves]
        except (
            ArithmeticError,
            AssertionError,
            AttributeError,
            LookupError,
            SyntaxError,
            TypeError,
            ValueError,
        ):
            raise unsettable(latex) from None
    if not (inks := [placed(ink, 0, 0, scale=1 / _SIZE) for ink in inks if not ink.is_empty]):
        raise unsettable(latex)
    outline = shapely.union_all(inks)
    left, bottom, right, top = outline.bounds
    start = _SIDE - min(left, 0)
    width = start + max(right + _SIDE, node.bbox.xmax / _SIZE - 0.15)
    if width > _WIDEST or top - bottom > _TALLEST:
        raise unsettable(latex, Message("maths.too_large"))
    smallest = min((leaf.size for leaf, _, _ in leaves if isinstance(leaf, drawable.Glyph)), default=_SIZE)
    return DrawnRun(in_one_line(rf"\({latex}\)"), placed(outline, start, 0), width, min(1, smallest / _SIZE))
