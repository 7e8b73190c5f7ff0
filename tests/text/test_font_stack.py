from pathlib import Path

import fontpkg_heebo
import pytest

from boardgen import BoardgenError
from boardgen._drawing.text import system_fonts
from boardgen._drawing.text.fonts import load_fonts, printable
from tests.support.font_making import DIGITS, bar_font, collection
from tests.support.making import SAMPLES, as_file, make, refusal
from tests.support.pdf_reading import Pdf, squeezed


def ink_width(font, letter):
    left, _, right, _ = font.outline(letter).bounds
    return round((right - left) * 1000)


def families(font, text):
    return [run.face.family for run in font.runs(text)]


def test_the_users_font_comes_first_then_the_bundled_then_the_systems(installed):
    (installed / "other.ttf").write_bytes(bar_font("abא猫", family="Other"))
    notes = []
    font = load_fonts(as_file(bar_font(DIGITS + "a"), "own.ttf"), notes.append).regular
    assert families(font, "ab猫אب") == ["Bars", "Fira Sans", "Other", "Noto Sans Arabic", "Heebo"]
    assert [note.values["font"] for note in notes if note.key == "fonts.system_font"] == ["Other"]
    assert sum(note.key == "fonts.bundled_font" for note in notes) == 3


def test_bundled_scripts_need_no_search_and_no_note(installed, monkeypatch):
    monkeypatch.setattr(system_fonts, "font_folders", lambda: pytest.fail("searched"))
    notes = []
    printable("Żółć ما اسمك؟ כמה nǐ hǎo □", load_fonts(None, notes.append).bold, "here")
    assert notes == []


def test_unusable_system_fonts_are_passed_over(installed):
    (installed / "a.ttf").write_bytes(b"no font")
    (installed / "b.ttf").write_bytes(b"")
    (installed / "c.ttf").write_bytes(bar_font(empty="猫"))
    (installed / "d.ttf").write_bytes(bar_font("猫", licence=2))
    (installed / "LastResort.otf").write_bytes(bar_font("猫"))
    (installed / "y.otf").write_bytes(bar_font("猫", family="Good", postscript=True))
    (installed / "z.ttf").write_bytes(bar_font("猫", family="Later"))
    assert families(load_fonts().regular, "猫") == ["Good"]


def test_a_letter_with_an_empty_glyph_comes_from_the_next_font():
    font = load_fonts(as_file(bar_font(empty="a"), "own.ttf")).regular
    assert font.outline("a").equals(load_fonts().regular.outline("a"))


@pytest.mark.parametrize(("letter", "code"), [("猫", "U+732B"), ("\ue000", "U+E000"), ("\x07", "U+0007")])
def test_a_character_that_no_font_draws_is_named_with_its_place(installed, letter, code):
    with pytest.raises(BoardgenError) as refused:
        printable(f"a{letter}", load_fonts(as_file(bar_font(empty=letter), "own.ttf")).bold, "B7", "tasks")
    assert str(refused.value).startswith("B7: ")
    assert code in str(refused.value)
    assert refused.value.field == "tasks"


def test_a_task_that_no_font_draws_is_refused(installed):
    message = refusal("pdf", squares=30, tasks=SAMPLES / "tasks/scripts.csv")
    assert "scripts.csv" in message
    assert "'你' (U+4F60" in message


def test_a_variable_font_gives_regular_and_bold():
    own, bundled = load_fonts(next(Path(fontpkg_heebo.ROOT).rglob("*.ttf"))), load_fonts()
    assert [run.face.axes for font in (own.regular, own.bold) for run in font.runs("1")] == [
        {"wght": 400},
        {"wght": 700},
    ]
    assert bundled.bold.outline("ש").area > 1.3 * bundled.regular.outline("ש").area


def test_a_collection_gives_regular_and_bold():
    weights = ((100, 20), (700, 200), (400, 100))
    fonts = load_fonts(as_file(collection(*(bar_font(weight=w, bar=bar) for w, bar in weights)), "all.ttc"))
    assert (ink_width(fonts.regular, "1"), ink_width(fonts.bold, "1")) == (100, 200)


@pytest.mark.parametrize(
    ("data", "key"),
    [
        (b"plain words", "fonts.damaged"),
        (b"wOFF and no more", "fonts.damaged"),
        (bar_font()[:-40], "fonts.damaged"),
        (bar_font("012345678", empty="9"), "fonts.no_digit"),
        (bar_font(licence=2), "fonts.not_embeddable"),
    ],
    ids=range(5),
)
def test_an_unusable_font_is_refused(data, key):
    with pytest.raises(BoardgenError) as refused:
        make("pdf", squares=30, font=as_file(data, "own.ttf"))
    assert (refused.value.message.key, refused.value.field) == (key, "font")


def test_a_sheet_in_four_scripts_prints_with_a_note(chinese_font):
    result = make("pdf", squares=30, tasks=SAMPLES / "tasks/scripts.csv")
    assert [note.key for note in result.notes if note.field == "font"] == ["fonts.system_font"]
    key = Pdf(next(file.data for file in result.files if "key" in file.name))
    assert key.fonts_are_embedded()
    for text in ("你最喜欢的动物是什么，为什么喜欢它？", "nǐhǎo", "猫"):
        assert text in squeezed(key.text())


def test_a_letter_is_not_built_from_an_accent_that_would_miss_it(chinese_font):
    font = load_fonts(chinese_font).regular
    for letter in "żćśź":
        assert font.outline(letter).bounds[2] < font.width(letter) + 0.02
