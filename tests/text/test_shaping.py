import io

import pytest
from bidi import get_display
from fontTools.ttLib import TTFont
from hypothesis import given
from hypothesis import strategies as st

from boardgen._drawing.text.direction import visual_stretches
from boardgen._drawing.text.fonts import load_fonts
from boardgen._drawing.text.runs import inked
from boardgen._drawing.text.typeset import Style, paragraph
from boardgen._markings.snakes.painting.motifs import word

FONT = load_fonts().bold
FIRA = TTFont(io.BytesIO(FONT.data))


def glyph_names(text):
    return [
        run.face.font.glyph_to_string(glyph.number)
        for run in FONT.runs(text)
        for cluster in run.clusters
        for glyph in cluster.glyphs
    ]


def left_to_right(text, within=""):
    return "".join(cluster.text for run in FONT.runs(text, within) for cluster in run.clusters)


def test_letters_are_kerned():
    assert FONT.width("AV") < FONT.width("A") + FONT.width("V") - 0.01


@given(st.text("0123456789", min_size=1, max_size=4))
def test_digits_stand_at_their_plain_advances(number):
    advances = [FIRA["hmtx"][FIRA.getBestCmap()[ord(digit)]][0] / 1000 for digit in number]
    starts = [x for _, x, _ in inked(FONT.runs(number))]
    assert starts == pytest.approx([sum(advances[:index]) for index in range(len(number))])
    assert FONT.width(number) == pytest.approx(sum(advances))


def test_arabic_letters_join_in_print_and_in_paint():
    assert len(set(glyph_names("ععع"))) == 3
    assert word("ععع", FONT, 1, 1).geom_type == "Polygon"


@pytest.mark.parametrize(
    ("typed", "seen"),
    [("כמה זה 12?", "?12 הז המכ"), ("say אב now", "say בא now"), ("אב cd (ef) גד", "דג cd (ef) בא")],
)
def test_mixed_directions_are_reordered(typed, seen):
    assert left_to_right(typed) == seen


@given(st.text("אבג مسab12٣ ,.?+-%\u200e\u200f\u2066\u2069", min_size=1, max_size=16), st.booleans())
def test_the_order_is_that_of_the_bidi_library(text, leftward):
    seen = "".join(part[::-1] if turned else part for part, turned in visual_stretches(text, leftward))
    assert seen == get_display(text, base_dir="R" if leftward else "L")


def test_brackets_are_mirrored():
    names = glyph_names("(אב)")
    assert [names[0], names[-1]] == glyph_names("()")


def test_a_leftward_paragraph_keeps_its_direction_and_starts_at_the_right():
    style = Style(FONT, 12)
    width = style.width("hello!") + 1
    first, second, third = paragraph("שלום hello!\nbye!", 0, 0, width, style).items
    assert left_to_right(second.text, second.paragraph) == "!hello"
    assert [line.x + style.width(line.text) for line in (first, second)] == pytest.approx([width, width])
    assert (third.x, left_to_right(third.text, third.paragraph)) == (0, "bye!")


@pytest.mark.parametrize("weight", ["regular", "bold"])
@pytest.mark.parametrize(("letter", "base"), ["ǐı", "ǎa", "ǒo", "ǔu", "ǚü"])
def test_pinyin_has_its_letter_and_its_tone(installed, weight, letter, base):
    font = getattr(load_fonts(), weight)
    drawn, plain = font.outline(letter).bounds, font.outline(base).bounds
    assert drawn[1] == pytest.approx(plain[1], abs=0.02)
    assert drawn[3] > plain[3] + 0.1
