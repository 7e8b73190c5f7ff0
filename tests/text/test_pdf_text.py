import subprocess
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import fontpkg_heebo
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from boardgen._drawing.items import Page, Text
from boardgen._drawing.outlines import outlined
from boardgen._drawing.text.fonts import load_fonts
from boardgen._export.pdf_writer import write_pdf
from tests.support.font_making import DIGITS, bar_font
from tests.support.making import as_file, program
from tests.support.pdf_reading import Pdf


def line(text, font=None, **options):
    return Text(text, 8, 8, 8, font or load_fonts().bold, **options)


def written(*items):
    return write_pdf([Page(200, 40, items)], "")


def by_pdfium(data):
    return Pdf(data).document[0].get_textpage().get_text_range()


def by_pypdf(data):
    return Pdf(data).text().strip()


def by_poppler(data):
    ran = subprocess.run([program("pdftotext"), "-", "-"], input=data, capture_output=True, check=True)
    return "".join(each for each in ran.stdout.decode() if unicodedata.category(each) != "Cf").strip()


READERS = pytest.mark.parametrize("read", [by_pdfium, by_pypdf, by_poppler])


def assert_drawn_as_its_outline(text):
    live, drawn = (Pdf(written(item)).pixels(per_mm=10)[..., 0] for item in (text, outlined(text)))
    assert (drawn < 128).sum() > 500
    assert (np.abs(live - drawn) > 200).sum() < 0.01 * (drawn < 128).sum()


@READERS
@pytest.mark.parametrize(
    "text", ["AVATAR To. Y. office", "Żółć nǐ hǎo", "ما اسمك؟", "السلام عليكم يا أولاد", "מה שמך", "13+□=17"]
)
def test_text_copies_as_typed(read, text):
    assert read(written(line(text))) == text


def test_a_sum_in_hebrew_copies_whole_though_readers_choose_its_order():
    copied = by_pdfium(written(line("כמה זה 3 + 4?")))
    assert copied.startswith("כמה זה ")
    assert sorted(copied) == sorted("כמה זה 3 + 4?")


@READERS
def test_chinese_and_japanese_copy_as_typed(chinese_font, read):
    assert read(written(line("你好，ねこ。"))) == "你好，ねこ。"


@READERS
def test_a_character_past_u_ffff_copies_as_typed(read):
    font = load_fonts(as_file(bar_font(DIGITS + "𠮷"), "own.ttf")).bold
    assert read(written(line("1𠮷2", font))) == "1𠮷2"


@given(st.lists(st.text("AVTYafijoy.,łǐ17", min_size=1, max_size=6), min_size=1, max_size=4).map(" ".join))
def test_kerning_adds_no_spaces(text):
    assert by_pypdf(written(line(text))) == text


@pytest.mark.parametrize("text", ["AVATAR nǐ q\u0303 3 + □", "مَرْحَبًا يا أولاد 12", "שָׁלוֹם (abc) טוב"])
@pytest.mark.parametrize("options", [{}, {"angle": 8, "stretch": 0.7}], ids=str)
def test_a_pdf_shows_what_an_svg_outlines(text, options):
    assert_drawn_as_its_outline(line(text, **options))


def test_chinese_is_drawn_from_a_small_subset(chinese_font):
    assert_drawn_as_its_outline(line("你最喜欢的动物"))
    assert len(written(line("你最喜欢的动物"))) < 30_000


@pytest.mark.parametrize(
    "file",
    [as_file(bar_font(postscript=True), "own.otf"), next(Path(fontpkg_heebo.ROOT).rglob("*.ttf"))],
    ids=["postscript", "variable"],
)
def test_a_users_font_is_embedded_at_its_weight(file):
    assert_drawn_as_its_outline(line("12 345", load_fonts(file).bold))


def test_threads_write_the_same_bytes(chinese_font):
    texts = [f"{number} ما اسمك؟ שלום 你好 nǐ" for number in range(4)] * 4
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(lambda text: written(line(text)), texts))
    assert together == [written(line(text)) for text in texts]
