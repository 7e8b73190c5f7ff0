"""Tiny fonts in which every letter is a bar, so that a test knows what each should draw."""

import io

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont

DIGITS = "0123456789"


def _bar(pen, width):
    if width:
        pen.moveTo((100, 0))
        for corner in ((100, 700), (100 + width, 700), (100 + width, 0)):
            pen.lineTo(corner)
        pen.closePath()
    return pen


def bar_font(letters=DIGITS, empty="", bar=100, family="Bars", weight=400, postscript=False, licence=0):
    """Bars are `bar` thousandths wide and 700 high. Those in `empty` are mapped to glyphs with no ink."""
    names = {letter: f"u{ord(letter):05X}" for letter in letters + empty}
    widths = {".notdef": 0} | {name: 0 if letter in empty else bar for letter, name in names.items()}
    builder = FontBuilder(1000, isTTF=not postscript)
    builder.setupGlyphOrder(list(widths))
    builder.setupCharacterMap({ord(letter): name for letter, name in names.items()})
    if postscript:
        drawn = {name: _bar(T2CharStringPen(600, None), own).getCharString() for name, own in widths.items()}
        builder.setupCFF(family, {}, drawn, {})
    else:
        builder.setupGlyf({name: _bar(TTGlyphPen(None), own).glyph() for name, own in widths.items()})
    builder.setupHorizontalMetrics(dict.fromkeys(widths, (600, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": str(weight), "psName": f"{family}-{weight}"})
    builder.setupOS2(usWeightClass=weight, fsType=licence)
    builder.setupPost()
    stream = io.BytesIO()
    builder.save(stream)
    return stream.getvalue()


def collection(*fonts):
    together, stream = TTCollection(), io.BytesIO()
    together.fonts = [TTFont(io.BytesIO(font)) for font in fonts]
    together.save(stream)
    return stream.getvalue()
