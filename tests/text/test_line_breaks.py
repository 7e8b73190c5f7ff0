import unicodedata

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from uniseg.graphemecluster import grapheme_clusters
from uniseg.linebreak import line_break_boundaries

from boardgen._drawing.text.fonts import load_fonts
from boardgen._drawing.text.line_breaks import graphemes, unbreakable_pieces
from boardgen._drawing.text.typeset import Style, wrap

STYLE = Style(load_fonts().regular, 12)
LETTERS = [*"AVTay.,-/( )?12+ ", "q\u0303", "ż", "שָׁ", "ל", "بِ", "س", "□"]


@pytest.mark.parametrize(
    "pieces",
    [
        "3+4=7",
        "10-15 |km/h",
        "1/2 |2–4 |5°C |$5 |50%",
        "10\xa0000",
        "well-|known |e-mail",
        "Pourquoi ? |( oui )",
        "你|好，|为|什|么？",
        "「ね|こ」|で|す。",
        "有|12个",
        "３＋４＝□",
    ],
)
def test_where_a_line_may_break(pieces):
    assert unbreakable_pieces(pieces.replace("|", "")) == tuple(pieces.split("|"))


@given(st.text("ab 你好のッー。，「」()?!-1", min_size=1, max_size=12))
def test_every_break_is_one_that_unicode_allows(text):
    pieces = unbreakable_pieces(text.strip())
    assert "".join(pieces) == text.strip()
    ends = {len("".join(pieces[: count + 1])) for count in range(len(pieces))}
    assert ends <= set(line_break_boundaries(text.strip()))


@given(st.text(st.characters(min_codepoint=32, max_codepoint=0x30FF), max_size=6))
def test_the_short_cut_finds_the_same_graphemes(text):
    assert graphemes(text) == list(grapheme_clusters(text))


@given(st.lists(st.sampled_from(LETTERS), max_size=40).map("".join), st.floats(6, 40))
@example("AAA .", 8)
def test_wrapping_loses_nothing_fits_and_keeps_accents_on_their_letters(text, width):
    lines = wrap(text, STYLE, width)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    # A Hebrew sum stays whole, and its line is set smaller.
    sums = [typed[start:end] for typed in text.split("\n") for start, end in STYLE.font.held_spans(typed)]
    assert all(STYLE.width(line) <= width + 0.01 or any(each in line for each in sums) for line in lines)
    assert not any(unicodedata.combining(line[0]) for line in lines if line)


def test_a_short_sum_in_a_sentence_is_not_parted():
    assert unbreakable_pieces("What is 6 + 7? Say it") == ("What ", "is ", "6 + 7? ", "Say ", "it")
    assert unbreakable_pieces("116 + 7") == ("116 ", "+ ", "7")


def test_a_hyphen_after_a_pointed_hebrew_prefix_is_no_minus():
    assert STYLE.font.held_spans("\u05d1\u05b0\u05bc-5") == []
