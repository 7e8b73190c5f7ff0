import io

import numpy as np
import pypdf
import pypdfium2
import pytest
import svgelements
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgen._drawing.box import Box
from boardgen._drawing.items import Group, Page, Shape, Text
from boardgen._drawing.outlines import bounds, outlined
from boardgen._drawing.paper_sizes import MARGIN
from boardgen._drawing.pictures.credit import CREDIT_ID, credited
from boardgen._drawing.pictures.emoji_drawings import emoji_drawing, emoji_extent, is_emoji
from boardgen._drawing.text.fonts import load_fonts
from boardgen._drawing.text.runs import EmojiRun
from boardgen._drawing.text.tidy_text import tidied
from boardgen._drawing.transform import moved
from boardgen._export.pdf_writer import write_pdf
from boardgen._export.svg_writer import write_svg

WHOLE = ["🐸", "👨‍👩‍👧", "🇵🇱", "👍🏽", "1️⃣", "❤️", "🏳️‍🌈", "⭐", "🐿"]
FROG = moved(emoji_drawing("🐸"), 60, 60, scale=30)


def page_with(text, **fonts):
    return Page(150, 100, [Text(text, 15, 60, 12, load_fonts(**fonts).bold)])


def copied(page):
    return pypdf.PdfReader(io.BytesIO(write_pdf([page], "t"))).pages[0].extract_text()


def pixels(page):
    picture = pypdfium2.PdfDocument(write_pdf([page], "t"))[0].render(2).to_pil()
    return np.asarray(picture.convert("RGB")).astype(int)


def credit_box(page):
    (credit,) = (item for item in page.items if isinstance(item, Group) and item.id == CREDIT_ID)
    return bounds([credit])


@pytest.mark.parametrize("emoji", WHOLE)
def test_an_emoji_is_one_picture_and_copies_as_typed(emoji, installed):
    assert is_emoji(emoji) and is_emoji(emoji.replace("\ufe0f", ""))
    assert tidied(f"a\ufe0f {emoji}") == f"a {emoji}"
    assert [type(run) for run in load_fonts().bold.runs(emoji)] == [EmojiRun]
    assert f"Hop {emoji} now" in copied(page_with(f"Hop {emoji} now"))
    assert bounds(emoji_drawing(emoji)) == pytest.approx(emoji_extent(emoji))


@pytest.mark.parametrize("text", ["", "1", "#", "frog", "🐸🐸", "🐸 ", "★", "□", "\ue000"])
def test_other_text_is_no_emoji(text):
    assert not is_emoji(text)


def test_signs_stay_text_and_need_no_system_font(installed):
    assert copied(page_with("Count ★★☆ □ © ✓ ½ 7 →")).strip() == "Count ★★☆ □ © ✓ ½ 7 →"


@pytest.mark.parametrize("outline", [False, True])
def test_the_frog_is_green_or_else_line_art(outline):
    def colourful(mono):
        page = page_with("🐸", mono=mono)
        seen = pixels(Page(150, 100, [outlined(page.items[0])]) if outline else page)
        assert (seen[:300].max(axis=2) < 80).sum() > 100
        return (seen[..., 1] - seen[..., 2] > 40).sum()

    assert colourful(False) > 1000 and colourful(True) == 0


def test_only_pages_with_a_picture_carry_the_credit_in_their_language():
    assert "Obrazki: OpenMoji" in copied(page_with("🐸", credit="Obrazki: OpenMoji"))
    assert "CC BY-SA 4.0" in copied(Page(150, 100, FROG))
    assert "OpenMoji" not in copied(page_with("frog"))
    svg = svgelements.SVG.parse(io.BytesIO(write_svg(page_with("🐸"))))
    assert any("OpenMoji" in each.values.get("aria-label", "") for each in svg.elements())
    assert "#b1cc33" in {each.fill.hex for each in svg.elements() if isinstance(each, svgelements.Path)}


@pytest.mark.slow
@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.floats(10, 170), st.floats(10, 30)), max_size=8))
def test_the_credit_is_inside_the_margin_and_clear_of_other_words(places):
    words = [Text("footer", x, y, 4, load_fonts().regular) for x, y in places]
    box = credit_box(credited(Page(210, 297, [*FROG, *words]))).polygon()
    assert Box(0, 0, 210, 297).inset(MARGIN).polygon().covers(box)
    assert not any(bounds([word]).polygon().intersects(box) for word in words)


def test_on_a_mat_the_credit_is_outlined_legible_and_inside_the_trim():
    whole = Box(0, 0, 1000, 1000)
    window = Group([Shape(whole.polygon(), "#003300"), *FROG], clip=whole.polygon())
    page = credited(Page(1000, 1000, [window], whole.inset(30), whole))
    assert page.trim.polygon().contains(credit_box(page).polygon())
    assert [(type(item), item.fill) for item in page.items[-1].items] == [(Shape, "#ffffff")]


def test_a_full_picture_grows_a_strip_for_the_credit():
    page = credited(Page(60, 60, moved(emoji_drawing("🐸"), 0, 0, scale=60)), on_paper=False)
    assert credit_box(page).top <= bounds(page.items[:-1]).bottom + 0.1


def test_a_repeated_picture_is_stored_once():
    frogs = [item for n in range(100) for item in moved(FROG, n * 0.37, n * 0.11, scale=1 + n / 300)]
    page = pypdf.PdfReader(io.BytesIO(write_pdf([Page(210, 297, frogs)], "t"))).pages[0]
    assert len(page["/Resources"]["/XObject"]) <= 2 * len(FROG)
