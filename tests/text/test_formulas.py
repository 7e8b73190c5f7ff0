import io

import pypdf
import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgen._common.units import POINT
from boardgen._drawing.box import Box
from boardgen._drawing.items import Page
from boardgen._drawing.outlines import text_outline
from boardgen._drawing.text.fonts import load_fonts
from boardgen._drawing.text.formulas import formulas_in
from boardgen._drawing.text.typeset import Style, centred, largest_style, paragraph, wrap
from boardgen._export.pdf_writer import write_pdf

FORMULAS = {
    "1/2": ("fraction", ("", "1", "2")),
    "2 1/2": ("fraction", ("2", "1", "2")),
    "□/4": ("fraction", ("", "□", "4")),
    "(a + b)/2": ("fraction", ("", "a + b", "2")),
    "1,5/3": ("fraction", ("", "1,5", "3")),
    "x^2": ("power", ("2",)),
    "x^(n+1)": ("power", ("n+1",)),
    "10^-3": ("power", ("-3",)),
    "sqrt(9)": ("root", ("9",)),
    "sqrt(1/4 + x^2)": ("root", ("1/4 + x^2",)),
}


def style_for(text, points=12):
    return Style(load_fonts(maths=[text]).regular, points)


@pytest.mark.parametrize("text", FORMULAS)
def test_a_formula_is_found_kept_whole_and_copies_as_typed(text):
    assert [(each.kind, each.parts) for each in formulas_in(f"Is {text}?")] == [FORMULAS[text]]
    style = style_for(text)
    assert style.font.line_height(text) > 0 and wrap(text, style, 0.1)[-1].endswith(text[-3:])
    data = write_pdf([Page(150, 100, paragraph(text, 20, 80, 100, style).items)], "t")
    assert pypdf.PdfReader(io.BytesIO(data)).pages[0].extract_text().strip() == text
    assert pypdfium2.PdfDocument(data)[0].get_textpage().get_text_range().strip() == text


@pytest.mark.parametrize(
    "text",
    ["12/03/2026", "1/2/26", "12/03", "2025/2026", "and/or", "km/h", "5 m/s", "http://a.fi/1/2", "^_^ (a)"],
)
def test_dates_units_and_addresses_stay_as_typed(text):
    assert not formulas_in(text)


def test_text_that_is_no_task_is_left_alone():
    style, plain = style_for("1/2"), Style(load_fonts().regular, 12)
    assert style.width("Sivu 1/2") == plain.width("Sivu 1/2")
    assert (style.font.line_height("Sivu 1/2"), style.font.smallest_share("Sivu 1/2")) == (0, 1)
    assert all(not item.font.line_height(item.text) for item in paragraph("Sivu 1/2", 0, 0, 9, style).items)


def test_small_type_grows_until_a_power_can_be_read():
    (item,) = paragraph("x^2", 0, 0, 50, style_for("x^2", 7)).items
    assert item.size * item.font.smallest_share("x^2") / POINT >= 6


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from([*FORMULAS, "of", "+", "big"]), min_size=1, max_size=7),
    st.floats(15, 60),
    st.booleans(),
)
def test_fitted_lines_stay_in_their_box_apart_and_readable(words, side, split):
    text, box = " ".join(words), Box(0, 0, side, side)
    if style := largest_style(text, box, style_for(text, 30), 6.01, split):
        lines = centred(text, box, style)
        inks = [Box(*text_outline(line).bounds) for line in lines]
        assert all(box.inset(-0.3).polygon().contains(ink.polygon()) for ink in inks)
        assert all(inks[n].bottom > inks[n + 1].top for n in range(len(inks) - 1))
        assert all(line.size * line.font.smallest_share(line.text) >= 6 * POINT for line in lines)
        assert sum(len(formulas_in(line.text)) for line in lines) == len(formulas_in(text))


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*"12x/^()-□ ,?√", "sqrt(", "א", "🐸"]), max_size=14).map("".join))
def test_no_typed_character_is_lost(text):
    runs = style_for(text).font.runs(text)
    shown = (getattr(run, "text", None) or "".join(each.text for each in run.clusters) for run in runs)
    assert sorted("".join(shown)) == sorted(text)
