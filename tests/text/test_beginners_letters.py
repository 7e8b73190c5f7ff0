import io
import unicodedata

import pypdf
import pytest

from boardgen._drawing.items import Page, Text
from boardgen._drawing.text.fonts import load_fonts
from boardgen._export.pdf_writer import write_pdf


@pytest.mark.parametrize("weight", ["regular", "bold"])
@pytest.mark.parametrize("letter", "agąäåáàâãğģ")
def test_accented_letters_match_and_keep_their_accents(letter, weight):
    font = getattr(load_fonts(for_beginners=True), weight)
    (run,) = font.runs(letter)
    base, *accents = unicodedata.normalize("NFD", letter)
    glyphs = run.clusters[0].glyphs
    assert run.face.font.glyph_to_string(glyphs[0].number) == f"{base}.ss04"
    assert len(glyphs) == 1 + len(accents)
    left, _, right, _ = font.outline(letter).bounds
    assert left > -0.02 and right < run.width + 0.1


def test_they_copy_as_typed():
    text = Text("gąska äiti", 10, 10, 8, load_fonts(for_beginners=True).bold)
    assert (
        pypdf.PdfReader(io.BytesIO(write_pdf([Page(100, 50, [text])], "t"))).pages[0].extract_text()
        == text.text
    )
