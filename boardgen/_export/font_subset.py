"""A TrueType file that holds only some glyphs of a face."""

import io

import uharfbuzz as hb

from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Message
from boardgen._drawing.text.typeface import Typeface

_UNNEEDED = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"STAT", b"MATH", b"COLR", b"CPAL", b"vhea", b"vmtx")


def _cut_down(face: Typeface, glyphs: list[int]) -> tuple[bytes, dict[int, int]]:
    wanted = hb.SubsetInput()
    wanted.glyph_set.update(glyphs)
    wanted.drop_table_tag_set.update([int.from_bytes(tag) for tag in _UNNEEDED])
    wanted.flags = hb.SubsetFlags.NO_LAYOUT_CLOSURE
    for tag, value in face.axes.items():
        wanted.pin_axis_location(face.face, tag, value)
    try:
        plan = hb.SubsetPlan(face.face, wanted)
        data, renumbered = plan.execute().blob.data, plan.old_to_new_glyph_mapping
        return data, {glyph: renumbered[glyph] for glyph in glyphs}
    except (RuntimeError, MemoryError, KeyError, hb.HarfBuzzError):
        raise BoardgenError(Message("fonts.damaged").at(face.family), "font") from None


def _redrawn(face: Typeface, glyphs: list[int]) -> tuple[bytes, dict[int, int]]:
    """PostScript outlines become TrueType, where one glyph may stand for several characters."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    outlines = {".notdef": TTGlyphPen(None).glyph()}
    for glyph in glyphs:
        pen = TTGlyphPen(None)
        if glyph:
            face.font.draw_glyph_with_pen(glyph, Cu2QuPen(pen, face.units / 2000, reverse_direction=True))
        outlines[f"g{glyph}"] = pen.glyph()
    builder = FontBuilder(face.units)
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap({})
    builder.setupGlyf(outlines)
    builder.setupHorizontalMetrics(
        {
            name: (face.font.get_glyph_h_advance(glyph), getattr(outline, "xMin", 0))
            for glyph, (name, outline) in zip([0, *glyphs], outlines.items(), strict=True)
        }
    )
    builder.setupHorizontalHeader(ascent=face.units, descent=-face.units // 4)
    builder.setupNameTable({"familyName": face.family, "styleName": "Regular"}, mac=False)
    builder.setupPost(keepGlyphNames=False)
    stream = io.BytesIO()
    builder.save(stream)
    return stream.getvalue(), {glyph: number for number, glyph in enumerate(glyphs, 1)}


def subset(face: Typeface, glyphs: list[int]) -> tuple[bytes, dict[int, int]]:
    """The file, and each glyph's number in it."""
    if not face.may_be_embedded:
        raise BoardgenError(Message("fonts.not_embeddable").at(face.family), "font")
    return (_cut_down if "glyf" in face.face.table_tags else _redrawn)(face, glyphs)
